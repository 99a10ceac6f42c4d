// The system as a later release would be: format 2, with one migration, and a compendium that a narrator has unlocked.
import { build } from "vite";
import { builtSystem } from "../../tools/table/node/built-system.ts";
import { compileModule } from "../../tools/table/node/realm.ts";

const MIGRATION = `
const marked = ({ flags }) => (flags?.world?.old ? { "flags.world.old": false } : undefined);
export const MIGRATIONS = [{
  Actor: (source) => (source.system.reaction === "sometimes" ? { "system.reaction": "never" } : marked(source)),
  Item: ({ system: { formula } }) => (formula?.includes("d3") ? { "system.formula": formula.replace("d3", "d4") } : undefined),
  ActiveEffect: marked, Token: marked, Combat: marked, Combatant: marked, ChatMessage: marked,
}];`;

const formatTwo = {
  name: "format-two",
  load: (id) => (id.endsWith("migrations/list.ts") ? MIGRATION : null),
  transform: (code, id) => (id.endsWith("data/format.ts") ? code.replace(/FORMAT = \d+/, "FORMAT = 2") : null),
};

export async function nextRelease() {
  const system = await builtSystem(new URL("../../dist", import.meta.url).pathname);
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    plugins: [formatTwo],
    build: { write: false, minify: false, lib: { entry: "src/main.ts", formats: ["es"] } },
  });
  const spell = { _id: "packedSpell00000", name: "Spark", type: "spell", system: { formula: "1d3" } };
  return {
    ...system,
    scripts: [compileModule(output[0].code)],
    manifest: { ...system.manifest, packs: ["open", "locked"].map((name) => ({ name, label: name, type: "Item" })) },
    packs: { "embate.open": [spell], "embate.locked": [spell] },
  };
}
