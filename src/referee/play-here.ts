import type { Command } from "../rules/core/commands.ts";
import { judge } from "../world/judge.ts";
import type { WorldFight } from "../world/world-fight.ts";
import { workingTerm } from "./leader.ts";
import { perform } from "./perform.ts";
import { queue } from "./queue.ts";
import { refused, type Result } from "./result.ts";

async function play(command: Command, fight: WorldFight): Promise<Result | null> {
  if (!workingTerm()) return null;
  const judgement = judge(fight, command, game.user);
  if (judgement.refusal) return refused(judgement.refusal);
  const origin = { id: foundry.utils.randomID(), sender: game.user.id, mode: "self" } as const;
  return perform(fight, judgement.order, judgement.plan, origin);
}

/**
 * For the self-check: plays a command on this tab, privately. `around` runs in the referee's queue and supplies the
 * fight, so that nobody else's action meets what it sets up. Null when this tab is not the referee.
 */
export function playHere(
  command: Command,
  around: (play: (fight: WorldFight) => Promise<Result | null>) => Promise<Result | null>,
): Promise<Result | null> {
  return new Promise((resolve, reject) => {
    queue.add(game.user.id, () => around((fight) => play(command, fight)).then(resolve, reject));
  });
}
