import { additionsOf } from "../../compat/effects.ts";
import { conditionTypes } from "../../data/content.ts";
import { repeatsACondition, roundsLeftOf, timerOf } from "../../data/timers.ts";
import type { Rules } from "../../rules/content/rulesets.ts";
import { conditionName } from "../content-names.ts";
import { plural, t } from "../i18n.ts";
import { describeBonuses } from "./bonus-list.ts";

type Effect = ActiveEffect.Implementation;

interface EffectRow extends Pick<Effect, "id" | "uuid" | "name" | "img" | "active"> {
  on: boolean;
  detail: string;
  time: string;
}

/** The actor's own effects, and those that its items give it. */
export function effectsOf(actor: Actor.Implementation): Effect[] {
  return [...actor.allApplicableEffects()];
}

/** A status is stored under its name in the language of whoever set it. */
function nameOf({ name, img, statuses }: Effect): string {
  if (statuses.has("down") && img === "systems/embate/icons/down.svg") return t("EMBATE.Status.down");
  const status = [...statuses].find((key) => conditionTypes()[key]?.img === img);
  return status ? conditionName(status) : name;
}

/** An ended effect is kept only for a rewind. The header shows a condition once, with its latest end. */
function isClutter(effect: Effect): boolean {
  const timer = timerOf(effect);
  const onlyTimesCondition = timer?.status && !Object.keys(timer.bonuses).length && !effect.disabled;
  return Boolean(timer?.ended || onlyTimesCondition) || repeatsACondition(effect);
}

function timeLeft(actor: Actor.Implementation, effect: Effect): string {
  const timer = timerOf(effect);
  if (!timer) return "";
  const rounds = roundsLeftOf(actor, timer);
  return rounds ? plural("EMBATE.Count.rounds", rounds) : t("EMBATE.Sheet.ended");
}

export function effectRows(rules: Rules, actor: Actor.Implementation): EffectRow[] {
  const listed = effectsOf(actor).filter((effect) => !isClutter(effect));
  return listed.map((effect) => {
    const name = nameOf(effect);
    const { id, uuid, img, parent, disabled, active } = effect;
    const added = additionsOf(effect).map(({ key, value }) => [key.replace("system.bonuses.", ""), value]);
    const detail = [
      ...(parent && parent !== actor ? [parent.name] : []),
      ...describeBonuses(rules, Object.fromEntries(added)),
    ];
    return { id, uuid, name, img, on: !disabled, active, detail: detail.join(" · "), time: timeLeft(actor, effect) };
  });
}
