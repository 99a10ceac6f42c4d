/** One of several labels, with its number if others read the same: "Ana → Bruno (2/2)". */
export function numbered(labels: string[], index: number): string {
  const label = labels[index] ?? "";
  const count = (some: string[]): number => some.filter((each) => each === label).length;
  return count(labels) > 1 ? `${label} (${count(labels.slice(0, index + 1))}/${count(labels)})` : label;
}
