import { idOf } from "../../src/packs/entries.ts";
import { openWorld } from "../packs/shelf.ts";

export const packed = (key) => `Compendium.embate.npcs-en.Actor.${idOf(key)}`;

/** A world with the four ready characters, all the player's, and a Wolf. */
export async function openCampaign(generation = 14) {
  const world = await openWorld(generation);
  const { game, run, Actor, Item, Scene, table } = world;
  const ownership = { [game.users.getName("Player").id]: 3 };
  const sources = await run(world.pack("characters").getDocuments());
  const heroes = await run(Actor.createDocuments(sources.map((hero) => ({ ...hero.toObject(), ownership }))));
  const wolf = await run(Actor.create({ name: "Wolf", type: "npc" }));
  const notices = [];
  world.ui.notifications.warn = (text) => notices.push(text);
  return {
    ...world,
    heroes,
    wolf,
    notices,
    api: game.system.api,
    prepare: (npcs, system = {}) =>
      run(Item.implementation.create({ name: "Ambush", type: "encounter", system: { npcs, ...system } })),
    openScene: async (data = {}) => {
      const scene = await run(Scene.create({ name: "Cave", width: 4000, height: 3000, padding: 0, ...data }));
      await run(scene.view());
      return scene;
    },
    joinAsPlayer: async () => {
      const player = await table.join("Player");
      await table.settle();
      return player.scope;
    },
  };
}
