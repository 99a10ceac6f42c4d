import { isNewerWorld } from "../data/format.ts";
import { MIGRATIONS } from "../data/migrations/list.ts";
import { migrateWorld } from "../data/migrations/run.ts";
import { resumeClocks } from "../data/played-clock.ts";
import { openChannel } from "./channel.ts";
import { finishLatestStep } from "./commit-step.ts";
import { mergeAllHitPoints, watchHitPoints } from "./hit-points.ts";
import { keepReceipts } from "./keep-receipts.ts";
import { watchLateWrites } from "./late-writes.ts";
import { isLeading, releaseLead, startWork, watchLead } from "./leader.ts";
import { Interrupted, inTime, watchForSleep } from "./line.ts";
import { announce } from "./news.ts";
import { startOutbox } from "./outbox.ts";
import { takeVerdicts } from "./play-declared.ts";
import { logError, queue } from "./queue.ts";
import { reportSteps } from "./report-steps.ts";
import { forgetRequests, takeRequests } from "./requests.ts";
import { markUnmarked } from "./settle-declaration.ts";
import { followTokenMoves, moveFollower, readMove } from "./token-moves.ts";
import { keepAllTime, settle, watchWorld } from "./upkeep.ts";
import { watchWithdrawals } from "./withdrawals.ts";

export { watchLine } from "./line.ts";

async function migrate(): Promise<void> {
  try {
    await migrateWorld(MIGRATIONS, { wait: inTime, mayGoOn: isLeading });
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    logError(error);
  }
}

/** Before any request, a new leader brings the world up to date and finishes what the last one left half done. */
async function takeOver(handover: Promise<void>, isCurrent: () => boolean): Promise<void> {
  await handover;
  if (isCurrent()) await migrate();
  if (!isCurrent()) return;
  resumeClocks();
  startWork();
  if (isNewerWorld()) return;
  await finishLatestStep();
  for (const job of [mergeAllHitPoints, settle, keepAllTime, markUnmarked]) {
    queue.addUrgent(async () => {
      if (isCurrent()) await job();
    });
  }
}

export function startReferee(): void {
  openChannel();
  reportSteps();
  followTokenMoves();
  watchHitPoints();
  keepReceipts();
  if (game.user.isGM) {
    watchForSleep();
    watchWithdrawals();
    watchLateWrites();
    watchWorld();
    takeRequests(readMove);
    takeVerdicts();
  }
  watchLead({
    gained: (handover, isCurrent) => queue.addFirst(() => takeOver(handover, isCurrent)),
    lost(term) {
      forgetRequests();
      queue.addUrgent(async () => releaseLead(term));
    },
  });
  startOutbox((request) => moveFollower(request) ?? { tellLater: (result) => announce("lateResult", result) });
}
