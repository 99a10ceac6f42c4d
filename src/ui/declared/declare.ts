// While no narrator is online, a button declares its action in place of sending it.
import { DECLARATION_LIMITS, validateDeclared, type Declared } from "../../data/declaration-data.ts";
import { positionOf } from "../../map/footprint.ts";
import { storeDeclaration, storeLine, withdrawDeclaration, type Failure, type Result } from "../../referee/send.ts";
import type { Command } from "../../rules/core/commands.ts";
import { isRefusal } from "../../rules/core/plan.ts";
import { declaredFight } from "../../world/declared-fight.ts";
import {
  actingIn,
  commandOf,
  declarationAt,
  declaredByOwners,
  laneOf,
  openDeclarations,
  type Declaration,
} from "../../world/declarations.ts";
import { judgeDeclared } from "../../world/judge-declared.ts";
import { judge } from "../../world/judge.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { act } from "../act.ts";
import { t } from "../i18n.ts";
import { notify, notifyRefusal } from "../notices.ts";
import { keepSpareLine, ownLane, spareLine } from "./spare-lines.ts";
import { isDeclaring, standingRefusal } from "./outlook.ts";

let latest: Promise<unknown> = Promise.resolve();
let onDeclared: (() => void) | undefined;

/** Each is judged after those before it, so it waits until they are stored. */
export function inOrder<T>(work: () => T | Promise<T>): Promise<T> {
  const result = latest.then(work);
  latest = result.catch(() => null);
  return result;
}

function told(result: Result): Result {
  if (!result.ok) notifyRefusal(result);
  return result;
}

function refuse(failure: Failure): Result {
  return told({ ok: false, ...failure });
}

export function whenDeclared(listener: () => void): void {
  onDeclared = listener;
}

/** For a macro. The game's objections are left for the moment when it is played. */
export function declare(command: unknown, line: unknown = ""): Promise<Result> {
  const declared = validateDeclared(command);
  if (isRefusal(declared)) return Promise.resolve(refuse(declared));
  if (typeof line !== "string" || line.length > DECLARATION_LIMITS.line)
    return Promise.resolve(refuse({ reason: "malformed", name: "line" }));
  const copy = structuredClone(declared);
  return inOrder(async () => {
    const { refusal, plan } = judgeDeclared(declaredFight(copy, game.user), copy, game.user);
    return refusal && !plan ? refuse(refusal) : told(await storeDeclaration(copy, line));
  });
}

/** For a button, which refuses what cannot come right. `replaced` is withdrawn once this one is stored. */
async function store(declared: Declared, replaced?: Declaration): Promise<Result> {
  const fight = declaredFight(declared, game.user, replaced?.state === "open" ? replaced.id : undefined);
  const refusal = standingRefusal(fight, declared.command, judgeDeclared(fight, declared, game.user));
  if (refusal) return refuse(refusal);
  const lane = ownLane(declared.command);
  const spare = spareLine(lane);
  const result = told(await storeDeclaration(declared, joinLines(spare, replaced?.data.line)));
  if (!result.ok) return result;
  if (replaced) await replace(replaced, result.card);
  if (spare) await keepSpareLine(lane, "");
  onDeclared?.();
  return result;
}

/** If a narrator has played the old one meanwhile, the new one goes, or the action would happen twice. */
async function replace(old: Declaration, id: string): Promise<void> {
  const result = told(await withdrawDeclaration(old));
  const copy = !result.ok && result.reason === "already-played" && declarationAt(id);
  if (copy) await withdrawDeclaration(copy);
}

function joinLines(...lines: (string | undefined)[]): string {
  return lines.filter(Boolean).join("\n");
}

/** What every button does. A roll that changes nothing needs no narrator, and is made at once. */
export function actOrDeclare(command: Command): Promise<Result> {
  if (!isDeclaring() || judge(new WorldFight(), command, game.user).plan?.harmless) return act(command);
  const declared = validateDeclared(command);
  return isRefusal(declared) ? Promise.resolve(refuse(declared)) : inOrder(() => store(declared));
}

function lastDeclaredFor(by: string): Declaration | undefined {
  return openDeclarations(laneOf(game.user, by)).at(-1);
}

/** The token stays where it is, so a second drag takes the first one's place, and a key's step is added to it. */
export function declareDrag(token: TokenDocument.Implementation, movement: TokenDocument.MovementOperation): void {
  const path = [...movement.passed.waypoints, ...movement.pending.waypoints].map(positionOf);
  const isStep = movement.method === "keyboard";
  const command = { do: "move", by: token.uuid } as const;
  void inOrder(() => {
    const last = lastDeclaredFor(token.uuid);
    const earlier = last && !isRefusal(last.declared) ? last.declared.path : [];
    const start = declaredFight({ command, path }, game.user).footprint(token);
    const [dx, dy] = [start.x - token._source.x, start.y - token._source.y];
    const steps = path.map((stop) => ({ ...stop, x: stop.x + dx, y: stop.y + dy }));
    const declared = validateDeclared(command, isStep ? [...earlier, ...steps] : path);
    return isRefusal(declared) ? refuse(declared) : store(declared, earlier.length ? last : undefined);
  });
}

async function storeEndTurn(by: string): Promise<void> {
  const last = declaredByOwners(by).map(commandOf).at(-1);
  if (last?.do === "endTurn") return notify("info", t("EMBATE.Declared.endedAlready"));
  // An actor with two turns has been declaring for either, which need not be the one that the tracker is on.
  await store({ command: { do: "endTurn", by: actingIn(last) || by }, path: [] });
}

export async function declareEndTurn(by: string): Promise<void> {
  await inOrder(() => storeEndTurn(by));
}

/** Ending a turn for real would leave what was declared for it until the next round. Tells whether it was declared. */
export function declareEndTurnIfNeeded({ combatant }: Combat.Implementation): Promise<boolean> {
  return inOrder(async () => {
    if (!combatant || !declaredByOwners(combatant.uuid).length) return false;
    await storeEndTurn(combatant.uuid);
    return true;
  });
}

/** One that was refused or held back goes to the end of the list. */
export async function declareAgain(declaration: Declaration): Promise<void> {
  const { declared } = declaration;
  if (!isRefusal(declared)) await inOrder(() => store(declared, declaration));
}

/** For words that have lost their action. */
export async function setLineAside(lane: string, line: string): Promise<void> {
  await keepSpareLine(lane, joinLines(spareLine(lane), line));
  notify("info", t("EMBATE.Declared.lineKept"));
}

/** Its line passes to the next of its turn, or to the next that she declares, so that no text is lost with it. */
export async function withdraw(id: string, heir: Declaration | undefined): Promise<void> {
  await inOrder(async () => {
    const declaration = declarationAt(id);
    if (!declaration) return;
    const { data, state } = declaration;
    const { line } = data;
    if (!told(await withdrawDeclaration(declaration)).ok || !line) return;
    const successor = heir && declarationAt(heir.id);
    if (successor) told(await storeLine(successor, joinLines(line, successor.data.line)));
    else if (state === "open") await setLineAside(ownLane(commandOf(declaration)), line);
  });
}
