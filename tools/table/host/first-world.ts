import { asList, setProperty } from "../core/objects.ts";
import type { Data, Generation, WorldData } from "../core/protocol.ts";
import { wordsIn, type Language } from "../wording.ts";
import { starterWorld } from "./worlds.ts";

const ICONS = "systems/embate/icons";

/** Taunted hampers attacks on anyone but its source, so the worked example keeps its figures. */
function tauntedBy({ _id }: Data, generation: Generation, language: Language): Data {
  return {
    _id: "taunted000000000",
    name: wordsIn(language).taunted,
    img: `${ICONS}/taunted.svg`,
    statuses: ["taunted"],
    flags: { embate: { condition: { source: `Actor.${String(_id)}`, order: 1 } } },
    ...(generation === 14 && { showIcon: 2 }),
  };
}

/** What a new table shows: the worked example, with portraits and a condition in play. */
export function firstWorld(generation: Generation, language: Language): WorldData {
  const world = starterWorld();
  const [ana = {}, bruno = {}] = world.documents.Actor ?? [];
  const tokens = asList(world.documents.Scene?.[0]?.tokens);
  for (const actor of [ana, bruno]) {
    const portrait = `${ICONS}/${String(actor.type)}/${String(actor.name).toLowerCase()}.svg`;
    actor.img = portrait;
    setProperty(actor, "prototypeToken.texture.src", portrait);
    for (const token of tokens) if (token.actorId === actor._id) setProperty(token, "texture.src", portrait);
  }
  // On his token alone, so that another Bruno dragged to the map comes fresh.
  for (const token of tokens)
    if (token.actorId === bruno._id) token.delta = { effects: [tauntedBy(ana, generation, language)] };
  return world;
}
