// Foundry stores new values, so of two changes to hit points that cross on the line the later one erases the other.
// Each write therefore also adds its difference to a tally: to the writer's own sum, which nobody else touches, and to
// the sum that the new value includes. When the two disagree, the referee adds what was erased.
import { isNewerWorld } from "../data/format.ts";
import { clamp } from "../rules/core/vocabulary.ts";
import { workingTerm } from "./leader.ts";
import { inTime } from "./line.ts";
import { queue } from "./queue.ts";

const { getProperty, setProperty } = foundry.utils;

/** The latest typed change of each actor, which the next one waits for. */
const typing = new WeakMap<Actor.Implementation, Promise<boolean>>();

/** An unlinked token inherits its actor's flags, and a copy keeps them, so each has a tally under its own id. */
function tallyPath(actor: Actor.Implementation): string {
  return `flags.embate.hpTally.${actor.token?.id ?? actor.id}`;
}

/** A player can write anything to her own actor's flags. */
function sumAt(actor: Actor.Implementation, path: string): number {
  const sum: unknown = getProperty(actor, path);
  return typeof sum === "number" && Number.isSafeInteger(sum) ? sum : 0;
}

function erasedFrom(actor: Actor.Implementation): number {
  const path = tallyPath(actor);
  const writers = Object.keys(Object(getProperty(actor, `${path}.by`)) as Record<string, unknown>);
  const written = writers.reduce((sum, writer) => sum + sumAt(actor, `${path}.by.${writer}`), 0);
  return written - sumAt(actor, `${path}.included`);
}

function addToTally(
  actor: Actor.Implementation,
  changes: Actor.UpdateData,
  options: Actor.Database.PreUpdateOptions,
): void {
  if (actor.pack || options.recursive === false || "embateRepair" in options) return;
  // An update with a whole earlier copy of the actor brings an old tally.
  if (changes.flags?.embate) Reflect.deleteProperty(changes.flags.embate, "hpTally");
  const value: unknown = getProperty(changes, "system.hp.value");
  const difference = typeof value === "number" ? Math.round(value) - (actor.system.hp?.value ?? value) : 0;
  if (!difference) return;
  const writer = getProperty(changes, "flags.embate.receipt") ? "referee" : game.user.id;
  for (const path of [`${tallyPath(actor)}.by.${writer}`, `${tallyPath(actor)}.included`])
    setProperty(changes, path, sumAt(actor, path) + difference);
}

async function mergeHitPoints(actor: Actor.Implementation): Promise<void> {
  const erased = erasedFrom(actor);
  if (!erased || !workingTerm() || isNewerWorld()) return;
  const { value, max } = actor.system.hp;
  const included = `${tallyPath(actor)}.included`;
  const changes = { system: { hp: { value: clamp(value + erased, 0, max) } } };
  setProperty(changes, included, sumAt(actor, included) + erased);
  const options = { diff: false, embateRepair: true };
  await inTime(actor.update(changes, options));
}

export async function mergeAllHitPoints(): Promise<void> {
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const actors = new Set([...game.actors, ...combatants.flatMap(({ actor }) => actor ?? [])]);
  await Promise.all([...actors].map(mergeHitPoints));
}

export function watchHitPoints(): void {
  Hooks.on("preUpdateActor", addToTally);
  Hooks.on("updateActor", (actor) => {
    if (game.user.isGM && erasedFrom(actor)) queue.addUrgent(() => mergeHitPoints(actor));
  });
}

async function writeChange(actor: Actor.Implementation, by: number): Promise<boolean> {
  const { value, max } = actor.system.hp;
  const wanted = clamp(value + by, 0, max);
  return wanted === value || Boolean(await inTime(actor.update({ system: { hp: { value: wanted } } })));
}

/** A typed `+2` or `-2`. Quick ones count from each other. False when it was not confirmed. */
export function changeHitPoints(actor: Actor.Implementation, by: number): Promise<boolean> {
  const change = Promise.resolve(typing.get(actor))
    .then(() => writeChange(actor, by))
    .catch(() => false);
  typing.set(actor, change);
  return change;
}
