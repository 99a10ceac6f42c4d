// A token move is a Move: checked on the mover's client before it starts, and charged by the referee once it ends.
import { locate, tokenAt } from "../data/participants.ts";
import { usesBoard } from "../data/seats.ts";
import { isOn } from "../data/settings.ts";
import { positionOf, samePosition } from "../map/footprint.ts";
import { validate, type Command, type MoveCommand } from "../rules/core/commands.ts";
import type { Position } from "../rules/core/events.ts";
import { isRefusal } from "../rules/core/plan.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import { movesFreely } from "../world/free-moves.ts";
import { judge } from "../world/judge.ts";
import { WorldFight } from "../world/world-fight.ts";
import { broadcast, listen, type Outgoing } from "./channel.ts";
import { inTime, isFit } from "./line.ts";
import { announce } from "./news.ts";
import { expectAnswer, type Follower } from "./outbox.ts";
import { withinRate } from "./rate-limit.ts";
import { accept, type MadeMove } from "./requests.ts";
import type { Failure } from "./result.ts";
import { displace } from "./write-position.ts";

type Token = TokenDocument.Implementation;
type Movement = TokenDocument.MovementOperation;

/** Where each token's current drag began: one drag can arrive as several updates. */
const dragOrigins = new WeakMap<Token, Position>();
/** How often each token has been put somewhere, which cancels the moves that it made before. */
const displacements = new WeakMap<Token, number>();
/** Where each token was put, until it next moves. A move already on its way claims to start from the old place. */
const putAt = new WeakMap<Token, Position>();

function isOnFoot({ method, passed, pending }: Movement): boolean {
  const waypoints = [...passed.waypoints, ...pending.waypoints];
  return method !== "undo" && method !== "paste" && waypoints.some(({ action }) => action !== "displace");
}

function isCharged(token: Token, user: User.Implementation): boolean {
  const combatant = locate(token.uuid)?.combatant;
  const combat = combatant?.parent;
  if (!combat?.started || combatant?.token !== token || usesBoard(combat)) return false;
  return !movesFreely(combatant, user);
}

function refusalOfMove(token: Token, from: Position, to: Position, user: User.Implementation): Refusal | null {
  return judge(new WorldFight(), { do: "move", by: token.uuid }, user, { madeMove: { from, to, walked: true } })
    .refusal;
}

/** The mover's quick check of a whole planned movement. The narrators hear of a refusal, so that they can overrule it. */
export function checkTokenMove(token: Token, movement: Movement): Failure | null {
  const from = positionOf(movement.origin);
  const to = positionOf(movement.pending.waypoints.at(-1) ?? movement.destination);
  if (movement.chain.length || samePosition(from, to) || !isOnFoot(movement) || !isCharged(token, game.user))
    return null;
  if (!isFit()) return { reason: "offline" };
  if (!game.users.activeGM && !isOn("lenientMoves")) return { reason: "no-narrator" };
  const refusal = refusalOfMove(token, from, to, game.user);
  if (refusal) broadcast("stoppedMove", { token: token.uuid, to });
  return refusal;
}

/** A token and a position from the socket, if they are well formed and the token is the sender's. */
function readPlace(by: unknown, position: unknown, sender: User.Implementation): [Token, Position] | null {
  const command = validate({ do: "move", by, position });
  if (isRefusal(command) || command.do !== "move" || !command.position) return null;
  const token = tokenAt(command.by);
  return token?.actor?.testUserPermission(sender, "OWNER") ? [token, command.position] : null;
}

function onStoppedMove(message: { token: unknown; to: unknown }, sender: User.Implementation): void {
  const [token, to] = (withinRate(sender) && readPlace(message.token, message.to, sender)) || [];
  if (!token || !to) return;
  const refusal = refusalOfMove(token, positionOf(token._source), to, sender);
  if (refusal) announce("refusal", { do: "move", by: token.uuid, position: to }, refusal, "public");
}

function noteDisplacement(token: Token): void {
  displacements.set(token, (displacements.get(token) ?? 0) + 1);
}

function madeMove(token: Token, from: Position, to: Position): MadeMove {
  const displaced = displacements.get(token);
  return {
    from,
    to,
    walked: true,
    isStale: () => displacements.get(token) !== displaced || !tokenAt(token.uuid),
    putBack: () => displace(token, from),
  };
}

/** For a move that the leader did not see happen, and that the mover's tab reports. */
export function readMove(command: Command, move: unknown, sender: User.Implementation): MadeMove | undefined {
  if (command.do !== "move") return undefined;
  const claimed = Object(move) as Record<string, unknown>;
  const [token, from] = readPlace(command.by, claimed.from, sender) ?? [];
  const [, to] = readPlace(command.by, claimed.to, sender) ?? [];
  return token && from && to && !putAt.has(token) && isCharged(token, sender) ? madeMove(token, from, to) : undefined;
}

/** Tells the mover of a refusal. If no referee has dealt with the move, the mover's own tab puts the token back. */
export function moveFollower({ command, move }: Outgoing): Follower | undefined {
  const token = command.do === "move" && tokenAt(command.by);
  if (!token || !move) return undefined;
  const made = madeMove(token, move.from, move.to);
  return {
    isObsolete: () => made.isStale(),
    tellLater(result, isWithdrawn) {
      if (result.ok || (isWithdrawn && (isOn("lenientMoves") || made.isStale()))) return;
      announce("moveRefused", result);
      if (!isWithdrawn) return;
      // At once, so that the token's later moves do not each put it back too.
      noteDisplacement(token);
      inTime(made.putBack()).catch((error: unknown) => console.warn("Embate |", error));
    },
  };
}

function charge(id: string, token: Token, from: Position, to: Position, user: User.Implementation): void {
  const command: MoveCommand = { do: "move", by: token.uuid };
  const request: Outgoing = { id, command, mode: "public", move: { from, to } };
  const follower = user.isSelf && (game.users.activeGM || !isOn("lenientMoves")) && moveFollower(request);
  if (follower) expectAnswer(request, follower);
  if (game.user.isGM) accept({ ...request, sender: user.id ?? "", move: madeMove(token, from, to) });
}

function onMoved(token: Token, movement: Movement, _operation: unknown, user: User.Implementation): void {
  const origin = putAt.get(token) ?? positionOf(movement.origin);
  const to = positionOf(movement.destination);
  if (!isOnFoot(movement)) {
    putAt.set(token, to);
    return noteDisplacement(token);
  }
  if (!movement.chain.length || putAt.has(token)) dragOrigins.set(token, origin);
  putAt.delete(token);
  const from = dragOrigins.get(token) ?? origin;
  const hasEnded = movement.constrained || !movement.pending.waypoints.length;
  if (hasEnded && !samePosition(from, to) && isCharged(token, user)) charge(movement.id, token, from, to, user);
}

export function followTokenMoves(): void {
  Hooks.on("moveToken", onMoved);
  if (game.user.isGM) listen("stoppedMove", onStoppedMove);
}
