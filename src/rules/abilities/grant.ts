// The timed effect that a skill, a spell or a consumable leaves.
import { addTimedEffect } from "../changes/make.ts";
import { countedSeat, type Fight, type Fighter, type TimedEffect } from "../core/fight.ts";
import type { Power } from "../core/items.ts";
import { shrugsOff } from "./kinds/immune.ts";

/** It ends on its user's turn. The name of a secret user's power is a secret too. */
export function grantOf(fight: Fight, user: Fighter, { grant, name, img }: Power): TimedEffect | null {
  if (!grant) return null;
  const seat = countedSeat(user);
  const start = seat && { combat: seat.combat, round: seat.round, seat: seat.id, rank: seat.rank };
  const { rounds, bonuses, status } = grant;
  const label = user.secret ? { name: "", img: "" } : { name, img };
  return { id: fight.card, name: label.name, img: label.img, rounds, bonuses, status, start, source: user.id };
}

export function giveGrant(fight: Fight, target: Fighter, effect: TimedEffect): void {
  if (!effect.status || !shrugsOff(fight, target, effect.status)) addTimedEffect(fight, target, effect);
  else if (Object.keys(effect.bonuses).length) addTimedEffect(fight, target, { ...effect, status: null });
}
