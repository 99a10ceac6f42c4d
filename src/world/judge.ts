// From a user's command to a plan, or a refusal. It only reads, so the referee and every button share it.
import { isNewerWorld } from "../data/format.ts";
import { positionOf } from "../map/footprint.ts";
import type { Command, Order } from "../rules/core/commands.ts";
import { isRefusal, type Plan } from "../rules/core/plan.ts";
import { planOrder, refusalOf } from "../rules/core/play.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import { withFighterIds } from "./meant-fighters.ts";
import { permissionObstacle } from "./permission.ts";
import { tokenMoveOf, type PositionChange } from "./token-move.ts";
import type { WorldFight } from "./world-fight.ts";

export type Judgement = { refusal: null; order: Order; plan: Plan } | { refusal: Refusal; plan?: Plan };

interface Circumstance {
  /** Set when the command stands for a token move that a user has already made. */
  madeMove?: PositionChange;
  /** For a button whose target or destination is still to be chosen. */
  asIfAimed?: boolean;
}

function orderFor(fight: WorldFight, command: Command, madeMove: PositionChange | undefined): Order | Refusal {
  if (command.do !== "move") return command;
  const mover = fight.fighter(command.by);
  const token = fight.participant(command.by)?.token;
  const to = madeMove?.to ?? command.position;
  if (!to) return command;
  if (!mover || !token) return { reason: "missing" };
  const step = madeMove ?? { from: positionOf(token._source), to, walked: false };
  return { ...command, tokenMove: tokenMoveOf(fight, mover, token, step) };
}

export function judge(
  fight: WorldFight,
  command: Command,
  user: User.Implementation,
  { madeMove, asIfAimed }: Circumstance = {},
): Judgement {
  const obstacle = isNewerWorld() ? "newer-world" : permissionObstacle(fight, command, user);
  const meant = obstacle ? { reason: obstacle } : withFighterIds(fight, command);
  const order = isRefusal(meant) ? meant : orderFor(fight, meant, madeMove);
  if (isRefusal(order)) return { refusal: order };
  const plan = planOrder(fight, order, asIfAimed);
  if (isRefusal(plan)) return { refusal: plan };
  const refusal = refusalOf(order, plan);
  return refusal ? { refusal, plan } : { refusal: null, order, plan };
}
