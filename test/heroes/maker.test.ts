import { expect, test } from "vitest";
import { openFight } from "../referee/support.ts";
import { windowOf } from "../ui/window-support.ts";

async function openBlankHero() {
  const f = await openFight(14, { start: false });
  const { Actor, Item } = f.gm.scope;
  const create = (name, type, system) => f.run(Item.create({ name, type, system, ownership: { default: 2 } }));
  const grant = (level, { uuid, name }) => ({ level, uuid, name });
  const [pike, curse, doom] = [
    await create("Pike", "weapon"),
    await create("Curse", "spell"),
    await create("Doom", "spell"),
  ];
  const torch = await create("Torch", "gear");
  const classes = {
    Scout: await create("Scout", "class", { grants: [torch, torch, pike, pike].map((item) => grant(1, item)) }),
    Pikeman: await create("Pikeman", "class", { grants: [grant(1, pike)] }),
    Witch: await create("Witch", "class", { grants: [grant(2, curse), grant(3, curse), grant(4, doom)] }),
  };
  const hero = await f.run(Actor.create({ name: "Lia", type: "character", ownership: { [f.player.userId]: 3 } }));
  const choose = async (client, name) => {
    const maker = await windowOf(f, client, (api) => api.openMaker(client.scope.game.actors.get(hero.id)));
    maker.change("class", classes[name].uuid);
    return maker;
  };
  return { f, hero, choose, items: () => hero.items.map(({ name }) => name).join() };
}

test.each(["in turn", "at once"])("of two users who make one hero %s, only the first is saved", async (when) => {
  const { f, choose, items } = await openBlankHero();
  const makers = [await choose(f.player, "Pikeman"), await choose(f.gm, "Witch")];
  if (when === "at once") await Promise.all(makers.map((maker) => maker.submit()));
  else for (const maker of makers) await maker.submit();
  expect(items()).toMatch(when === "at once" ? /^(Pike,Pikeman|Witch)$/ : /^Pike,Pikeman$/);
});

test("a hero who gained levels while blank gets her class's items for them, once each", async () => {
  const { f, hero, choose, items } = await openBlankHero();
  await f.send(f.gm, { do: "experience", targets: [hero.uuid], amount: 20 });
  await (await choose(f.player, "Witch")).submit();
  expect(items()).toBe("Witch,Curse");
});

test("starting gear that a class lists twice comes twice, and a weapon once", async () => {
  const { f, choose, items } = await openBlankHero();
  await (await choose(f.player, "Scout")).submit();
  expect(items()).toBe("Torch,Pike,Scout,Torch");
});
