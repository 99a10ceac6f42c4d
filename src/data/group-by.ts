/** A value with no key is left out. */
export function groupBy<Key, Value>(
  values: Value[],
  keyOf: (value: Value) => Key | null | undefined,
): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (key) groups.set(key, [...(groups.get(key) ?? []), value]);
  }
  return groups;
}
