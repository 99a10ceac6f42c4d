// One step may give a condition and lift it again. Only how each thing ends up is written, so that writing the step
// again changes nothing.
import { samePosition } from "../map/footprint.ts";
import { outlastsItsCondition } from "../rules/changes/conditions.ts";
import type { Change } from "../rules/core/events.ts";

function instanceIds(change: Change): string[] {
  if (change.type === "effect") return [`${change.effect.id} ${change.effect.status}`];
  return change.type === "status" ? (change.instances ?? []).map(({ id }) => `${id} ${change.status}`) : [];
}

function joins(a: Change | undefined, b: Change | undefined): boolean {
  return a?.type === "position" && b?.type === "position" && samePosition(a.to, b.from);
}

/** What is left to write of one change, given those around it. They are all to one actor or one token. */
export function netOfOne(changes: Change[], index: number): Change | undefined {
  const change = changes[index];
  const isTouchedLater = (id: string): boolean =>
    changes.slice(index + 1).some((each) => instanceIds(each).includes(id));
  if (change?.type === "position") {
    // Steps that join up are one jump.
    const last = changes.find((each, at) => at >= index && !joins(each, changes[at + 1]));
    if (joins(changes[index - 1], change) || last?.type !== "position") return undefined;
    return samePosition(change.from, last.to) ? undefined : { ...change, to: last.to };
  }
  if (change?.type === "effect") {
    const keepsBonuses = change.on && outlastsItsCondition(change.effect);
    return !keepsBonuses && instanceIds(change).some(isTouchedLater) ? undefined : change;
  }
  if (change?.type !== "status" || !change.instances) return change;
  const instances = change.instances.filter(({ id }) => !isTouchedLater(`${id} ${change.status}`));
  return instances.length ? { ...change, instances } : undefined;
}

export function netOf(changes: Change[]): Change[] {
  return changes.flatMap((_change, index) => netOfOne(changes, index) ?? []);
}
