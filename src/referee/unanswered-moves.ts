// A player's steps that no referee has answered yet. If the last narrator leaves first, they never happened.
import { tokenAt } from "../data/participants.ts";
import { isOn } from "../data/settings.ts";
import type { Position } from "../rules/core/events.ts";
import { listen } from "./channel.ts";
import { cardOfRequest } from "../world/card-index.ts";
import { groupBy } from "./write-data.ts";
import { displace } from "./write-step.ts";

/** By the movement's id, oldest first. */
const unanswered = new Map<string, { id: string; token: string; from: Position }>();

export function rememberWalk(walk: { id: string; token: string; from: Position }): void {
  if (game.users.activeGM) unanswered.set(walk.id, walk);
}

export function takeBackOrphanedWalks(onTakenBack: () => void): void {
  listen("answer", ({ id }) => unanswered.delete(id));
  Hooks.on("userConnected", () => {
    if (game.users.activeGM) return;
    const orphans = [...unanswered.values()].filter(({ id }) => !cardOfRequest(game.user.id, id));
    unanswered.clear();
    if (!orphans.length || isOn("lenientMoves")) return;
    for (const [token, [first]] of groupBy(orphans, (walk) => tokenAt(walk.token))) {
      if (first) void displace(token, first.from);
    }
    onTakenBack();
  });
}
