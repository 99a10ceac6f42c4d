// This tab's requests that have no result yet. Each is repeated to whichever tab leads, until it is answered or withdrawn.
import { cardOf } from "../data/card-data.ts";
import { broadcast, listen, type Outgoing } from "./channel.ts";
import { leadingTerm } from "./leader.ts";
import { isFit } from "./line.ts";
import { announce, onNews } from "./news.ts";
import { refused, resultOf, type Result } from "./result.ts";
import { unwrittenIn } from "./unwritten.ts";
import { stepOfRequest, withdraw } from "./withdrawals.ts";

const REPEAT_MS = 1500;
/** From here the user sees that the referee is slow. */
const SLOW_MS = 6000;
const WITHDRAW_MS = 35_000;
/** From here the sender is told that the outcome is not known yet. */
const PENDING_MS = 45_000;
/** In session storage: the requests that were open when the line broke. */
const OPEN_REQUESTS = "embate.requests";

export interface Follower {
  /** Called once, with a result or with `pending`. */
  tell?: (result: Result) => void;
  /** Called with the result, if `tell` could not give it. `isWithdrawn`: no referee has dealt with it. */
  tellLater(result: Result, isWithdrawn: boolean): void;
  /** True when there is no need to ask any more. */
  isObsolete?: () => boolean;
}

interface Entry extends Follower {
  request: Outgoing;
  since: number;
  /** `staying`: it could not be withdrawn, so only a referee can end it. */
  state: "open" | "withdrawing" | "staying";
  timer: ReturnType<typeof setInterval>;
}

const entries = new Map<string, Entry>();

function tellPending(entry: Entry): void {
  entry.tell?.(refused({ reason: "pending" }));
  entry.tell = undefined;
}

function close({ request, timer }: Entry): boolean {
  clearInterval(timer);
  const wasOpen = entries.delete(request.id);
  announce("status");
  return wasOpen;
}

function finish(entry: Entry, result: Result, isWithdrawn = false): void {
  if (!close(entry)) return;
  if (entry.tell) entry.tell(result);
  else entry.tellLater(result, isWithdrawn);
}

/** The card of a roll that this user made with no narrator online. */
function ownCardFor({ id }: Outgoing): string | undefined {
  const isIt = (message: ChatMessage.Implementation): boolean => cardOf(message)?.steps[0]?.id === id;
  return game.messages.contents.findLast((message) => message.isAuthor && isIt(message))?.id;
}

async function giveUp(entry: Entry, reason: "no-narrator" | "no-answer"): Promise<void> {
  entry.state = "withdrawing";
  try {
    const isWithdrawn = await withdraw(entry.request.id);
    const card = isWithdrawn && !game.user.isGM && ownCardFor(entry.request);
    if (isWithdrawn) finish(entry, card ? { ok: true, card } : refused({ reason }), true);
  } catch (error) {
    console.warn("Embate |", error);
  }
  entry.state = "staying";
}

function pursue(entry: Entry): void {
  if (!isFit()) return;
  const { request } = entry;
  const age = Date.now() - entry.since;
  const stored = stepOfRequest(game.user.id, request.id);
  const hasNarrator = Boolean(game.users.activeGM);
  if (age >= SLOW_MS) announce("status");
  if (age >= PENDING_MS) tellPending(entry);
  if (entry.state === "withdrawing") return;
  if (entry.isObsolete?.()) {
    if (age >= WITHDRAW_MS) close(entry);
  } else if (!stored && (!hasNarrator || age >= WITHDRAW_MS) && entry.state === "open") {
    void giveUp(entry, hasNarrator ? "no-answer" : "no-narrator");
  } else if (hasNarrator) {
    broadcast("request", { ...request, term: leadingTerm() ?? "", sent: Date.now() });
  } else if (stored && !unwrittenIn(stored.step).length) {
    finish(entry, resultOf(stored.card, stored.step));
  }
}

function keepForReload(): void {
  const requests = [...entries.values()].filter((entry) => !entry.isObsolete?.()).map(({ request }) => request);
  sessionStorage.setItem(OPEN_REQUESTS, JSON.stringify(requests));
}

function open(request: Outgoing, follower: Follower, since: number): Entry {
  const timer = setInterval(() => pursue(entry), REPEAT_MS);
  const entry: Entry = { ...follower, request, since, state: "open", timer };
  entries.set(request.id, entry);
  if (!isFit()) keepForReload();
  return entry;
}

export function post(request: Outgoing, follower: Follower): void {
  pursue(open(request, follower, Date.now()));
}

/** For a request that the leader sees happen, so that it is sent only if it stays unanswered. */
export function expectAnswer(request: Outgoing, follower: Follower): void {
  open(request, follower, Date.now());
}

/** For a request whose sender has been told `pending`. Unless it has a card, it is withdrawn. */
export function findOutcome(request: Outgoing, follower: Follower): void {
  pursue(open(request, follower, Date.now() - WITHDRAW_MS));
}

export function isKeptWaiting(): boolean {
  return [...entries.values()].some((entry) => Date.now() - entry.since >= SLOW_MS && !entry.isObsolete?.());
}

/** `followerOf` says who is told of a request from before the reload. */
export function startOutbox(followerOf: (request: Outgoing) => Follower): void {
  listen("answer", ({ id, to, term, result }) => {
    // After a break, the page that the reload brings finds out the result.
    const entry = to === game.user.id && isFit() && entries.get(id);
    // A tab that has lost the lead cannot refuse, because the request may have gone to the new leader too.
    if (entry && (result.ok || term === leadingTerm())) finish(entry, result);
  });
  listen("working", () => entries.forEach(pursue));
  Hooks.on("userConnected", () => {
    if (!game.users.activeGM) entries.forEach(pursue);
    announce("status");
  });
  onNews("lineBroke", () => {
    keepForReload();
    entries.forEach(tellPending);
  });
  const kept = JSON.parse(sessionStorage.getItem(OPEN_REQUESTS) ?? "[]") as Outgoing[];
  sessionStorage.removeItem(OPEN_REQUESTS);
  for (const request of kept) findOutcome(request, followerOf(request));
}
