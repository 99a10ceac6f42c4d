// The leader plays, refuses or declines one declaration. Its card takes the declaration's id, so it happens once.
import { ROLL_MODES } from "../compat/roll-mode.ts";
import type { DeclarationState } from "../data/declaration-data.ts";
import { locate } from "../data/participants.ts";
import { OBJECTIONS, type Refusal } from "../rules/core/refusal.ts";
import { isOneOf } from "../rules/core/vocabulary.ts";
import {
  actingIn,
  BEGUN,
  commandOf,
  declarationAt,
  isLinePublic,
  isOnItsWayOut,
  openDeclarations,
  unmarkedDeclarations,
  unplayedDeclarations,
  type Declaration,
} from "../world/declarations.ts";
import { judgeDeclaration, waitsFor } from "../world/judge-declared.ts";
import { WorldFight } from "../world/world-fight.ts";
import type { Verdict } from "./channel.ts";
import { workingTerm } from "./leader.ts";
import { inTime } from "./line.ts";
import { perform } from "./perform.ts";
import { isCancelled } from "./pre-action.ts";
import { queue } from "./queue.ts";
import { refused, resultOf, type Result } from "./result.ts";
import { settle } from "./upkeep.ts";
import { isWithdrawn, stepOfRequest } from "./withdrawals.ts";
import { nextSerial } from "./write-step.ts";

type When = { combat: string; round: number; serial: number };
type Mark = { state: DeclarationState; reason?: string; word?: string } & Partial<When>;

/** One that was declared before its fight began belongs to that fight from here on. */
function now(declaration: Declaration): When {
  const joined = locate(actingIn(commandOf(declaration)))?.combatant?.parent;
  const combat = declaration.data.combat || (joined?.started && joined.id) || "";
  return { combat, round: game.combats.get(combat)?.round ?? 0, serial: nextSerial([]) };
}

/** One write, so that a refusal is never stored without what it holds back. */
async function mark(marks: [Declaration, Mark][]): Promise<void> {
  const updates = marks
    .filter(([each, { state }]) => game.messages.has(each.id) && (state === "played" || !isOnItsWayOut(each)))
    .map(([declaration, system]) => ({
      _id: declaration.id,
      system: { reason: "", ...system },
      ...(system.state === "played" && isLinePublic(declaration) && { whisper: [] }),
    }));
  if (!updates.length || !workingTerm()) return;
  await inTime(ChatMessage.implementation.updateDocuments(updates)).catch((error: unknown) => {
    // Its author has withdrawn it meanwhile.
    if (updates.some(({ _id }) => game.messages.has(_id))) throw error;
  });
}

async function refuse(declaration: Declaration, refusal: Refusal): Promise<Result> {
  const lane = openDeclarations(declaration.lane);
  const place = lane.findIndex(({ id }) => id === declaration.id);
  const rest = place < 0 ? [] : lane.slice(place + 1);
  const when = now(declaration);
  await mark([
    [declaration, { state: "refused", reason: refusal.reason, word: refusal.name ?? "", ...when }],
    ...rest.map((held): [Declaration, Mark] => [held, { state: "held", ...when }]),
  ]);
  return refused(refusal);
}

/** A refusal that is played after all lets the rest of its turn go on, unless she has declared another since. */
function released({ state, lane, data }: Declaration): [Declaration, Mark][] {
  if (state !== "refused" || openDeclarations(lane).length) return [];
  const isHeldByIt = (other: Declaration): boolean =>
    other.lane === lane && other.state === "held" && other.data.serial === data.serial;
  return unplayedDeclarations()
    .filter(isHeldByIt)
    .map((held) => [held, { state: "open" }]);
}

/** A combat, when it is a turn's end that is still to be made. Null when this tab has lost the lead. */
async function play(declaration: Declaration, overrule: boolean): Promise<Result | Combat.Implementation | null> {
  const { id, author, data } = declaration;
  const [fight, when] = [new WorldFight(), now(declaration)];
  const judgement = judgeDeclaration(fight, declaration);
  const { refusal, plan } = judgement;
  const isOverruled = overrule && plan && refusal && isOneOf(OBJECTIONS, refusal.reason);
  const waiting = waitsFor(judgement);
  if (waiting && !isOverruled) return refused({ reason: waiting });
  if (refusal && !isOverruled) return refuse(declaration, refusal);
  if ("endsTurnIn" in judgement) return judgement.endsTurnIn;
  const command = commandOf(declaration);
  if (!plan || !command || command.do === "endTurn") return null;
  if (isCancelled(command, author)) return refuse(declaration, { reason: "cancelled" });
  const order = isOverruled && "by" in command ? { ...command, ruling: { overrule: true } } : command;
  const origin = { id, sender: author.id ?? "", mode: isOneOf(ROLL_MODES, data.mode) ? data.mode : "gm" } as const;
  const result = await perform(fight, order, plan, origin);
  if (!result || !workingTerm()) return null;
  if (!result.ok && !result.card) return refuse(declaration, result as Refusal);
  await Promise.all([mark([[declaration, { state: "played", ...when }], ...released(declaration)]), settle()]);
  return result;
}

export async function markUnmarked(): Promise<void> {
  await mark(unmarkedDeclarations().map((declaration) => [declaration, { state: "played", ...now(declaration) }]));
}

async function decide({ declaration: id, verdict, word }: Verdict): Promise<Result | Combat.Implementation | null> {
  if (!workingTerm()) return null;
  await markUnmarked();
  const declaration = declarationAt(id);
  const sender = declaration?.author.id ?? "";
  if (!declaration || isWithdrawn({ sender, id })) return refused({ reason: "missing" });
  const stored = stepOfRequest(sender, id);
  if (verdict === "decline" && declaration.state === "played") return refused({ reason: "already-played" });
  if (declaration.state === "played") return stored ? resultOf(stored.card, stored.step) : { ok: true, card: id };
  if (verdict === "decline") {
    await mark([[declaration, { state: "declined", word, ...now(declaration) }]]);
    return { ok: true, card: id };
  }
  // Another narrator may have been ahead with a refusal, or have declined it.
  const isOutOfLine = verdict === "next" && openDeclarations(declaration.lane)[0]?.id !== id;
  if (isOutOfLine || declaration.state === "declined") return refused({ reason: "cancelled" });
  return play(declaration, verdict === "overrule");
}

function inQueue<T>(job: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    queue.add("declared", () => {
      const work = job();
      work.then(resolve, reject);
      return work.then();
    });
  });
}

/** The receipt goes in the write that moves the tracker, so the turn ends once, whatever breaks. */
async function endTurn(combat: Combat.Implementation, declaration: Declaration): Promise<Result> {
  const { id } = declaration;
  const when = now(declaration);
  const hook = Hooks.on("preUpdateCombat", (updated, changes) => {
    if (updated === combat && "turn" in changes) foundry.utils.setProperty(changes, "flags.embate.endedTurn", id);
  });
  await inTime(combat.nextTurn()).finally(() => Hooks.off("preUpdateCombat", hook));
  if (declarationAt(id)?.state !== "played") return refuse(declaration, { reason: "cancelled" });
  await mark([[declaration, { state: "played", ...when }]]);
  return { ok: true, card: id };
}

/** Its author may be withdrawing it at this moment, so it is marked as begun, and then decided again. */
async function begin(verdict: Verdict): Promise<Result | Combat.Implementation | null> {
  const id = verdict.declaration;
  const reason = declarationAt(id)?.data.reason ?? "";
  const note = async (text: string): Promise<void> => {
    const declaration = declarationAt(id);
    if (declaration) await mark([[declaration, { state: declaration.state, reason: text }]]);
  };
  await note(BEGUN);
  const outcome = await inQueue(() => decide(verdict));
  if (outcome && "ok" in outcome && declarationAt(id)?.data.reason === BEGUN)
    await note(reason === BEGUN ? "" : reason);
  return outcome;
}

/** Null when this tab has lost the lead. */
export async function settleDeclaration(verdict: Verdict): Promise<Result | null> {
  const first = await inQueue(() => decide(verdict));
  const outcome = !first || "ok" in first ? first : await begin(verdict);
  if (!outcome || "ok" in outcome) return outcome;
  const declaration = declarationAt(verdict.declaration);
  if (!declaration) return refused({ reason: "missing" });
  // Outside the queue, since it waits for the referee to play the next turn's start.
  return workingTerm() ? endTurn(outcome, declaration) : null;
}
