// From a user's command to a plan, or a refusal. It only reads, so the referee and every button share it.
import { isNewerWorld } from "../data/format.ts";
import { isOn } from "../data/settings.ts";
import { positionOf } from "../map/footprint.ts";
import type { Command, Order } from "../rules/core/commands.ts";
import { isRefusal, type Plan } from "../rules/core/plan.ts";
import { planOrder, refusalOf } from "../rules/core/play.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import { journeyOf, type TokenStep } from "./token-move.ts";
import { permissionObstacle } from "./permission.ts";
import type { WorldFight } from "./world-fight.ts";

export type Judgement = { refusal: null; order: Order; plan: Plan } | { refusal: Refusal; plan?: Plan };

interface Circumstance {
  /** The token's step, when the command stands for one that a user has made on the map. */
  walk?: TokenStep;
  /** For a button whose target or destination is still to be chosen. */
  asIfAimed?: boolean;
}

/** A command may name a token or a combatant; the rules know each fighter by one id. */
function withFighterIds(fight: WorldFight, command: Command): Command {
  const idOf = (uuid: string): string => fight.participant(uuid)?.id ?? uuid;
  const named: { by?: string; attacker?: string; target?: string; targets?: string[] } & Command = { ...command };
  for (const field of ["by", "attacker", "target"] as const) if (named[field]) named[field] = idOf(named[field]);
  if (named.targets) named.targets = [...new Set(named.targets.map(idOf))];
  return named;
}

function orderFor(fight: WorldFight, command: Command, walk: TokenStep | undefined): Order | Refusal {
  if (command.do !== "move") return command;
  const mover = fight.fighter(command.by);
  const token = fight.participant(command.by)?.token;
  const to = walk?.to ?? command.position;
  if (!to) return command;
  if (!mover || !token) return { reason: "missing" };
  const journey = journeyOf(fight, mover, token, walk ?? { from: positionOf(token._source), to, walked: false });
  return { do: "stride", by: command.by, ruling: command.ruling, journey, lenient: isOn("lenientMoves") };
}

export function judge(
  fight: WorldFight,
  command: Command,
  user: User.Implementation,
  { walk, asIfAimed }: Circumstance = {},
): Judgement {
  const obstacle = isNewerWorld() ? "newer-world" : permissionObstacle(fight, command, user);
  const order = obstacle ? { reason: obstacle } : orderFor(fight, withFighterIds(fight, command), walk);
  if (isRefusal(order)) return { refusal: order };
  const plan = planOrder(fight, order, asIfAimed);
  if (isRefusal(plan)) return { refusal: plan };
  const refusal = refusalOf(order, plan);
  return refusal ? { refusal, plan } : { refusal: null, order, plan };
}
