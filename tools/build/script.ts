import { build } from "vite";

/** The encoding detector's tables for other scripts: `decode.ts` never asks for them, and they are most of its size. */
const UNUSED_TABLES =
  /charset-detector\/src\/(?:mbcs\/|2022\/|unicode\/.*32|sbcs\/charset-recog-(?!8859-1\.|windows-1251))/;

/** One script and no chunks, which break behind route prefixes. Foundry stores sheet choices by class name. */
export async function buildScript(outDir: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    plugins: [{ name: "unused-tables", load: (id) => (UNUSED_TABLES.test(id) ? "module.exports = {};" : null) }],
    build: {
      outDir,
      emptyOutDir: false,
      target: "es2022",
      sourcemap: true,
      lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "embate.js" },
      rolldownOptions: {
        output: {
          minify: {
            compress: { keepNames: { class: true, function: false } },
            mangle: { keepNames: { class: true, function: false } },
            codegen: true,
          },
        },
      },
    },
  });
}
