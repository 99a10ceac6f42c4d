// Keeps a stored value within its maximum, so that raising the maximum later brings nothing back.

const { getProperty, setProperty } = foundry.utils;

type Holder = Actor.Implementation | Item.Implementation;

/** `path` leads to a `{ value, max }`. Effects may have changed the maximum that counts. */
export function keepWithinMax(document: Holder, changed: Record<string, unknown>, path: string): void {
  const numberAt = (source: object, field: string): number | undefined => {
    const value: unknown = getProperty(source, `${path}.${field}`);
    return value === undefined || value === null ? undefined : Number(value);
  };
  const [value, max] = [numberAt(changed, "value"), numberAt(changed, "max")];
  if (value === undefined && max === undefined) return;
  const [shownMax = 0, storedMax = 0] = [numberAt(document, "max"), numberAt(document._source, "max")];
  const stored = numberAt(document._source, "value") ?? 0;
  const limit = Math.max(0, (max ?? storedMax) + shownMax - storedMax);
  const kept = Math.min(value ?? Math.min(stored, shownMax), limit);
  if (kept < (value ?? stored)) setProperty(changed, `${path}.value`, kept);
}
