// What a fighter can do to others, worked out once for each state that it is seen in.
import { conditionsOf } from "../abilities/gather.ts";
import { planPower } from "../abilities/power.ts";
import { isWounded, sourceOf } from "../abilities/tests.ts";
import { planWeaponAttack } from "../attack/attack.ts";
import type { Price } from "../core/budget.ts";
import { copyFighter } from "../core/copy.ts";
import type { Fight, Fighter } from "../core/fight.ts";
import { isPower, type Grant, type Power, type Weapon } from "../core/items.ts";
import { memoOf, withMemo } from "../core/memo.ts";
import { isRefusal } from "../core/plan.ts";
import type { Reach } from "../core/vocabulary.ts";
import { average, totalsOf } from "./averages.ts";
import type { Prospect } from "./prospect.ts";

export interface Means {
  /** Its place among the fighter's items, which every copy of the fighter shares; -1 for bare hands. */
  index: number;
  /** Its holder's model, with it in hand. */
  user: Fighter;
  item: Weapon | Power | undefined;
  reach: Reach;
  targets: number;
  /** It is aimed at one, and catches those who are Near. */
  isArea: boolean;
  /** It takes uses, ammunition or a resource. */
  isLimited: boolean;
  price: Price;
  /** The average total of its roll. */
  mean: number;
  /** By the target's serial. */
  prospects: Prospect[];
}

export interface Repertoire {
  /** Its number among those of one `Repertoires`. */
  serial: number;
  /** A copy of the fighter in this state, which the fight does not change. */
  model: Fighter;
  attacks: Means[];
  /** The strongest first. */
  heals: Means[];
  /** The powers that do not attack, and have rules or a timed effect. */
  aids: Means[];
}

function meansOf(fight: Fight, model: Fighter, item: Weapon | Power | undefined): Means[] {
  const inHand = item?.type === "weapon" ? { ...item, equipped: true } : item;
  const user = withMemo(copyFighter(model));
  user.items = model.items.map((each) => (inHand && each === item ? inHand : each));
  const plan = isPower(inHand) ? planPower(fight, user, inHand, [], {}) : planWeaponAttack(fight, user, inHand, [], {});
  if (isRefusal(plan) || !plan.price || plan.objections.includes("prevented")) return [];
  const totals = plan.roll && totalsOf(plan.roll);
  if (totals?.length === 0) return [];
  const power = isPower(item) ? item : undefined;
  return [
    {
      index: item ? model.items.indexOf(item) : -1,
      user,
      item: inHand,
      reach: item?.reach ?? "melee",
      targets: power?.targets ?? 1,
      isArea: Boolean(power?.area) && fight.rules.zones,
      isLimited: Boolean(item?.spends || power?.uses || (item?.type === "weapon" && item.ammo)),
      price: plan.price,
      mean: average(totals ?? []),
      prospects: [],
    },
  ];
}

function repertoireOf(fight: Fight, model: Fighter, serial: number): Repertoire {
  const repertoire: Repertoire = { serial, model, attacks: [], heals: [], aids: [] };
  const { attacks, heals, aids } = repertoire;
  for (const item of model.items) {
    if (item.type !== "weapon" && !isPower(item)) continue;
    const means = meansOf(fight, model, item);
    if (item.type === "weapon" || item.effect === "attack") {
      attacks.push(...means);
      continue;
    }
    if (item.effect === "heal") heals.push(...means.filter(({ mean }) => mean > 0));
    if (item.grant || item.rules?.some(({ on }) => on === "use")) aids.push(...means);
  }
  attacks.push(...meansOf(fight, model, undefined));
  heals.sort((a, b) => b.mean - a.mean);
  return repertoire;
}

/** What changes in a fight and bears on a fighter's rolls. Blank for one that is fresh. */
function stateOf(fight: Fight, fighter: Fighter): string {
  let state = isWounded(fighter) ? "wounded" : "";
  for (const key of conditionsOf(fighter)) {
    const asksWho = fight.rules.conditions[key]?.rules?.some((rule) => rule.if?.some(({ is }) => is === "source"));
    state += ` ${key}:${asksWho ? sourceOf(fight, fighter, key)?.id : ""}`;
  }
  for (const { name, value, effect } of fighter.bonuses) if (effect !== undefined) state += ` ${name}${value}`;
  return state;
}

/** A condition's key, or a timed effect's bonuses. */
export type Effect = string | Grant["bonuses"];

function mapIn<Key, Value>(maps: Map<string, Map<Key, Value>>, id: string): Map<Key, Value> {
  let map = maps.get(id);
  if (!map) maps.set(id, (map = new Map()));
  return map;
}

/** Keep one for a turn, or for all the fights of one forecast. */
export class Repertoires {
  readonly #worths = new Map<string, Map<string, Map<Effect, number>>>();
  readonly #known = new Map<string, Map<string, Repertoire>>();
  #made = 0;

  /** A new one, for a copy that nothing will change. */
  ofModel(fight: Fight, model: Fighter): Repertoire {
    return repertoireOf(fight, model, this.#made++);
  }

  of(fight: Fight, fighter: Fighter): Repertoire {
    const memo = memoOf(fighter);
    if (!memo) return this.#find(fight, fighter);
    if (isWounded(fighter)) return (memo.woundedRepertoire ??= this.#find(fight, fighter));
    return (memo.repertoire ??= this.#find(fight, fighter));
  }

  #find(fight: Fight, fighter: Fighter): Repertoire {
    const states = mapIn(this.#known, fighter.id);
    const state = stateOf(fight, fighter);
    let repertoire = states.get(state);
    if (!repertoire) states.set(state, (repertoire = this.ofModel(fight, withMemo(copyFighter(fighter)))));
    return repertoire;
  }

  /** What each effect that one fighter can give another is worth a round. `effects.ts` fills it. */
  worthsGiven(giver: Fighter, bearer: Fighter): Map<Effect, number> {
    return mapIn(mapIn(this.#worths, giver.id), bearer.id);
  }

  /** As it would be unhurt, with no condition and no timed effect. */
  fresh(fight: Fight, fighter: Fighter): Repertoire {
    const known = this.#known.get(fighter.id)?.get("");
    if (known) return known;
    const bonuses = fighter.bonuses.filter(({ effect }) => effect === undefined);
    const statuses = { hidden: false, prone: false };
    return this.of(fight, { ...fighter, hp: fighter.maxHp, statuses, conditions: [], timed: [], bonuses });
  }
}
