// Moving a token is a Move: checked on the mover's client before it starts, and charged by the referee once it ends.
import { locate, tokenAt } from "../data/participants.ts";
import { usesBoard } from "../data/seats.ts";
import { isOn } from "../data/settings.ts";
import { positionOf, samePosition } from "../map/footprint.ts";
import type { MoveCommand } from "../rules/core/commands.ts";
import type { Position } from "../rules/core/events.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import { movesFreely } from "../world/free-moves.ts";
import { broadcast, listen } from "./channel.ts";
import { accept } from "./requests.ts";
import { judge } from "../world/judge.ts";
import { rememberWalk } from "./unanswered-moves.ts";
import { WorldFight } from "../world/world-fight.ts";
import { displace } from "./write-step.ts";

type Movement = TokenDocument.MovementOperation;

/** Where each token's current drag began: one drag can arrive as several updates. */
const dragOrigins = new WeakMap<TokenDocument.Implementation, Position>();
/** How often each token has been put somewhere, which voids the steps that it took before. */
const displacements = new WeakMap<TokenDocument.Implementation, number>();
/** Where each token was last put. A step already on its way by then claims to start from the old place. */
const putAt = new WeakMap<TokenDocument.Implementation, Position>();

function isWalk({ method, passed, pending }: Movement): boolean {
  const waypoints = [...passed.waypoints, ...pending.waypoints];
  return method !== "undo" && method !== "paste" && waypoints.some(({ action }) => action !== "displace");
}

function isCharged(token: TokenDocument.Implementation, user: User.Implementation): boolean {
  const combatant = locate(token.uuid)?.combatant;
  const combat = combatant?.parent;
  if (!combat?.started || combatant?.token !== token || usesBoard(combat)) return false;
  return !movesFreely(combatant, user);
}

/** The mover's quick check of a whole planned movement. With a refusal comes the command that would overrule it. */
export function checkWalk(
  token: TokenDocument.Implementation,
  movement: Movement,
): { refusal: Refusal; command: MoveCommand } | null {
  const from = positionOf(movement.origin);
  const to = positionOf(movement.pending.waypoints.at(-1) ?? movement.destination);
  if (movement.chain.length || samePosition(from, to) || !isWalk(movement) || !isCharged(token, game.user)) return null;
  const command: MoveCommand = { do: "move", by: token.uuid };
  const isUnrefereed = !game.users.activeGM && !isOn("lenientMoves");
  const refusal = isUnrefereed
    ? ({ reason: "no-narrator" } as const)
    : judge(new WorldFight(), command, game.user, { walk: { from, to, walked: true } }).refusal;
  return refusal && { refusal, command: { ...command, position: to } };
}

function charge(walk: { id: string; sender: string; token: string; from: Position; to: Position }): void {
  const { id, sender, from, to } = walk;
  const token = tokenAt(walk.token);
  if (!token) return;
  const displaced = displacements.get(token);
  const isStale = (): boolean => displacements.get(token) !== displaced || !tokenAt(walk.token);
  accept({
    id,
    sender,
    mode: "public",
    command: { do: "move", by: walk.token },
    walk: {
      from,
      to,
      walked: true,
      isStale,
      putBack: () => displace(token, from),
      remind: () => {
        if (!isStale()) broadcast("walk", walk);
      },
    },
  });
}

function onMoved(
  token: TokenDocument.Implementation,
  movement: Movement,
  _operation: object,
  user: User.Implementation,
): void {
  const [origin, to] = [putAt.get(token) ?? positionOf(movement.origin), positionOf(movement.destination)];
  if (!isWalk(movement)) {
    putAt.set(token, to);
    return void displacements.set(token, (displacements.get(token) ?? 0) + 1);
  }
  if (!movement.chain.length || putAt.has(token)) dragOrigins.set(token, origin);
  putAt.delete(token);
  const from = dragOrigins.get(token) ?? origin;
  const hasEnded = movement.constrained || !movement.pending.waypoints.length;
  if (!hasEnded || samePosition(from, to) || !isCharged(token, user)) return;
  const walk = { id: movement.id, sender: user.id ?? "", token: token.uuid, from, to };
  if (game.user.isGM) charge(walk);
  else if (user.isSelf) rememberWalk(walk);
}

export function followTokenMoves(): void {
  Hooks.on("moveToken", onMoved);
  if (game.user.isGM) listen("walk", charge);
}
