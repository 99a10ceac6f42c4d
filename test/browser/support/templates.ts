import { readdirSync, readFileSync } from "node:fs";
import Handlebars from "handlebars";

/** A script with a system's templates, compiled as the practice table would. Each new page is spared that work. */
export function compiledTemplates(dist: string, systemId: string): string {
  const entries = readdirSync(dist, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".hbs"))
    .map((name) => {
      const path = `systems/${systemId}/${name.replaceAll("\\", "/")}`;
      const compiled = Handlebars.precompile(readFileSync(`${dist}/${name}`, "utf8"), { preventIndent: true });
      return `${JSON.stringify(path)}: () => (${compiled as string})`;
    });
  return `globalThis.compiledTemplates = {${entries.join()}};`;
}
