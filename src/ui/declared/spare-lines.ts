// A player's words whose action is gone. They wait on her user for the next action that she declares for that fighter.
import type { DeclaredCommand } from "../../data/declaration-data.ts";
import { actingIn, laneOf } from "../../world/declarations.ts";

export function ownLane(command: DeclaredCommand | undefined): string {
  return laneOf(game.user, actingIn(command));
}

function spareLines(): { lane: string; text: string }[] {
  return game.user.getFlag("embate", "spareLines") ?? [];
}

export function spareLine(lane: string): string {
  return spareLines().find((each) => each.lane === lane)?.text ?? "";
}

export async function keepSpareLine(lane: string, text: string): Promise<void> {
  const others = spareLines().filter((each) => each.lane !== lane);
  await game.user.setFlag("embate", "spareLines", text ? [...others, { lane, text }] : others);
}
