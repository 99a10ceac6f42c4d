// How every button acts: through the same commands as a macro, with a notice when one is refused.
import type { RollMode } from "../compat/roll-mode.ts";
import { judge } from "../world/judge.ts";
import { send, type Result } from "../referee/send.ts";
import { WorldFight } from "../world/world-fight.ts";
import type { Price } from "../rules/core/budget.ts";
import type { Command } from "../rules/core/commands.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import { fightMet, standingRefusal } from "./declared/outlook.ts";
import { revealBefore } from "./encounters/reveal.ts";
import { notifyRefusal } from "./notices.ts";
import { explained } from "./refusals/explain.ts";

export async function act(command: Command, mode?: RollMode): Promise<Result> {
  const revealing = revealBefore(command);
  if (revealing) await revealing;
  const result = await send(command, mode);
  if (!result.ok) notifyRefusal(explained(result, command, new WorldFight()));
  return result;
}

/** Whether it has happened or still may. A dialog then closes, so that it is not sent twice. */
export function isTaken(result: Result): boolean {
  return result.ok || result.reason === "pending" || result.reason === "incomplete";
}

export interface Prospect {
  /** Why it cannot be done now, if it cannot. */
  refusal: (Refusal & { explanation?: string }) | null;
  price: Price | null;
}

/** What a command would meet, with its target or destination left open if it names none. Share one fight across a render. */
export function preview(command: Command, fight = new WorldFight()): Prospect {
  const met = fightMet(fight, command);
  const judgement = judge(met, command, game.user, { asIfAimed: true });
  return { refusal: standingRefusal(met, command, judgement), price: judgement.plan?.price ?? null };
}
