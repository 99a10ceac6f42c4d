// A saved world is never edited: every later release must open it. After raising FORMAT, add the new one with
// `SAVE_WORLD=1 npx vitest run test/worlds/saved-worlds.test.ts`.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { FORMAT } from "../../src/data/format.ts";
import { openTable } from "../../tools/table/node/table.ts";
import { Fight, BOTH_GENERATIONS } from "../referee/support.ts";
import { sampleWorld } from "./sample-world.ts";

const fileOf = (format) => new URL(`../fixtures/worlds/format-${format}.json`, import.meta.url);
const FORMATS = Array.from({ length: FORMAT }, (_, index) => index + 1);

beforeAll(async () => {
  if (process.env.SAVE_WORLD && !existsSync(fileOf(FORMAT)))
    writeFileSync(fileOf(FORMAT), `${JSON.stringify(await sampleWorld(), null, 1)}\n`);
});

/** Foundry's server moves an effect's changes when a world goes from v13 to v14. The practice table's does not. */
function asStoredBy(generation, text) {
  return JSON.parse(text, (_key, value) => {
    if (generation === 13 || !Array.isArray(value?.changes) || !("statuses" in value)) return value;
    const { changes, duration: _duration, ...effect } = value;
    return {
      ...effect,
      system: { changes: changes.map(({ key, value: by }) => ({ key, type: "add", value: Number(by) })) },
    };
  });
}

describe.each(FORMATS.flatMap((format) => BOTH_GENERATIONS.map((generation) => [format, generation])))(
  "the saved world of format %i on v%i",
  (format, generation) => {
    async function open() {
      const world = asStoredBy(generation, readFileSync(fileOf(format), "utf8"));
      const f = new Fight(await openTable({ generation, world }));
      [f.gm, f.player] = [await f.join("Narrator"), await f.join("Player")];
      return { f, stored: world.documents };
    }

    it("opens whole, with every type of document", async () => {
      const { f, stored } = await open();
      for (const name of ["Actor", "Item", "Scene", "Combat", "ChatMessage", "Folder", "Macro", "JournalEntry"]) {
        const loaded = JSON.parse(JSON.stringify(f.game.collections.get(name).contents));
        expect(stored[name].length, name).toBeGreaterThan(0);
        expect(loaded.slice(0, stored[name].length), name).toMatchObject(stored[name]);
      }
      for (const [name, types] of format === FORMAT ? Object.entries(f.game.system.documentTypes) : [])
        expect(f.game.collections.get(name)?.map(({ type }) => type) ?? [], name).toEqual(
          expect.arrayContaining(Object.keys(types)),
        );
      expect(f.game.settings.get("embate", "format")).toBe(FORMAT);
      expect(f.item("Bandit 1", "Blast").system.formula).toBe("2d6kh1 + ceil(I / 2)");
    });

    it("plays on: the waiting attack, the timed effect and Undo", async () => {
      const { f } = await open();
      expect([f.combat.round, f.combat.combatant.name, f.hp("Bandit 2"), f.ap("Ana")]).toEqual([2, "Bandit 2", 5, 2]);
      f.dice("d6:4");
      await f.send(f.player, { do: "react", by: f.id("Ana"), with: "parry" });
      expect([f.hp("Ana"), f.ap("Ana")]).toEqual([9, 1]);
      await f.goTo(4, "Ana");
      expect(f.actor("Ana").system.bonuses.defense).toBe(0);
      for (const { id } of f.cards.toReversed()) await f.undo({ card: id });
      expect([f.hp("Ana"), f.hp("Bandit 2"), f.cell("Bia"), f.actor("Ana").effects.size]).toEqual([12, 10, [5, 9], 0]);
    });

    it("tells of an old hit, adjusts it, and finds an old round's spending when wound back", async () => {
      const { f } = await open();
      const log = () => f.api().log({ combat: f.combat.id });
      const { id } = f.cards.find(({ system }) => system.events.some(({ type }) => type === "adjusted"));
      expect(log()).toContain("Bandit 2 loses 5: 10 → 5");
      await f.send(f.gm, { do: "adjust", card: id, amount: 2 });
      await f.reload(f.gm);
      expect([f.hp("Bandit 2"), log()]).toEqual([8, expect.stringContaining("Bandit 2 loses 2: 10 → 8")]);
      await f.goTo(1, "Ana");
      expect(f.ap("Ana")).toBe(2);
      await f.undo({ card: id });
      expect([f.hp("Bandit 2"), f.ap("Ana")]).toEqual([10, 3]);
    });
  },
);
