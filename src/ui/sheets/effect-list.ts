import { additionsOf } from "../../compat/effects.ts";
import { roundsLeftOf, timerOf } from "../../data/timers.ts";
import type { Rules } from "../../rules/content/rulesets.ts";
import { STATUSES } from "../../rules/core/vocabulary.ts";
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
  const status = ["down", ...STATUSES].find((id) => statuses.has(id) && img === `systems/embate/icons/${id}.svg`);
  return status ? t(`EMBATE.Status.${status}`) : name;
}

function timeLeft(actor: Actor.Implementation, effect: Effect): string {
  const timer = timerOf(effect);
  if (!timer) return "";
  const rounds = roundsLeftOf(actor, timer);
  return rounds ? plural("EMBATE.Count.rounds", rounds) : t("EMBATE.Sheet.ended");
}

export function effectRows(rules: Rules, actor: Actor.Implementation): EffectRow[] {
  return effectsOf(actor).map((effect) => {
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
