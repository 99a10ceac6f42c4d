import { hasChanges } from "../compat/effects.ts";
import { timerOf } from "./timers.ts";

/** An effect that does more than give the condition stays, without it. One that an item gives is switched off. */
export function liftStatus(effect: ActiveEffect.Implementation, status: string): Promise<unknown> {
  if (effect.parent?.documentName === "Item") return effect.update({ disabled: true });
  const statuses = [...effect.statuses].filter((other) => other !== status);
  if (!statuses.length && !hasChanges(effect) && !effect.description) return effect.delete();
  return effect.update({ statuses, ...(timerOf(effect) && { flags: { embate: { timer: { status: null } } } }) });
}

/** Lifting ends a condition whatever gave it, which Foundry's own toggle does not. */
export async function setStatusByHand(actor: Actor.Implementation, status: string, on: boolean): Promise<unknown> {
  if (on) return actor.toggleStatusEffect(status, { active: true });
  const givers = [...actor.allApplicableEffects()].filter(
    ({ statuses, disabled }) => statuses.has(status) && !disabled,
  );
  return Promise.all(givers.map((effect) => liftStatus(effect, status)));
}
