// Where requests arrive. Every narrator's tab holds each one until it is answered, so that any of them can take over.
import { ROLL_MODES } from "../compat/roll-mode.ts";
import { isNewerWorld } from "../data/format.ts";
import { migrateWorld } from "../data/migrations/run.ts";
import { MIGRATIONS } from "../data/migrations/list.ts";
import type { Command } from "../rules/core/commands.ts";
import { isRefusal } from "../rules/core/plan.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import { isOneOf } from "../rules/core/vocabulary.ts";
import { broadcast, listen, refused, type Result } from "./channel.ts";
import type { TokenStep } from "../world/token-move.ts";
import { judge } from "../world/judge.ts";
import { checkOnLeader, claimLead, isLeading, releaseLead, watchLead } from "./leader.ts";
import { cardOfRequest, latestStep, refereedCard, waitingAttacks } from "../world/card-index.ts";
import { finishStep } from "./commit-step.ts";
import { perform } from "./perform.ts";
import type { Origin } from "./post-card.ts";
import { isCancelled } from "./pre-action.ts";
import { logError, queue } from "./queue.ts";
import { withinRate } from "./rate-limit.ts";
import { keepAllTime, settle, watchWorld } from "./upkeep.ts";
import { validate } from "./validate.ts";
import { WorldFight } from "../world/world-fight.ts";

export interface Request extends Origin {
  command: Command;
  /** For a token that has already moved. */
  walk?: TokenStep & {
    /** It has been put somewhere else since. */
    isStale(): boolean;
    putBack(): Promise<void>;
    /** Tells the leading tab of it again: no sender retries a walk. */
    remind(): void;
  };
}

const REMIND_MS = 1500;
/** After this long its sender has given up on a request, so it must not happen any more. */
const EXPIRY_MS = 30_000;
const REMEMBERED_ANSWERS = 1000;

const open = new Map<string, { request: Request; since: number }>();
const answered = new Map<string, Result>();
const refusalWatchers: ((request: Request, result: Result) => void)[] = [];
let isSteady = false;

function keyOf(sender: string, id: string): string {
  return `${sender}.${id}`;
}

function answer({ id, sender, walk }: Pick<Request, "id" | "sender" | "walk">, result: Result): void {
  broadcast("answer", { id, to: sender, result, walk: Boolean(walk) });
}

async function decide(request: Request, since: number): Promise<Result | null> {
  const { command, sender, id, walk } = request;
  const card = cardOfRequest(sender, id);
  if (card) return { ok: true, card };
  const user = game.users.get(sender);
  if (!user || Date.now() - since > EXPIRY_MS) return refused({ reason: "no-answer" });
  const fight = new WorldFight();
  const judgement = judge(fight, command, user, { walk: walk && { from: walk.from, to: walk.to, walked: true } });
  if (judgement.refusal) return refused(judgement.refusal);
  // The sender's own tab has already asked the hook.
  if ((walk || !user.isSelf) && isCancelled(command, user)) return refused({ reason: "cancelled" });
  return perform(fight, judgement.order, judgement.plan, request);
}

async function serve(key: string): Promise<void> {
  const { request, since = 0 } = open.get(key) ?? {};
  if (!request || !isSteady || !isLeading()) return;
  if (request.walk?.isStale()) return answer(request, refused({ reason: "cancelled" }));
  const result = await decide(request, since).catch((error: unknown) => {
    logError(error);
    return refused({ reason: "failed" });
  });
  if (!result) return;
  if (!result.ok) await request.walk?.putBack().catch(logError);
  // Attacks that this one has ended are part of its result. With none waiting, the answer need not wait either.
  const settled = settle().catch(logError);
  if (waitingAttacks().length) await settled;
  answer(request, result);
  await settled;
}

function schedule(key: string, { sender }: Request): void {
  queue.add(sender, () => serve(key));
}

/** Until it is answered or too old, a request keeps this tab checking that someone leads. */
function keepWatch(key: string): void {
  const { request, since = 0 } = open.get(key) ?? {};
  if (!request) return;
  if (!isLeading() && Date.now() - since > EXPIRY_MS) return void open.delete(key);
  void checkOnLeader();
  setTimeout(() => {
    if (open.has(key) && !isLeading()) request.walk?.remind();
    keepWatch(key);
  }, REMIND_MS);
}

/** A request that comes again is held once, and gets the answer that it got before. */
export function accept(request: Request): void {
  const key = keyOf(request.sender, request.id);
  const result = answered.get(key);
  if (result) return answer(request, result);
  if (open.has(key)) return;
  open.set(key, { request, since: Date.now() });
  if (isLeading()) schedule(key, request);
  keepWatch(key);
}

function receive(
  { id, command: payload, mode }: { id: unknown; command: unknown; mode: unknown },
  user: User.Implementation,
): void {
  if (typeof id !== "string" || !/^\w{16}$/.test(id)) return;
  const sender = user.id ?? "";
  const key = keyOf(sender, id);
  const isKnown = open.has(key) || answered.has(key) || cardOfRequest(sender, id);
  const command: Command | Refusal = isKnown || withinRate(user) ? validate(payload) : { reason: "too-fast" };
  if (!isRefusal(command)) accept({ id, sender, command, mode: isOneOf(ROLL_MODES, mode) ? mode : "gm" });
  else if (!isLeading()) void checkOnLeader();
  else if (!isKnown) answer({ id, sender }, refused(command));
}

function close({ id, to, result }: { id: string; to: string; result: Result }): void {
  const key = keyOf(to, id);
  const request = open.get(key)?.request;
  open.delete(key);
  answered.set(key, result);
  if (answered.size > REMEMBERED_ANSWERS) answered.delete(answered.keys().next().value ?? "");
  if (request && !result.ok) for (const watcher of refusalWatchers) watcher(request, result);
}

/** Brings the world up to date, finishes what the last leader left half done, then serves whatever is still open. */
async function takeOver(handover: Promise<void>): Promise<void> {
  await handover;
  if (isLeading()) await migrateWorld(MIGRATIONS).catch(logError);
  if (!isLeading()) return;
  isSteady = true;
  for (const [key, { request }] of open) schedule(key, request);
  const latest = latestStep();
  if (latest && refereedCard(latest.card) && !isNewerWorld()) await finishStep(latest.card, latest.step);
  await settle();
  if (!isNewerWorld()) await keepAllTime();
}

/** Tells a narrator's tab of each refusal, anyone's, so that it can offer to overrule. */
export function watchRefusals(watcher: (request: Request, result: Result) => void): void {
  refusalWatchers.push(watcher);
}

export async function takeRequests(): Promise<void> {
  listen("request", receive);
  listen("answer", close);
  watchWorld();
  watchLead({
    gained(handover) {
      isSteady = false;
      queue.addUrgent(() => takeOver(handover));
    },
    lost() {
      isSteady = false;
      queue.addUrgent(async () => {
        if (!isLeading()) releaseLead();
      });
    },
  });
  await claimLead();
}
