// A Move, on the board or on a map: its limits, and the free attacks on whoever leaves melee.
import { preventedIf } from "../abilities/kinds/forbid.ts";
import { freeAttack } from "../attack/free-attack.ts";
import { setPlace } from "../changes/make.ts";
import { makeChange } from "../changes/table.ts";
import type { Price } from "./budget.ts";
import type { Position } from "./events.ts";
import { countedSeat, isFoe, isSameId, type Fight, type Fighter } from "./fight.ts";
import { distinct, type Plan } from "./plan.ts";
import type { Chance } from "./rolls.ts";
import { ZONES, type Zone } from "./vocabulary.ts";
import { boardZone, isWithin, OFF_BOARD } from "./zones.ts";

/** A token's move across a map, measured from where its Move began. The referee builds it, so nobody can send one. */
export interface TokenMove {
  token: string;
  walked: boolean;
  /** This step alone. */
  from: Position;
  to: Position;
  metres: number;
  /** The card of the Move that this step continues. */
  continues: string | null;
  /** Objections become a warning on the card. */
  lenient: boolean;
  /** By distance alone, for each stretch that was walked. A teleport between two steps begins a new stretch. */
  zones(other: Fighter): [start: Zone, end: Zone][];
  /** Near at the start of the last stretch, with no wall between. */
  wasInMelee(other: Fighter): boolean;
}

/** How a Move changes the mover's zone toward one enemy. */
interface Shift {
  enemy: Fighter;
  stretches: [start: Zone, end: Zone][];
}

export const MOVE_PRICE: Price = { deeds: ["move"], points: 1, slot: "move" };

function shiftsOf(fight: Fight, mover: Fighter, zones: TokenMove["zones"]): Shift[] {
  if (!fight.rules.zones || !countedSeat(mover)) return [];
  const enemies = fight.roster(mover).filter((other) => isFoe(mover, other));
  return enemies.map((enemy) => ({ enemy, stretches: zones(enemy) }));
}

/** A secret enemy sets no limit on a Move, or a refusal would give it away. */
function skipsAZone(shifts: Shift[]): boolean {
  return shifts.some(({ enemy, stretches }) => {
    const steps = stretches.reduce((sum, zones) => sum + ZONES.indexOf(zones[1]) - ZONES.indexOf(zones[0]), 0);
    return !enemy.secret && Math.abs(steps) > 1;
  });
}

function leavesMelee({ stretches }: Shift): boolean {
  const last = stretches.at(-1);
  return last?.[0] === "near" && last[1] !== "near";
}

function leftBehind(shifts: Shift[]): Fighter[] {
  return distinct(shifts.filter(leavesMelee).map(({ enemy }) => enemy));
}

function* freeAttacks(fight: Fight, mover: Fighter, enemies: Fighter[]): Chance {
  for (const enemy of enemies) yield* freeAttack(fight, enemy, mover);
}

/** A Move that is only declared and paid for. */
export function bareMove(fight: Fight, actor: Fighter): Plan {
  const objections = preventedIf(fight, actor, "move");
  return { deed: { type: "deed", deed: "move", who: actor.id }, actor, price: MOVE_PRICE, objections, resolve() {} };
}

export function planBoardMove(fight: Fight, actor: Fighter, from: string, to: string): Plan {
  const plan = bareMove(fight, actor);
  const shifts = shiftsOf(fight, actor, ({ seat }) => {
    const theirs = seat?.place ?? OFF_BOARD;
    return [[boardZone(from, theirs), boardZone(to, theirs)]];
  });
  if (skipsAZone(shifts)) plan.objections.push("too-far");
  plan.resolve = () => {
    setPlace(fight, actor, to);
    return freeAttacks(fight, actor, leftBehind(shifts));
  };
  return plan;
}

/** A token's step: the start of a Move, or more of one that is already paid for. */
export function planTokenMove(fight: Fight, actor: Fighter, move: TokenMove): Plan {
  const { token, from, to, walked, continues, lenient } = move;
  const plan = bareMove(fight, actor);
  const shifts = shiftsOf(fight, actor, (enemy) => move.zones(enemy));
  const closesIn = shifts.some(
    ({ enemy, stretches }) => !enemy.secret && stretches.some(([start, end]) => start === "far" && end === "close"),
  );
  const tooLong = fight.rules.zones && !isWithin(move.metres, fight.rules.close) && !closesIn;
  if (tooLong || skipsAZone(shifts)) plan.objections.push("too-far");

  const earlier = (continues && fight.history(continues)) || [];
  const hasAttacked = (enemy: Fighter): boolean =>
    earlier.some(
      (event) => event.type === "deed" && event.deed === "freeAttack" && isSameId(fight, enemy.id, event.who),
    );
  const resolve = (): Chance => {
    const attackers = leftBehind(shifts).filter((enemy) => move.wasInMelee(enemy) && !hasAttacked(enemy));
    makeChange(fight, actor, { type: "position", who: actor.id, token, from, to, walked });
    return freeAttacks(fight, actor, attackers);
  };
  if (continues) return { card: continues, actor, objections: plan.objections, lenient, resolve };
  return { ...plan, lenient, resolve };
}
