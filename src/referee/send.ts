// All that the interface uses of the referee. Every button and macro, a narrator's too, sends its command here.
import { currentRollMode, type RollMode } from "../compat/roll-mode.ts";
import { isNewerWorld } from "../data/format.ts";
import { validate, type Command } from "../rules/core/commands.ts";
import { isRefusal } from "../rules/core/plan.ts";
import { judge } from "../world/judge.ts";
import { WorldFight } from "../world/world-fight.ts";
import { leadingTerm } from "./leader.ts";
import { Interrupted, isFit } from "./line.ts";
import { announce } from "./news.ts";
import { findOutcome, isKeptWaiting, post } from "./outbox.ts";
import { perform } from "./perform.ts";
import { isCancelled } from "./pre-action.ts";
import { refused, type Result } from "./result.ts";

export { broadcast, listen, type Verdict } from "./channel.ts";
export { finishWithdrawals, storeDeclaration, storeLine, withdrawDeclaration } from "./declare.ts";
export { changeHitPoints } from "./hit-points.ts";
export { onNews } from "./news.ts";
export { askForVerdict, playDeclared, type DeclaredPlay } from "./play-declared.ts";
export { playHere } from "./play-here.ts";
export type { Failure, Result } from "./result.ts";
export { checkTokenMove } from "./token-moves.ts";

/** By the command's text: the same command sent again before its answer is the same request. */
const inFlight = new Map<string, Promise<Result>>();

function tellLater(result: Result): void {
  announce("lateResult", result);
}

function ask(command: Command, mode: RollMode): Promise<Result> {
  const request = { id: foundry.utils.randomID(), command, mode };
  return new Promise((tell) => post(request, { tell, tellLater }));
}

/** With no narrator online, a roll that changes nothing is made here, and anything else is refused. */
async function rollAlone(command: Command, mode: RollMode): Promise<Result> {
  const fight = new WorldFight();
  const judgement = judge(fight, command, game.user);
  if (judgement.refusal || !judgement.plan.harmless) return refused(judgement.refusal ?? { reason: "no-narrator" });
  const origin = { id: foundry.utils.randomID(), sender: game.user.id, mode };
  try {
    return (await perform(fight, judgement.order, judgement.plan, origin)) ?? refused({ reason: "failed" });
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    findOutcome({ id: origin.id, command, mode }, { tellLater });
    return refused({ reason: "pending" });
  }
}

export async function send(payload: unknown, mode: RollMode = currentRollMode()): Promise<Result> {
  if (isNewerWorld()) return refused({ reason: "newer-world" });
  const command = validate(payload);
  if (isRefusal(command)) return refused(command);
  if (!isFit()) return refused({ reason: "offline" });
  const text = JSON.stringify(command);
  const earlier = inFlight.get(text);
  if (earlier) return earlier;
  if (isCancelled(command, game.user)) return refused({ reason: "cancelled" });
  const result = game.users.activeGM ? ask(structuredClone(command), mode) : rollAlone(command, mode);
  inFlight.set(text, result);
  return result.finally(() => inFlight.delete(text));
}

/** Why this user's commands are not being refereed, or null when they are. */
export function refereeStatus(): "offline" | "absent" | "slow" | null {
  if (!isFit()) return "offline";
  if (!game.users.activeGM) return "absent";
  return isKeptWaiting() || !(leadingTerm() || isNewerWorld()) ? "slow" : null;
}
