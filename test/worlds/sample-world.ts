import { ITEMS, openFight } from "../referee/support.ts";

/** A world with every type of document, in round 2 of a fight: Ana is warded, and an attack for 5 waits for her. */
export async function sampleWorld() {
  const f = await openFight(13);
  const { ChatMessage, Item, Macro, JournalEntry, Folder } = f.gm.scope;
  const items = [
    ...ITEMS,
    { name: "Climbing", type: "proficiency", system: { key: "climbing", die: 8, description: "<p>Up walls.</p>" } },
    { name: "Knight", type: "class", system: { bonuses: { check: 1 } } },
  ];
  const folder = await f.run(Folder.create({ name: "Armoury", type: "Item" }));
  await f.run(Item.implementation.create(items.map((item) => ({ ...item, folder: folder.id }))));
  await f.run(f.actor("Bia").createEmbeddedDocuments("Item", items.slice(-2)));
  const rules = [{ on: "turnEnd", do: "damage", who: "self", formula: "1", type: "dark" }];
  await f.run(Item.implementation.create({ name: "Cursed", type: "condition", system: { key: "cursed", rules } }));
  const npcs = [
    { uuid: f.actor("Bandit 1").token?.baseActor.uuid ?? f.actor("Bandit 1").uuid, name: "Bandit", count: 3 },
  ];
  await f.run(Item.implementation.create({ name: "Ambush", type: "encounter", system: { npcs } }));
  await f.set("houseRules", [{ do: "bonus", to: "notice", value: 1, if: [{ of: "self", is: "wounded" }] }]);
  await f.run(
    f.actor("Bia").update({ system: { tags: ["elf"], resources: { mana: { value: 2, max: 5 } }, hp: { shield: 3 } } }),
  );
  await f.send(f.gm, { do: "condition", targets: [f.id("Bandit 3")], condition: "silenced", rounds: 3 });
  await f.run(Macro.create({ name: "Undo", type: "script", command: "game.system.api.undo()" }));
  await f.run(JournalEntry.create({ name: "Notes" }));
  await f.run(f.scene.createEmbeddedDocuments("Wall", [{ c: [0, 0, 0, 900], door: 1 }]));
  await f.run(f.item("Bandit 1", "Blast").update({ "system.formula": "2d6kh1 + ceil(I / 2)" }));
  if (!f.game.messages.some(({ type }) => type === "welcome"))
    await f.run(ChatMessage.implementation.create({ type: "welcome" }));
  await f.set("options", { checkTarget: 5 });
  await f.set("playerUndo", true);

  const { card } = await f.hit(4);
  await f.send(f.gm, { do: "adjust", card, modifier: 1 });
  await f.goTo(1, "Bia");
  await f.run(f.walk(f.other, "Bia", 5, 10));
  await f.undo(await f.send(f.other, { do: "hide", by: f.id("Bia") }));
  await f.goTo(2, "Ana");
  await f.send(f.player, f.use("Ana", "Ward"));
  await f.threaten();
  await f.run(f.api(f.other).declare(f.use("Bia", "Potion", "Bia"), { line: "To my health." }));
  return f.table.snapshot();
}
