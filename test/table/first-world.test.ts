import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { firstWorld } from "../../tools/table/host/first-world.ts";
import { openTable } from "../../tools/table/node/table.ts";
import { Fight, GENERATIONS } from "../referee/support.ts";

test.each(GENERATIONS)(
  "on v%i, a new table has portraits and a condition, and plays the worked example",
  async (generation) => {
    const f = new Fight(await openTable({ generation, world: firstWorld(generation, "ru") }));
    f.gm = await f.join("Narrator", { language: "ru" });
    const pictures = f.scene.tokens.map(({ actor, texture }) => [
      actor.img,
      actor.prototypeToken.texture.src,
      texture.src,
    ]);
    expect(pictures.map((each) => new Set(each).size)).toEqual([1, 1]);
    expect(pictures.flat().filter((src) => !existsSync(src.replace("systems/embate", "dist")))).toEqual([]);
    expect([...f.actor("Bruno").statuses]).toEqual(["taunted"]);
    const { name } = f.gm.scope.CONFIG.statusEffects.find(({ id }) => id === "taunted");
    expect(f.actor("Bruno").effects.contents[0].name).toBe(f.game.i18n.localize(name));

    const combatants = f.scene.tokens.map(({ id, actorId }, initiative) => ({
      tokenId: id,
      sceneId: f.scene.id,
      actorId,
      initiative,
    }));
    await f.run(f.gm.scope.Combat.implementation.create({ active: true, scene: f.scene.id, combatants }));
    await f.run(f.combat.startCombat());
    f.dice("d6:6", "d6:3", "d6:6", "d6:4");
    await f.send(f.gm, f.use("Bruno", "Sword", "Ana"));
    await f.run(f.combat.nextTurn());
    f.dice("d6:6", "d6:1", "d6:6", "d6:2");
    await f.send(f.gm, f.use("Ana", "Sword", "Bruno"));
    expect([f.hp("Ana"), f.hp("Bruno")]).toEqual([46, 45]);
    expect([...f.actor("Bruno").statuses]).toEqual(["taunted"]);
  },
);

test("the welcome card's demo starts with its thug bleeding, each time", async () => {
  const f = new Fight(await openTable({ generation: 14, users: [{ name: "Narrator", role: 4 }] }));
  f.gm = await f.join("Narrator");
  for (let demo = 0; demo < 2; demo++) {
    await f.run(f.api().setUpDemo());
    const thug = f.game.actors.find(({ name }) => /thug/i.test(name));
    expect(thug.effects.map(({ statuses }) => [...statuses])).toEqual([["bleeding"]]);
    for (let turn = 0; turn < 3; turn++) await f.run(f.combat.nextTurn());
    expect(thug.system.hp.value).toBe(thug.system.hp.max - 1);
    await f.run(f.combat.delete());
  }
});
