import { eventsOf, type Step } from "../data/card-data.ts";
import { locate, tokenAt } from "../data/participants.ts";
import { positionOf, samePosition } from "../map/footprint.ts";
import { isChange, type Change, type GameEvent, type Position } from "../rules/core/events.ts";
import { isUndone } from "../rules/core/history.ts";
import { latestStep } from "../world/card-index.ts";
import { inTime } from "./line.ts";
import { groupBy, receiptOf, receiptsOn, writeData } from "./write-data.ts";
import { showDown, writeStatus, writeTimedEffect } from "./write-effects.ts";

/** Puts a token somewhere, past any wall, without it counting as a Move. */
export async function displace(token: TokenDocument.Implementation, position: Position): Promise<void> {
  await token.move({ ...positionOf(position), action: "displace" });
}

function writePositions(changes: Change[]): Promise<void>[] {
  const steps = changes.filter((change) => change.type === "position").filter(({ walked }) => !walked);
  return [...groupBy(steps, ({ token }) => tokenAt(token))].map(async ([token, own]) => {
    // A token that has been moved elsewhere since stays there.
    const end = own.reduce((here, { from, to }) => (samePosition(here, from) ? to : here), positionOf(token._source));
    if (!samePosition(end, token._source)) await displace(token, end);
  });
}

function writeStates(changes: Change[], undoing: boolean): Promise<void>[] {
  return [...groupBy(changes, ({ who }) => locate(who)?.actor)].map(async ([actor, own]) => {
    for (const change of own) {
      if (change.type === "status") await writeStatus(actor, change.status, change.on, undoing);
      if (change.type === "effect") await writeTimedEffect(actor, change.effect, change.on, undoing);
    }
  });
}

function writeDown(step: Step): Promise<void>[] {
  const hp = step.events.filter((event) => event.type === "hp");
  return [...groupBy(hp, ({ who }) => locate(who)?.actor)].map(([actor, own]) => {
    const toCome = receiptOf(actor) < step.serial ? own.filter((change) => eventsOf(step).includes(change)) : [];
    return showDown(actor, toCome.reduce((value, { by }) => value + by, actor.system.hp.value) <= 0);
  });
}

export function sealedSerial(): number {
  return Math.max(0, ...game.users.filter((user) => user.isGM).map((user) => user.getFlag("embate", "sealed") ?? 0));
}

/** Higher than any receipt that the step will meet. A cleared chat, a wrong clock or an import can leave high ones. */
export function nextSerial(events: GameEvent[]): number {
  const used = [latestStep()?.step.serial ?? 0, sealedSerial(), ...receiptsOn(events.filter(isChange))];
  return Math.max(Date.now(), Math.max(...used) + 1);
}

/** Effects and positions cannot carry a receipt, so the narrator's user keeps one for them. */
function needsSeal({ events, serial }: Step): boolean {
  const unreceipted = events.some(
    (event) => event.type === "status" || event.type === "effect" || (event.type === "position" && !event.walked),
  );
  return unreceipted && sealedSerial() < serial;
}

/** Sends all of a step's writes that have not been made yet, at once. It is safe to call again at any point. */
export async function writeStep(step: Step): Promise<void> {
  const changes = eventsOf(step).filter(isChange);
  const wave = [...writeDown(step), ...writeData(changes, step.serial)];
  if (needsSeal(step)) wave.push(...writeStates(changes, isUndone(step.events)), ...writePositions(changes));
  // One failed write, of a document deleted this instant perhaps, must not cut the others short.
  for (const result of await Promise.allSettled(wave))
    if (result.status === "rejected") console.warn("Embate |", result.reason);
}

export async function sealStep(step: Step): Promise<void> {
  if (needsSeal(step)) await inTime(game.user.setFlag("embate", "sealed", step.serial));
}
