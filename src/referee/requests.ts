// Where requests arrive. Only the leader takes them: when the lead changes, their senders ask the new one.
import { ROLL_MODES } from "../compat/roll-mode.ts";
import { validate, type Command } from "../rules/core/commands.ts";
import { isRefusal } from "../rules/core/plan.ts";
import { OBJECTIONS, type Refusal } from "../rules/core/refusal.ts";
import { isOneOf } from "../rules/core/vocabulary.ts";
import { waitingAttacks } from "../world/card-index.ts";
import { judge } from "../world/judge.ts";
import type { PositionChange } from "../world/token-move.ts";
import { WorldFight } from "../world/world-fight.ts";
import { broadcast, listen } from "./channel.ts";
import { finishStep } from "./commit-step.ts";
import { checkOnLeader, isLeading, leadingTerm, workingTerm } from "./leader.ts";
import { catchUp, Interrupted, inTime } from "./line.ts";
import { announce } from "./news.ts";
import { perform } from "./perform.ts";
import type { Origin } from "./post-card.ts";
import { isCancelled } from "./pre-action.ts";
import { logError, queue, reportFailure } from "./queue.ts";
import { withinRate } from "./rate-limit.ts";
import { refused, resultOf, type Result } from "./result.ts";
import { settle } from "./upkeep.ts";
import { isWithdrawn, stepOfRequest } from "./withdrawals.ts";

/** A token move that has already been made. */
export interface MadeMove extends PositionChange {
  /** The token has been put somewhere else since. */
  isStale(): boolean;
  putBack(): Promise<void>;
}

export interface Request extends Origin {
  command: Command;
  move?: MadeMove;
  /** It was long on its way, so its withdrawal may be close behind. */
  isOld?: boolean;
}

/** By the sender's clock. A clock that is wrong costs only a round trip. */
const OLD_MS = 20_000;
const REMEMBERED_ANSWERS = 1000;

/** Both are by `keyOf`, and last for one term. */
const open = new Set<string>();
const answered = new Map<string, Result>();

function keyOf({ sender, id }: Pick<Origin, "sender" | "id">): string {
  return `${sender}.${id}`;
}

function answer(origin: Pick<Origin, "sender" | "id">, result: Result, request?: Request): void {
  if (!isLeading()) return;
  open.delete(keyOf(origin));
  answered.set(keyOf(origin), result);
  if (answered.size > REMEMBERED_ANSWERS) answered.delete(answered.keys().next().value ?? "");
  const asked = request && !result.ok ? { command: commandToOverrule(request), mode: request.mode } : undefined;
  broadcast("answer", { id: origin.id, to: origin.sender, term: leadingTerm(), result, asked });
}

function commandToOverrule({ command, move }: Request): Command {
  return move && command.do === "move" ? { ...command, position: move.to } : command;
}

/** Null when this tab has lost the lead. */
async function decide(request: Request): Promise<Result | null> {
  const { command, sender, move } = request;
  const user = game.users.get(sender);
  if (!user || isWithdrawn(request)) return refused({ reason: "no-answer" });
  const fight = new WorldFight();
  const judgement = judge(fight, command, user, { madeMove: move && { from: move.from, to: move.to, walked: true } });
  if (judgement.refusal) return refused(judgement.refusal);
  // The sender's own tab has already asked the hook.
  if ((move || !user.isSelf) && isCancelled(command, user)) return refused({ reason: "cancelled" });
  return perform(fight, judgement.order, judgement.plan, request);
}

/** An error is a refusal only if it came before the card. */
async function recover(request: Request, error: unknown): Promise<Result | null> {
  if (error instanceof Interrupted) throw error;
  logError(error);
  const stored = stepOfRequest(request.sender, request.id);
  return stored ? finishStep(stored.card, stored.step) : refused({ reason: "failed" });
}

async function serve(request: Request, term: string | undefined): Promise<void> {
  if (request.isOld && workingTerm() === term) await catchUp();
  if (workingTerm() !== term) return;
  const stored = stepOfRequest(request.sender, request.id);
  if (stored) return answer(request, resultOf(stored.card, stored.step));
  if (request.move?.isStale()) return answer(request, refused({ reason: "cancelled" }));
  const result = await decide(request).catch((error: unknown) => recover(request, error));
  if (!result || workingTerm() !== term) return;
  if (request.move && !result.card) await inTime(request.move.putBack().catch(logError));
  // Attacks that this one has ended are part of its result. With none waiting, the answer need not wait either.
  const settled = settle().catch(reportFailure);
  if (waitingAttacks().length) await settled;
  if (workingTerm() === term) answer(request, result, request);
  await settled;
}

/** A request that comes again is held once, and gets the answer that it got before. */
export function accept(request: Request): void {
  if (!isLeading()) return void checkOnLeader();
  const key = keyOf(request);
  const result = answered.get(key);
  if (result) return answer(request, result);
  if (open.has(key)) return;
  open.add(key);
  const term = leadingTerm();
  queue.add(request.sender, () => serve(request, term));
}

export function forgetRequests(): void {
  open.clear();
  answered.clear();
}

/** Reads the token move that a request stands for; undefined if it is not one that its sender could have made. */
type MoveReader = (command: Command, move: unknown, sender: User.Implementation) => MadeMove | undefined;

export function takeRequests(readMove: MoveReader): void {
  listen("request", ({ id, command: payload, mode, move: claimed, term, sent }, user) => {
    if (typeof id !== "string" || !/^\w{16}$/.test(id)) return;
    if (!isLeading()) return void checkOnLeader();
    // One meant for an earlier leader may have been refused by it.
    if (term !== undefined && term !== leadingTerm()) return;
    const origin = { id, sender: user.id ?? "" };
    const isKnown = open.has(keyOf(origin)) || answered.has(keyOf(origin)) || stepOfRequest(origin.sender, id);
    const command: Command | Refusal = isKnown || withinRate(user) ? validate(payload) : { reason: "too-fast" };
    const move = claimed && !isRefusal(command) ? readMove(command, claimed, user) : undefined;
    if (isRefusal(command) || (claimed && !move)) {
      const result = answered.get(keyOf(origin));
      if (result || !isKnown) answer(origin, result ?? refused(isRefusal(command) ? command : { reason: "cancelled" }));
      return;
    }
    const isOld = typeof sent === "number" && Date.now() - sent > OLD_MS;
    accept({ ...origin, command, move, isOld, mode: isOneOf(ROLL_MODES, mode) ? mode : "gm" });
  });
  listen("answer", ({ result, asked }) => {
    if (asked && !result.ok && isOneOf(OBJECTIONS, result.reason))
      announce("refusal", asked.command, { reason: result.reason, name: result.name }, asked.mode);
  });
}
