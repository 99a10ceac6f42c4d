import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compileModule } from "../../tools/table/node/realm.ts";
import { openTable, Table } from "../../tools/table/node/table.ts";
import { BOTH_GENERATIONS, openFight, USERS } from "../referee/support.ts";

const [, example] = /```javascript\n(Hooks\.once\("init"[^]*?)```/.exec(readFileSync("docs/api.md", "utf8"));

test.each(BOTH_GENERATIONS)("the API page's module adds its content on v%i", async (generation) => {
  const options = { generation, users: USERS };
  const { system } = await openTable(options);
  const table = new Table({ ...system, scripts: [...system.scripts, compileModule(example)] }, options);
  const fight = await openFight(generation, { table });
  const { CONFIG } = fight.player.scope;
  expect([...CONFIG.statusEffects].find(({ id }) => id === "corroded")).toMatchObject({ name: "Corroded" });
  expect(CONFIG.Actor.trackableAttributes.npc.bar).toContain("resources.stamina");

  await fight.run(fight.actor("Ana").update({ system: { tags: ["Construct"] } }));
  await fight.send(fight.gm, { do: "condition", targets: [fight.id("Ana")], condition: "corroded" });
  await fight.run(fight.combat.nextTurn());
  expect(fight.api(fight.player).log({ combat: fight.combat.id })).toContain("Ana loses 4: 12 → 8 (Acid) · Corroded");
});
