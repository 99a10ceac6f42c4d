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
  waiting: Strike[];
  isRunning: boolean;
  isFromMap: boolean;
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

function troopsOf(fighters: Fighter[], actorOf: (fighter: Fighter) => Actor.Implementation | undefined): Troop[] {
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

export function readEncounter(source: ForecastSource): Encounter {
  const fight = new WorldFight();
  const combat = "combat" in source ? source.combat : null;
  const actors = "actors" in source ? source.actors : [];
  const fighters = combat ? fightersOfCombat(fight, combat) : fightersOfActors(fight.rules, actors);
  const actorOf = ({ id }: Fighter): Actor.Implementation | undefined =>
    locate(id)?.actor ?? actors.filter((actor) => actor instanceof Actor).find(({ uuid }) => uuid === id);
  return {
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
