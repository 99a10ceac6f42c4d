// Who is in the fight to forecast, read from a combat or from a choice of actors.
import { withoutNumber } from "../../data/groups.ts";
import { locate } from "../../data/participants.ts";
import { readFighter } from "../../data/read-fighter.ts";
import { usesBoard } from "../../data/seats.ts";
import { footprintOf } from "../../map/footprint.ts";
import { rangeIgnoringWalls } from "../../map/range.ts";
import type { Strike } from "../../rules/attack/strike.ts";
import type { Rules } from "../../rules/content/rulesets.ts";
import { isDown, type Fighter } from "../../rules/core/fight.ts";
import { placeOnBoard, reinforcement } from "../../rules/forecast/line-up.ts";
import { recallGrudge } from "../../world/hurt-by.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { readEntrant, type Placed } from "./entrants.ts";

/** An actor that is listed twice fights twice, if it is an NPC. */
export type ForecastSource = { combat: Combat.Implementation } | { actors: (Actor.Implementation | string)[] };

/** A character, or all the NPCs of one kind on one side. */
interface Troop {
  /** The id of its first member. */
  id: string;
  name: string;
  img: string;
  isNpc: boolean;
  members: [Fighter, ...Fighter[]];
  /** Of NPCs, only those who stand. */
  count: number;
}

export interface Encounter {
  rules: Rules;
  /** From the top of the order. */
  fighters: Fighter[];
  troops: Troop[];
  actorOf: (fighter: Fighter) => Actor.Implementation | undefined;
  combat: Combat.Implementation | null;
  waiting: Strike[];
  isRunning: boolean;
  isFromMap: boolean;
  isRested?: boolean;
}

function fightersOfCombat(fight: WorldFight, combat: Combat.Implementation): Fighter[] {
  const fighters = fight.fightersIn(combat.id ?? "");
  // Whoever was marked Down with hit points left has fled or yielded.
  for (const fighter of fighters) if (fighter.defeated && fighter.hp) fighter.side = "neutral";
  for (const fighter of fighters) recallGrudge(fight, fighter);
  if (usesBoard(combat)) return fighters;
  const tokens = new Map(fighters.map((fighter) => [fighter, locate(fighter.seat?.id ?? "")?.token]));
  placeOnBoard(fighters, (a, b) => {
    const [from, to] = [tokens.get(a), tokens.get(b)];
    return from && to ? rangeIgnoringWalls(fight.rules, footprintOf(from), footprintOf(to)).zone : "out";
  });
  return fighters;
}

function fightersOfActors(rules: Rules, actors: (Actor.Implementation | string)[]): Fighter[] {
  const fighters: Fighter[] = [];
  for (const entry of actors) {
    const actor = typeof entry === "string" ? locate(entry)?.actor : entry;
    if (actor?.type !== "character" && actor?.type !== "npc") continue;
    const first = fighters.find(({ id }) => id === actor.uuid);
    if (!first) fighters.push(readFighter({ id: actor.uuid, actor, token: null, combatant: null }, rules));
    else if (actor.type === "npc") fighters.push(reinforcement(first, `${first.id}#${fighters.length}`));
  }
  return fighters;
}

function troopsOf(fighters: Fighter[], actorOf: Encounter["actorOf"]): Troop[] {
  const troops = new Map<string, Troop>();
  for (const fighter of fighters.filter(({ side }) => side !== "neutral")) {
    const { id, side, attributes, maxHp, items } = fighter;
    const actor = actorOf(fighter);
    const isNpc = actor?.type !== "character";
    const name = isNpc ? withoutNumber(fighter.name) : fighter.name;
    const kind = isNpc ? JSON.stringify([name, side, attributes, maxHp, items.map((item) => item.name)]) : id;
    const count = Number(!isNpc || !isDown(fighter));
    const troop = troops.get(kind);
    if (troop) Object.assign(troop, { name, members: [...troop.members, fighter], count: troop.count + count });
    else troops.set(kind, { id, name: fighter.name, img: actor?.img ?? "", isNpc, members: [fighter], count });
  }
  return [...troops.values()];
}

/** `listed` may be in a compendium, where `locate` does not look. A copy's id is its actor's uuid, a `#` and a number. */
function finderOf(listed: Actor.Implementation[]): Encounter["actorOf"] {
  return ({ id }) => {
    const [uuid = ""] = id.split("#");
    return locate(uuid)?.actor ?? listed.find((actor) => actor.uuid === uuid);
  };
}

/** A saved encounter's cast, with sides and places. */
export function readEntrants(entrants: Placed[]): Encounter {
  const { rules } = new WorldFight();
  const fighters = entrants.flatMap((entrant, index) => readEntrant(entrant, index, rules)(entrant.count));
  const actorOf = finderOf(entrants.map(({ actor }) => actor));
  const troops = troopsOf(fighters, actorOf);
  const isRested = entrants.some((entrant) => entrant.isRested);
  return { rules, fighters, troops, actorOf, combat: null, waiting: [], isRunning: false, isFromMap: false, isRested };
}

export function readEncounter(source: ForecastSource): Encounter {
  const fight = new WorldFight();
  const combat = "combat" in source ? source.combat : null;
  const actors = "actors" in source ? source.actors : [];
  const fighters = combat ? fightersOfCombat(fight, combat) : fightersOfActors(fight.rules, actors);
  const actorOf = finderOf(actors.filter((actor) => actor instanceof Actor));
  return {
    combat,
    actorOf,
    rules: fight.rules,
    fighters,
    troops: troopsOf(fighters, actorOf),
    waiting: combat ? fight.waiting : [],
    isRunning: Boolean(combat?.started),
    isFromMap: Boolean(combat && fight.rules.zones && !usesBoard(combat)),
  };
}

/** The fighters, with each troop brought to its count. */
export function muster({ fighters, troops }: Encounter, counts: Record<string, number>): Fighter[] {
  const leftOut: Fighter[] = [];
  const added: Fighter[] = [];
  for (const { id, isNpc, members, count: present } of troops) {
    const count = counts[id] ?? present;
    const standing = members.filter((member) => !isNpc || !isDown(member));
    if (count < present) leftOut.push(...(count ? standing.slice(count) : members));
    for (let next = present; next < count; next++) added.push(reinforcement(members[0], `${id}+${next}`));
  }
  // A neutral stays out of a forecast but keeps its place, so the turn passes on from it.
  return [...added, ...fighters.map((each): Fighter => (leftOut.includes(each) ? { ...each, side: "neutral" } : each))];
}

/** Who is left after `counts`, with the first of a troop once more for each that is added. */
export function chosenFighters({ fighters, troops }: Encounter, counts: Record<string, number>): Fighter[] {
  const counted = troops.flatMap(({ id, members, count }) => {
    const standing = members.filter((member) => !isDown(member));
    return Array.from({ length: counts[id] ?? count }, (_, index) => standing[index] ?? members[0]);
  });
  return [...counted, ...fighters.filter(({ side }) => side === "neutral")];
}
