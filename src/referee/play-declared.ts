// Any narrator's tab asks the leader to settle declarations, one at a time.
import { isNewerWorld } from "../data/format.ts";
import { isOn } from "../data/settings.ts";
import { commandOf, declarationAt, nextInTurn, openDeclarations, unmarkedDeclarations } from "../world/declarations.ts";
import { nextDeclaration } from "../world/judge-declared.ts";
import { broadcast, listen, type Verdict } from "./channel.ts";
import { checkOnLeader, isLeading, leadingTerm, workingTerm } from "./leader.ts";
import { Interrupted, isFit } from "./line.ts";
import { queue } from "./queue.ts";
import { refused, type Failure, type Result } from "./result.ts";
import { markUnmarked, settleDeclaration } from "./settle-declaration.ts";

const REPEAT_MS = 1500;
const PENDING_MS = 45_000;

export type DeclaredPlay = {
  /** The cards of the actions that were played. */
  cards: string[];
  /** How many could no longer be done, and how many wait for their fighter's turn or her Defend. */
  refused: number;
  waiting: number;
} & ({ ok: true } | ({ ok: false } & Failure));

/** This tab's questions that have no answer yet. */
const asking = new Map<string, (result: Result) => void>();
/** On the leader: by question, so that one that is repeated is settled once. */
const settled = new Map<string, Promise<Result | null>>();
/** A turn's end is finished outside the referee's queue, and the next declaration must not start before it. */
let latest: Promise<unknown> = Promise.resolve();

export function askForVerdict(verdict: Omit<Verdict, "id">): Promise<Result> {
  if (!game.user.isGM) return Promise.resolve(refused({ reason: "narrator-only" }));
  if (isNewerWorld()) return Promise.resolve(refused({ reason: "newer-world" }));
  if (!isFit()) return Promise.resolve(refused({ reason: "offline" }));
  const [id, since] = [foundry.utils.randomID(), Date.now()];
  return new Promise((resolve) => {
    const finish = (result: Result): void => {
      clearInterval(timer);
      asking.delete(id);
      resolve(result);
    };
    const ask = (): void => {
      if (!isFit() || Date.now() - since > PENDING_MS) finish(refused({ reason: "pending" }));
      else broadcast("verdict", { ...verdict, id });
    };
    const timer = setInterval(ask, REPEAT_MS);
    asking.set(id, finish);
    ask();
  });
}

async function settleInTurn(verdict: Verdict): Promise<Result | null> {
  const work = latest.then(() => settleDeclaration(verdict));
  latest = work.catch(() => null);
  // The queue has reported the error. After an interruption, the repeated question goes to the next term.
  return work.catch((error: unknown) => (error instanceof Interrupted ? null : refused({ reason: "failed" })));
}

async function onVerdict(verdict: Verdict): Promise<void> {
  if (!isLeading()) return checkOnLeader();
  const term = leadingTerm();
  const work = settled.get(verdict.id) ?? settleInTurn(verdict);
  settled.set(verdict.id, work);
  const result = await work;
  if (result && workingTerm() === term) broadcast("settled", { id: verdict.id, result });
  if (result) setTimeout(() => settled.delete(verdict.id), PENDING_MS * 2);
  else settled.delete(verdict.id);
}

/** Plays all whose time has come, oldest first. One that is played can bring the time of others. */
export async function playDeclared(): Promise<DeclaredPlay> {
  const play = { cards: [] as string[], refused: 0 };
  const ended = (): Omit<DeclaredPlay, "ok"> => ({ ...play, waiting: openDeclarations().length });
  if (!game.user.isGM) return { ...ended(), ok: false, reason: "narrator-only" };
  const tried = new Set<string>();
  for (let next; (next = nextDeclaration(tried));) {
    tried.add(next.id);
    const result = await askForVerdict({ declaration: next.id, verdict: "next" });
    if (result.card && result.card !== next.id) play.cards.push(result.card);
    if (declarationAt(next.id)?.state === "refused") play.refused++;
    else if (!result.ok && ["pending", "offline", "newer-world", "failed"].includes(result.reason))
      return { ...ended(), ...result };
  }
  return { ...ended(), ok: true };
}

/** The world option: the leader plays each declaration as soon as its time comes. */
function playByItself(): void {
  let [isPlaying, hasChanged] = [false, false];
  const review = async (): Promise<void> => {
    hasChanged = true;
    if (isPlaying) return;
    isPlaying = true;
    try {
      while (hasChanged && workingTerm() && isOn("playDeclared")) {
        hasChanged = false;
        await playDeclared();
      }
    } finally {
      isPlaying = false;
    }
  };
  const soon = (): void => {
    // After the other hooks, so that the referee has queued the start of a new turn first.
    if (isOn("playDeclared") && openDeclarations().length) setTimeout(() => void review());
  };
  listen("working", soon);
  listen("played", soon);
  for (const name of ["ChatMessage", "Combat", "Setting"] as const)
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${name}`, soon);
}

/** A narrator who ends a turn by hand has played its declared end too, which would otherwise end the next one. */
function countEndsByHand(): void {
  Hooks.on("preUpdateCombat", (combat, changes, { direction }) => {
    const next = direction === 1 && nextInTurn(combat);
    if (next && commandOf(next)?.do === "endTurn")
      foundry.utils.setProperty(changes, "flags.embate.endedTurn", next.id);
  });
  Hooks.on("updateCombat", () => {
    if (workingTerm() && unmarkedDeclarations().length) queue.addUrgent(markUnmarked);
  });
}

export function takeVerdicts(): void {
  countEndsByHand();
  listen("verdict", (verdict) => void onVerdict(verdict));
  listen("settled", ({ id, result }) => asking.get(id)?.(result));
  playByItself();
}
