import { beforeAll, describe, expect, it } from "vitest";
import { FORMAT } from "../../src/data/format.ts";
import { MIGRATIONS } from "../../src/data/migrations/list.ts";
import { openTable, Table } from "../../tools/table/node/table.ts";
import { BOTH_GENERATIONS, openFight, USERS } from "../referee/support.ts";
import { nextRelease } from "./next-release.ts";

const formatOf = ({ scope }) => scope.game.settings.get("embate", "format");
const release = nextRelease();

it("has one migration for each format after the first", () => {
  expect(MIGRATIONS).toHaveLength(FORMAT - 1);
});

describe.each(BOTH_GENERATIONS)("a world's format on v%i", (generation) => {
  it("is recorded when the narrator first loads it", async () => {
    const table = await openTable({ generation, users: USERS });
    const player = await table.join("Player");
    await table.advance(6000);
    expect(formatOf(player)).toBe(0);
    await table.join("Narrator");
    await table.settle();
    expect(formatOf(player)).toBe(FORMAT);
  });

  it("if newer brings a permanent warning, and nothing is written", async () => {
    const f = await openFight(generation);
    await f.threaten();
    await f.set("format", FORMAT + 1);
    f.table.resetTraffic();
    for (const client of [f.gm, f.player]) await f.reload(client);
    expect(f.gm.notifications.at(-1)).toMatchObject({
      permanent: true,
      message: expect.stringMatching(/newer Embate/),
    });
    expect((await f.send(f.player, { do: "react", by: f.id("Ana"), with: "parry" })).reason).toBe("newer-world");
    const edits = [
      () => f.actor("Ana", f.player).update({ "system.hp.value": 1 }),
      () => f.actor("Bandit 1").update({ name: "Other" }),
      () => f.item("Ana", "Bow").delete(),
      () => f.actor("Ana").toggleStatusEffect("prone"),
      () => f.gm.scope.Item.implementation.create({ name: "Axe", type: "weapon" }),
      () => f.combat.nextTurn(),
      () => f.combat.combatant.update({ initiative: 1 }),
    ];
    for (const edit of edits) {
      const notices = f.gm.notifications.length + f.player.notifications.length;
      await f.run(edit());
      expect(f.gm.notifications.length + f.player.notifications.length).toBe(notices + 1);
    }
    expect(f.table.traffic.writes).toBe(0);
  });
});

describe.each(BOTH_GENERATIONS)("a migration on v%i", (generation) => {
  const old = { "flags.world.old": true };
  let world;

  beforeAll(async () => {
    const f = await openFight(generation);
    const { Actor, Item } = f.gm.scope;
    const card = f.card(await f.hit());
    await f.run(f.actor("Ana").toggleStatusEffect("prone"));
    await f.run(Item.implementation.create({ name: "Spark", type: "spell", system: { formula: "1d3" } }));
    const broken = await f.run(Actor.implementation.create({ name: "Broken", type: "npc" }));
    await f.run(f.item("Ana", "Blast").update({ "system.formula": "2d3 + ceil(I / 2)" }));
    await f.run(f.item("Bandit 1", "Blast").update({ name: "Own blast", "system.formula": "3d3", "system.cost": 2 }));
    const marked = [f.actor("Bia"), f.actor("Bandit 3"), f.token("Ana"), f.combat, f.combat.combatant, card];
    for (const document of [...marked, ...f.actor("Ana").effects]) await f.run(document.update(old));
    await f.run(f.game.settings.set("core", "compendiumConfiguration", { "embate.open": { locked: false } }));
    await f.set("format", 1);
    world = f.table.snapshot();
    world.documents.Actor.find(({ _id }) => _id === broken.id).system.reaction = "sometimes";
  });

  async function open() {
    const table = new Table(await release, { generation, world });
    return { table, player: await table.join("Player") };
  }

  /** The same world with only the migration's own changes made to it. */
  function expectMigrated(table) {
    const text = (data) => JSON.stringify([data.Actor, data.Item, data.Scene, data.Combat, data.ChatMessage]);
    const before = text(world.documents);
    const wanted = before.replaceAll('"old":true', '"old":false').replace('"sometimes"', '"never"');
    expect(before.match(/"old":true/g)).toHaveLength(7);
    expect(JSON.parse(text(table.snapshot().documents))).toMatchObject(
      JSON.parse(wanted.replace(/("formula":"\d)d3/g, "$1d4")),
    );
  }

  it("reaches every kind of document, shows progress, stores the version last and runs once", async () => {
    const { table } = await open();
    const writes = [];
    table.tap = ({ write }) => {
      if (write) writes.push(write.documentName);
    };
    const gm = await table.join("Narrator", { language: "pt-BR" });
    await table.advance(10_000);
    expectMigrated(table);
    expect([writes.at(-1), formatOf(gm), gm.scope.game.actors.invalidDocumentIds.size]).toEqual(["Setting", 2, 0]);
    expect(gm.notifications).toContainEqual(
      expect.objectContaining({ pct: 1, message: expect.stringMatching(/^Atualizando/) }),
    );
    await gm.reload();
    const formulaIn = async (name) =>
      (await table.run(gm.scope.game.packs.get(`embate.${name}`).getDocuments()))[0].system.formula;
    expect([await formulaIn("open"), await formulaIn("locked")]).toEqual(["1d4", "1d3"]);
    await table.advance(10_000);
    await table.run(gm.scope.game.settings.set("embate", "format", 1));
    writes.length = 0;
    await gm.reload();
    await table.advance(10_000);
    expect(writes).toEqual(["User", "Setting"]);
  });

  it("goes on after being interrupted at every write", async () => {
    const { table, player } = await open();
    table.tap = ({ write }) => (write && !["User", "Setting"].includes(write.documentName) ? "drop-after" : undefined);
    const gm = await table.join("Narrator");
    let drops = 0;
    for (await table.advance(10_000); !gm.connected && drops < 20; drops++) {
      expect(formatOf(player)).toBe(1);
      await gm.reload();
      await table.advance(10_000);
    }
    expect([drops, formatOf(player)]).toEqual([12, 2]);
    expectMigrated(table);
  });

  it("keeps the referee waiting until it is done", async () => {
    const { table, player } = await open();
    const writes = [];
    table.tap = ({ write }) => {
      if (write) writes.push(`${write.action} ${write.documentName}`);
    };
    table.latency = () => 100;
    await table.join("Narrator");
    const { actors, system } = player.scope.game;
    expect((await table.run(system.api.test({ by: actors.getName("Ana"), test: "h" }))).ok).toBe(true);
    expect(writes.slice(-2)).toEqual(["update Setting", "create ChatMessage"]);
  });

  it("keeps the old version, and says so, when a document cannot be saved", async () => {
    const { table } = await open();
    const gm = await table.join("Narrator");
    gm.scope.Hooks.on("preUpdateCombat", () => false);
    await table.advance(10_000);
    expect(formatOf(gm)).toBe(1);
    expect(gm.notifications.at(-1)).toMatchObject({
      type: "error",
      permanent: true,
      message: expect.stringContaining(": 1."),
    });
  });
});
