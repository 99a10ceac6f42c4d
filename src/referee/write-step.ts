import type { Step } from "../data/card-data.ts";
import { locate, tokenAt } from "../data/participants.ts";
import { positionOf, samePosition } from "../map/footprint.ts";
import { isChange, type Change, type GameEvent, type Position } from "../rules/core/events.ts";
import { isUndone } from "../rules/core/history.ts";
import { latestStep } from "../world/card-index.ts";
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

function writeDown(changes: Change[], serial: number): Promise<void>[] {
  const hp = changes.filter((change) => change.type === "hp");
  return [...groupBy(hp, ({ who }) => locate(who)?.actor)].map(([actor, own]) => {
    const unwritten = receiptOf(actor) < serial ? own : [];
    return showDown(actor, unwritten.reduce((value, { by }) => value + by, actor.system.hp.value) <= 0);
  });
}

function sealedSerial(): number {
  return Math.max(0, ...game.users.filter((user) => user.isGM).map((user) => user.getFlag("embate", "sealed") ?? 0));
}

/** Above every receipt in its way, which a cleared chat, a wrong clock or an imported actor may have left. */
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

/** Sends all of a step's writes that have not been made yet, at once. */
async function sendWave(step: Step): Promise<void> {
  const changes = step.events.filter(isChange);
  const wave = [...writeDown(changes, step.serial), ...writeData(changes, step.serial)];
  if (needsSeal(step)) wave.push(...writeStates(changes, isUndone(step.events)), ...writePositions(changes));
  // One failed write, of a document deleted this instant perhaps, must not cut the others short.
  for (const result of await Promise.allSettled(wave))
    if (result.status === "rejected") console.warn("Embate |", result.reason);
}

/** It is safe to call again at any point. */
export async function writeStep(step: Step): Promise<void> {
  await sendWave(step);
  // Nothing confirms that simultaneous writes to one unlinked token all arrive. This sends only those that did not.
  await sendWave(step);
}

export async function sealStep(step: Step): Promise<void> {
  if (needsSeal(step)) await game.user.setFlag("embate", "sealed", step.serial);
}
