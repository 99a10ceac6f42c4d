import { openChannel } from "./channel.ts";
import { takeRequests } from "./requests.ts";
import { latestStep } from "../world/card-index.ts";
import { listenForAnswers, reportActions } from "./send.ts";
import { followTokenMoves } from "./token-moves.ts";

export async function startReferee(): Promise<void> {
  openChannel();
  listenForAnswers();
  reportActions(latestStep()?.step.serial ?? 0);
  followTokenMoves();
  if (game.user.isGM) await takeRequests();
}
