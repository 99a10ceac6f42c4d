// What a fighter can do to others, with a rough figure for each. The figures only rank choices; they decide no outcome.
import { planPower } from "../abilities/power.ts";
import { planWeaponAttack } from "../attack/attack.ts";
import { defenseRoll } from "../attack/defend.ts";
import { distributionOf, TooManyOutcomes } from "../chance/distribution.ts";
import { rollWith, seededDice } from "../chance/seeded.ts";
import type { Price } from "../core/budget.ts";
import type { Fight, Fighter } from "../core/fight.ts";
import { isPower, type Power, type Weapon } from "../core/items.ts";
import { isRefusal } from "../core/plan.ts";
import type { RollSpec } from "../core/rolls.ts";
import type { Reach } from "../core/vocabulary.ts";
import { catchProblem } from "../formula/syntax.ts";

export interface Means {
  /** Its place among the fighter's items, which every copy of the fighter shares; -1 for bare hands. */
  index: number;
  reach: Reach;
  targets: number;
  dodgeable: boolean;
  price: Price;
  /** The average total of its roll. */
  mean: number;
}

export interface Repertoire {
  attacks: Means[];
  /** The strongest first. */
  heals: Means[];
  /** What comes off an attack on this fighter, on average. */
  guard: number;
}

const SAMPLES = 50;

/** Null for a formula that can fail. */
function meanOf(roll: RollSpec): number | null {
  try {
    const totals = catchProblem(() => distributionOf(roll));
    return "cause" in totals ? null : totals.reduce((sum, [total, chance]) => sum + total * chance, 0);
  } catch (error) {
    if (!(error instanceof TooManyOutcomes)) throw error;
    const dice = seededDice(1);
    const rolls = Array.from({ length: SAMPLES }, () => rollWith(dice, roll));
    return rolls.some(({ problem }) => problem) ? null : rolls.reduce((sum, { total }) => sum + total, 0) / SAMPLES;
  }
}

function meansOf(fight: Fight, fighter: Fighter, item: Weapon | Power | undefined): Means[] {
  const ready: Fighter = {
    ...fighter,
    statuses: { ...fighter.statuses, prone: false },
    items: fighter.items.map((each) => (each === item ? { ...each, equipped: true } : each)),
  };
  const plan = isPower(item) ? planPower(fight, ready, item, [], {}) : planWeaponAttack(fight, ready, item, [], {});
  if (isRefusal(plan) || !plan.roll || !plan.price) return [];
  const mean = meanOf(plan.roll);
  if (mean === null) return [];
  const { targets, dodgeable } = isPower(item) ? item : { targets: 1, dodgeable: true };
  const index = item ? fighter.items.indexOf(item) : -1;
  return [{ index, reach: item?.reach ?? "melee", targets, dodgeable, price: plan.price, mean }];
}

function repertoireOf(fight: Fight, fighter: Fighter): Repertoire {
  const attacks: Means[] = [];
  const heals: Means[] = [];
  for (const item of fighter.items) {
    if (item.type === "weapon" || (isPower(item) && item.effect === "attack"))
      attacks.push(...meansOf(fight, fighter, item));
    else if (isPower(item) && item.effect === "heal") heals.push(...meansOf(fight, fighter, item));
  }
  attacks.push(...meansOf(fight, fighter, undefined));
  return {
    attacks,
    heals: heals.filter(({ mean }) => mean > 0).sort((a, b) => b.mean - a.mean),
    guard: meanOf(defenseRoll(fight, fighter)) ?? 0,
  };
}

/** Works each fighter's repertoire out once. Keep one for a turn, or for all the fights of one forecast. */
export class Repertoires {
  readonly #known = new Map<string, Repertoire>();

  of(fight: Fight, fighter: Fighter): Repertoire {
    let repertoire = this.#known.get(fighter.id);
    if (!repertoire) this.#known.set(fighter.id, (repertoire = repertoireOf(fight, fighter)));
    return repertoire;
  }
}
