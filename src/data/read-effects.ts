// A fighter's conditions, timed effects and bonuses, from its actor's effects.
import { additionsOf } from "../compat/effects.ts";
import type { Rules } from "../rules/content/rulesets.ts";
import type { Condition, Fighter, TimedEffect } from "../rules/core/fight.ts";
import type { Bonus, FighterItem } from "../rules/core/items.ts";
import { BONUSES, isOneOf } from "../rules/core/vocabulary.ts";
import { originOf, repeatsACondition, timerOf, type Timer } from "./timers.ts";

const BONUS_PATH = "system.bonuses.";

/** Names the effect behind each bonus. A weapon's effects join the weapon's own bonuses, and keep to its limits. */
export function readBonuses(actor: Actor.Implementation, items: FighterItem[]): Bonus[] {
  const loose: Bonus[] = [];
  const unexplained = { ...actor.system.bonuses };
  for (const effect of actor.appliedEffects) {
    const weapon = items.find(({ id, type }) => type === "weapon" && id === effect.parent?.id);
    for (const { key, value } of additionsOf(effect)) {
      const name = key.slice(BONUS_PATH.length);
      if (!key.startsWith(BONUS_PATH) || !isOneOf(BONUSES, name)) continue;
      (weapon?.bonuses ?? loose).push({ name, value, source: effect.name, effect: effect.id ?? "" });
      unexplained[name] -= value;
    }
  }
  for (const name of BONUSES) {
    const value = Math.round(unexplained[name]);
    if (value && Number.isFinite(value)) loose.push({ name, value, source: "" });
  }
  return loose;
}

function readTimed(effect: ActiveEffect.Implementation, timer: Timer): TimedEffect {
  const { rounds, bonuses, start, source, order, ended = false } = timer;
  // An effect that has ended shows no status. One that has not may have had its status lifted.
  const status = timer.status && (ended || effect.statuses.has(timer.status)) ? timer.status : null;
  const disabled = ended ? Boolean(timer.disabled) : effect.disabled;
  const { id, name, img } = effect;
  return { id: id ?? "", name, img: img ?? "", rounds, bonuses, status, start, source, order, ended, disabled };
}

/** Statuses that are no condition of this world, such as another module's, are left out. */
export function readConditions(
  actor: Actor.Implementation,
  known: Rules["conditions"],
): Required<Pick<Fighter, "statuses" | "conditions" | "timed">> {
  const statuses: Fighter["statuses"] = { hidden: false, prone: false };
  const conditions: Condition[] = [];
  const timed: TimedEffect[] = [];
  for (const effect of actor.allApplicableEffects()) {
    const timer = effect.parent === actor ? timerOf(effect) : undefined;
    if (timer) timed.push(readTimed(effect, timer));
    if (effect.disabled || (effect.isSuppressed && !repeatsACondition(effect))) continue;
    for (const status of effect.statuses) {
      if (!Object.hasOwn(known, status) && status !== timer?.status && !originOf(effect)) continue;
      statuses[status] = true;
      if (status !== timer?.status) conditions.push({ ...originOf(effect), id: effect.id ?? "", status });
    }
  }
  return { statuses, conditions, timed };
}
