// Which tab referees. A narrator's tab claims the lead by writing a numbered term to its user. The highest number
// leads for as long as that user is online, and a term that has been lost is never used again.
import { isNewerWorld } from "../data/format.ts";
import { broadcast, listen } from "./channel.ts";
import { catchUp, inTime, Interrupted, isFit, pause } from "./line.ts";
import { announce, onNews } from "./news.ts";

/** How long a new leader waits for the old one's last writes: this plus one round trip, up to the longest. */
const HANDOVER_MS = 2000;
const LONGEST_HANDOVER_MS = 5000;
/** A leader that leaves a ping unanswered for this long plus two round trips is taken to be gone. */
const SILENCE_MS = 3000;
/** In session storage: the term that this browser tab held when its line broke. */
const BROKEN_TERM = "embate.term";

let ownTerm: string | undefined;
let claimedAt = 0;
let steadyTerm: string | undefined;
/** Terms whose tabs are known to have stopped writing. */
const ended = new Set<string>();
let onEnded: (() => void) | undefined;
let signsOfLife = 0;
let check: Promise<void> | undefined;

function claimNumber(user: User.Implementation | undefined): number {
  return user?.getFlag("embate", "claim") ?? 0;
}

function lastClaimant(): User.Implementation | undefined {
  const narrators = game.users.filter((user) => user.isGM);
  return narrators.sort((a, b) => claimNumber(b) - claimNumber(a) || (a.id < b.id ? -1 : 1))[0];
}

export function leadingTerm(): string | undefined {
  const user = lastClaimant();
  return user?.active ? user.getFlag("embate", "tab") : undefined;
}

export function isLeading(): boolean {
  return ownTerm !== undefined && leadingTerm() === ownTerm && isFit();
}

/** This tab's term, once the handover is over and for as long as it leads. Only then may it store steps. */
export function workingTerm(): string | undefined {
  return isLeading() && steadyTerm === ownTerm ? ownTerm : undefined;
}

export function startWork(): void {
  steadyTerm = ownTerm;
  if (ownTerm) broadcast("working", { term: ownTerm });
}

function mayClaim(): boolean {
  return game.user.isGM && isFit() && !isLeading() && !isNewerWorld();
}

/** An interrupted claim or check needs no handling: the next request starts another. */
function ignoreInterruption(error: unknown): void {
  if (!(error instanceof Interrupted)) console.error("Embate |", error);
}

async function claimLead(): Promise<void> {
  if (!mayClaim()) return;
  ownTerm = foundry.utils.randomID();
  claimedAt = Date.now();
  const embate = { tab: ownTerm, claim: claimNumber(lastClaimant()) + 1 };
  await inTime(game.user.update({ flags: { embate } }));
}

async function takeLeadIfSilent(): Promise<void> {
  const [term, signsBefore] = [leadingTerm(), signsOfLife];
  const isSilent = (): boolean => signsOfLife === signsBefore && leadingTerm() === term && mayClaim();
  broadcast("ping", {});
  await pause(SILENCE_MS);
  // A ping and its answer cross the line four times, and the slow line may be this tab's own.
  if (isSilent()) await catchUp();
  if (isSilent()) await catchUp();
  if (!isSilent()) return;
  if (term) ended.add(term);
  await claimLead();
}

function oneCheckAtATime(work: () => Promise<void>): Promise<void> {
  return (check ??= work()
    .catch(ignoreInterruption)
    .finally(() => (check = undefined)));
}

/** Foundry does not report a tab that sleeps, or one of a user's two that closes. So the others ask when there is work. */
export async function checkOnLeader(): Promise<void> {
  if (mayClaim()) await oneCheckAtATime(takeLeadIfSilent);
}

/** After a write that was never confirmed. A new term starts by finding out what has been stored. */
export function giveUpTerm(): void {
  if (!isLeading()) return;
  ownTerm = undefined;
  void checkOnLeader();
}

export function releaseLead(term: string): void {
  broadcast("released", { term });
}

async function handoverFrom(previous: string | undefined): Promise<void> {
  if (!previous || ended.has(previous)) return;
  await new Promise<void>((resolve) => {
    onEnded = () => ended.has(previous) && resolve();
    setTimeout(resolve, Math.min(HANDOVER_MS + Date.now() - claimedAt, LONGEST_HANDOVER_MS));
  });
}

interface Watchers {
  /** `handover` settles when the old leader has finished, or has had time to. */
  gained: (handover: Promise<void>, isCurrent: () => boolean) => void;
  lost: (term: string) => void;
}

function followClaims({ gained, lost }: Watchers): void {
  let term = leadingTerm();
  let held: string | undefined;
  const review = (): void => {
    const previous = term;
    term = leadingTerm();
    if (term === previous) return;
    if (held) {
      if (ownTerm === held) ownTerm = undefined;
      lost(held);
    }
    const own = (held = isLeading() ? term : undefined);
    if (own) gained(handoverFrom(previous), () => isLeading() && ownTerm === own);
    else if (!term && game.user.isActiveGM) claimLead().catch(ignoreInterruption);
    announce("status");
  };
  Hooks.on("updateUser", review);
  Hooks.on("userConnected", review);
  onNews("lineBroke", () => {
    // The socket would send the rest of a step's writes on reconnecting, over whatever has happened since.
    if (held) game.socket.sendBuffer.length = 0;
    if (game.user.isGM) sessionStorage.setItem(BROKEN_TERM, ownTerm ?? "");
  });
}

/** The active narrator's newest tab leads. One that is back from a break leaves the lead with another narrator. */
function claimOnOpening(): void {
  const brokenTerm = sessionStorage.getItem(BROKEN_TERM);
  sessionStorage.removeItem(BROKEN_TERM);
  if (brokenTerm) ended.add(brokenTerm);
  const isFree = !leadingTerm() || lastClaimant()?.isSelf;
  if (isFree || (game.user.isActiveGM && brokenTerm === null)) void oneCheckAtATime(claimLead);
  else if (brokenTerm !== null) void checkOnLeader();
}

export function watchLead(watchers: Watchers): void {
  followClaims(watchers);
  if (!game.user.isGM) return;
  listen("released", ({ term }) => {
    ended.add(term);
    onEnded?.();
  });
  listen("ping", () => {
    if (ownTerm && isLeading()) broadcast("pong", { term: ownTerm });
  });
  listen("pong", ({ term }) => {
    if (term === leadingTerm()) signsOfLife++;
  });
  claimOnOpening();
}
