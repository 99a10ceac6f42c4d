import { countedSeat, type Price } from "../core/budget.ts";
import { setPlace } from "../core/changes.ts";
import type { Journey, MoveCommand, StrideCommand } from "../core/commands.ts";
import { areEnemies, isDown, weaponsOf, type Fight, type Fighter } from "../core/fight.ts";
import { itemLabel, type Plan } from "../core/plan.ts";
import type { Reason, Refusal } from "../core/refusal.ts";
import { under, weaponRoll } from "../core/roll-specs.ts";
import { rollTotal, type Chance } from "../core/rolls.ts";
import type { Zone } from "../core/vocabulary.ts";
import { boardZone, isWithin, OFF_BOARD, stepsBetween } from "../core/zones.ts";
import { attackWith } from "./use.ts";

/** How a Move changes the mover's zone toward one enemy. */
interface Shift {
  enemy: Fighter;
  start: Zone;
  end: Zone;
}

export const MOVE_PRICE: Price = { deeds: ["move"], points: 1, slot: "move" };

function shiftsOf(fight: Fight, mover: Fighter, zones: Journey["zones"]): Shift[] {
  if (!fight.rules.zones || !countedSeat(mover)) return [];
  const enemies = fight.roster(mover).filter((other) => areEnemies(mover, other) && !isDown(other));
  return enemies.map((enemy) => {
    const [start, end] = zones(enemy);
    return { enemy, start, end };
  });
}

/** A secret enemy sets no limit on a Move, or a refusal would give it away. */
function skipsAZone(shifts: Shift[]): boolean {
  return shifts.some(({ enemy, start, end }) => !enemy.secret && stepsBetween(start, end) > 1);
}

function leftBehind(shifts: Shift[]): Fighter[] {
  return shifts.filter(({ start, end }) => start === "near" && end !== "near").map(({ enemy }) => enemy);
}

function* freeAttacks(fight: Fight, mover: Fighter, enemies: Fighter[]): Chance {
  for (const enemy of enemies) {
    if (isDown(mover)) return;
    const weapon = weaponsOf(enemy).find((each) => each.equipped && each.reach === "melee");
    fight.events.push({
      type: "deed",
      deed: "freeAttack",
      who: enemy.id,
      targets: [mover.id],
      item: itemLabel(weapon),
    });
    const total = yield* rollTotal(
      fight,
      under({ complication: enemy.statuses.prone }, weaponRoll(fight.rules, enemy, weapon)),
    );
    yield* attackWith(fight, enemy, weapon, total, [mover]);
  }
}

/** A Move on the board; with no board or no zones, one that is only declared and paid for. */
export function planMove(fight: Fight, actor: Fighter, { to }: MoveCommand, asIfAimed: boolean): Plan | Refusal {
  const from = actor.seat?.place;
  const plan: Plan = {
    deed: { type: "deed", deed: "move", who: actor.id },
    actor,
    price: MOVE_PRICE,
    objections: [],
    resolve() {},
  };
  if (!from) return to ? { reason: "not-in-fight" } : plan;
  if (!to) return fight.rules.zones && !asIfAimed ? { reason: "no-destination" } : plan;
  const shifts = shiftsOf(fight, actor, ({ seat }) => [
    boardZone(from, seat?.place ?? OFF_BOARD),
    boardZone(to, seat?.place ?? OFF_BOARD),
  ]);
  if (skipsAZone(shifts)) plan.objections.push("too-far");
  plan.resolve = () => {
    setPlace(fight, actor, to);
    return freeAttacks(fight, actor, leftBehind(shifts));
  };
  return plan;
}

/** A token's step: the start of a Move, or more of one that is already paid for. */
export function planStride(fight: Fight, actor: Fighter, { journey }: StrideCommand): Plan {
  const { token, from, to, walked, continues } = journey;
  const shifts = shiftsOf(fight, actor, (enemy) => journey.zones(enemy));
  const closesIn = shifts.some(({ enemy, start, end }) => !enemy.secret && start === "far" && end === "close");
  const tooLong = fight.rules.zones && !isWithin(journey.metres, fight.rules.close) && !closesIn;
  const objections: Reason[] = tooLong || skipsAZone(shifts) ? ["too-far"] : [];

  const earlier = (continues && fight.history(continues)) || [];
  const hasAttacked = ({ id }: Fighter): boolean =>
    earlier.some((event) => event.type === "deed" && event.deed === "freeAttack" && event.who === id);
  const resolve = (): Chance => {
    fight.events.push({ type: "position", who: actor.id, token, from, to, walked });
    return freeAttacks(
      fight,
      actor,
      leftBehind(shifts).filter((enemy) => journey.wasInMelee(enemy) && !hasAttacked(enemy)),
    );
  };
  if (continues) return { card: continues, actor, objections, resolve };
  return { deed: { type: "deed", deed: "move", who: actor.id }, actor, price: MOVE_PRICE, objections, resolve };
}
