import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { BOTH_GENERATIONS } from "../extent.ts";
import { FIXTURE, record, tinyTable } from "./tiny-table.ts";

describe.each(BOTH_GENERATIONS)("the practice table's documents on v%i", (generation) => {
  it("writes asynchronously, cleans values and drops unknown keys", async () => {
    const { hero, other, run, tabs } = await tinyTable(generation);
    const updates = record(other, "updateActor");
    const writing = hero.update({ system: { hp: "99", stray: 1, notes: "<p onclick='x()'>a</p><script>b</script>" } });
    expect(hero.system.hp).toBe(10);
    await run(writing);
    expect(updates[0][1]).toEqual({ _id: hero.id, system: { hp: 20, notes: "<p>a</p>" } });
    expect(other.game.actors.get(hero.id).system.double).toBe(40);
    expect(await run(hero.update({ "system.hp": 21 }))).toBeUndefined();
    expect(tabs.flatMap((tab) => tab.errors)).toEqual([]);
  });

  it("refuses a bad choice, replaces arrays whole, migrates partial updates and unsets flags", async () => {
    const { hero, run, tabs, table } = await tinyTable(generation);
    await run(hero.update({ "system.mood": "sad", "system.hp": 1 }));
    expect(tabs[0].notifications[0].message).toMatch(/system.mood: sad is not a valid choice/);
    expect(hero.system.hp).toBe(10);
    await run(hero.update({ "system.marks": [{ a: 1, b: 2 }], "flags.tiny": { x: 1, y: 2 } }));
    await run(hero.update({ "system.marks.0.a": 5, "system.life": 3 }));
    await run(hero.unsetFlag("tiny", "x"));
    const [stored] = table.snapshot().documents.Actor;
    expect(stored.system).toEqual({ hp: 3, mood: "calm", notes: "", marks: [{ a: 5, b: 0 }] });
    expect(stored.flags).toEqual({ tiny: { y: 2 } });
  });

  it("keeps an invalid stored document out of its collection until it is repaired", async () => {
    const _id = "invalidActor0001";
    const world = { documents: { Actor: [{ _id, name: "Odd", type: "hero", system: { mood: "sad" } }] } };
    const { gm, run } = await tinyTable(generation, { world });
    expect([...gm.game.actors.invalidDocumentIds]).toEqual([_id]);
    expect(gm.game.actors.get(_id)).toBeUndefined();
    await run(gm.game.actors.getInvalid(_id).update({ "system.mood": "calm" }));
    expect(gm.game.actors.get(_id).name).toBe("Odd");
  });

  it("checks permissions on the server", async () => {
    const { hero, gm, owner, other, run } = await tinyTable(generation);
    const refused = (work) => expect(run(work)).rejects.toThrow(/lacks permission/);
    await run(owner.game.actors.get(hero.id).update({ "system.hp": 4 }));
    await refused(other.game.actors.get(hero.id).update({ "system.hp": 5 }));
    await refused(other.game.actors.get(hero.id).toggleStatusEffect("prone"));
    await refused(owner.ChatMessage.create({ content: "forged", author: gm.game.userId }));
    await refused(owner.game.settings.set("tiny", "level", 2));
    await refused(owner.game.users.get(gm.game.userId).setFlag("tiny", "x", 1));
    const card = await run(gm.ChatMessage.create({ content: "card" }));
    await refused(owner.game.messages.get(card.id).update({ content: "mine" }));
    await run(gm.Combat.create({ active: true, combatants: [{ actorId: hero.id }] }));
    await run(owner.game.combat.update({ round: 1, turn: 0 }));
    await refused(owner.game.combat.update({ round: 2, "flags.tiny.x": 1 }));
    await run(owner.game.combat.combatant.update({ initiative: 3 }));
    await refused(owner.game.combat.combatant.update({ hidden: true }));
    await refused(other.game.combat.combatant.update({ initiative: 9 }));
    expect([hero.system.hp, gm.game.combat.round, gm.game.combat.combatant.initiative]).toEqual([4, 1, 3]);
  });

  it("refuses a repeated embedded id and overwrites a repeated world id", async () => {
    const { hero, gm, run } = await tinyTable(generation);
    await expect(run(hero.createEmbeddedDocuments("Item", hero.toObject().items, { keepId: true }))).rejects.toThrow(
      /already exists/,
    );
    await run(gm.Actor.create({ _id: hero.id, name: "Usurper", type: "hero" }, { keepId: true }));
    expect(gm.game.actors.map(({ name }) => name)).toEqual(["Usurper"]);
  });

  it("gives an unlinked token its own actor, which follows the base and survives a reload", async () => {
    const { hero, gm, run, tabs } = await tinyTable(generation);
    const scene = await run(gm.Scene.create({ name: "Field", tokens: [{ actorId: hero.id }, { actorId: hero.id }] }));
    const [first, second] = scene.tokens.map((token) => token.actor);
    const updates = record(gm, "updateActor");
    await run(first.update({ "system.hp": 3 }));
    await run(first.toggleStatusEffect("prone"));
    await run(first.items.getName("Rope").update({ name: "Cut rope" }));
    await run(second.items.getName("Rope").delete());
    await run(hero.update({ system: { hp: 12, mood: "angry" } }));
    expect(updates[0][0]).toBe(first);
    const view = (actor) => [
      actor.id,
      actor.system.hp,
      actor.system.mood,
      [...actor.statuses],
      actor.items.map(({ name }) => name),
    ];
    const expected = [
      [hero.id, 3, "angry", ["prone"], ["Cut rope"]],
      [hero.id, 12, "angry", [], []],
      [hero.id, 12, "angry", [], ["Rope"]],
    ];
    expect([first, second, hero].map(view)).toEqual(expected);
    await tabs[1].reload();
    expect([first, second, hero].map(({ uuid }) => view(tabs[1].scope.fromUuidSync(uuid)))).toEqual(expected);
    expect(tabs.flatMap((tab) => tab.errors)).toEqual([]);
  });

  it("applies effects in each generation's own shape", async () => {
    const { hero, run } = await tinyTable(generation);
    const old = { name: "Old", changes: [{ key: "system.hp", mode: 2, value: "15" }] };
    const late = {
      name: "Late",
      system: { changes: [{ key: "system.double", type: "add", value: 1, phase: "final" }] },
    };
    const [effect] = await run(hero.createEmbeddedDocuments("ActiveEffect", [old, late]));
    expect([hero.system.hp, hero.system.double]).toEqual(generation === 13 ? [25, 50] : [20, 41]);
    expect("changes" in effect.toObject()).toBe(generation === 13);
    await run(effect.update({ disabled: true }));
    expect(hero.system.hp).toBe(10);
  });

  it("hides private rolls, and knows only its own generation's mode setting", async () => {
    const { gm, owner, other, run, tabs } = await tinyTable(generation);
    const [key, wrongKey, blind] =
      generation === 13 ? ["rollMode", "messageMode", "blindroll"] : ["messageMode", "rollMode", "blind"];
    expect(() => gm.game.settings.get("core", wrongKey)).toThrow(/not a registered/);
    await owner.game.settings.set("core", key, blind);
    tabs[1].dice.push("d8:2", "d8:7");
    const { id } = await run(new owner.Roll("(2d8kh + @n) * 2", { n: 1 }).toMessage());
    const cards = [gm, owner, other].map(({ game }) => game.messages.get(id));
    expect(cards.map((card) => [card.visible, card.isContentVisible])).toEqual([
      [true, true],
      [true, false],
      [true, false],
    ]);
    expect(cards[0].rolls[0].total).toBe(16);
  });

  it("shares world settings, falls back to English and throws on what it lacks", async () => {
    const { gm, run, table, tabs } = await tinyTable(generation);
    await run(gm.game.settings.set("tiny", "level", "3"));
    expect(tabs[2].notifications).toEqual([{ type: "info", message: "level 3" }]);
    const { game, CONFIG } = (await table.join("Other", { language: "ru" })).scope;
    expect([
      game.settings.get("tiny", "level"),
      game.i18n.format("TINY.hello", { name: "you" }),
      game.i18n.has("TINY.hello", false),
    ]).toEqual([3, "Hello, you", false]);
    expect(CONFIG.Actor.dataModels.hero.schema.getField("hp").label).toBe("Health");
    expect(() => game.audio).toThrow("The practice table does not implement game.audio.");
    expect(() => gm.foundry.utils.duplicate).toThrow(/does not implement/);
    expect([gm.document, gm.navigator.locks, gm.crypto]).toEqual([undefined, undefined, undefined]);
  });

  it("reads built packs, which are locked until configured", async () => {
    const dist = mkdtempSync(join(tmpdir(), "tiny-"));
    onTestFinished(() => rmSync(dist, { recursive: true }));
    cpSync(FIXTURE, dist, { recursive: true });
    const _id = "packedLantern001";
    mkdirSync(join(dist, "source"));
    writeFileSync(
      join(dist, "source/a.json"),
      JSON.stringify({ _id, _key: `!items!${_id}`, name: "Lantern", type: "gear" }),
    );
    await compilePack(join(dist, "source"), join(dist, "packs/gear"));
    const manifest = JSON.parse(readFileSync(join(dist, "system.json"), "utf8"));
    writeFileSync(
      join(dist, "system.json"),
      JSON.stringify({ ...manifest, packs: [{ name: "gear", label: "Gear", type: "Item" }] }),
    );

    const { gm, other, run } = await tinyTable(generation, { dist });
    const pack = gm.game.packs.get("tiny.gear");
    const lantern = await run(gm.fromUuid(pack.index.getName("Lantern").uuid));
    await expect(run(lantern.update({ name: "Lamp" }))).rejects.toThrow(/locked/);
    await run(pack.configure({ locked: false }));
    await run(lantern.update({ name: "Lamp" }));
    expect(other.fromUuidSync(lantern.uuid).name).toBe("Lamp");
    const copy = await run(gm.game.items.importFromCompendium(pack, _id));
    expect([copy.name, copy._stats.compendiumSource]).toEqual(["Lamp", lantern.uuid]);
  });
});
