export const LONGEST_AREA_NAME = 40;

export function areaNames(combat: Combat.Implementation | null | undefined): Record<string, string> {
  return tidyAreaNames(combat?.getFlag("embate", "areaNames") ?? {});
}

/** By the area's number. A macro may have stored anything, and only texts count. */
export function tidyAreaNames(names: object): Record<string, string> {
  const stored: [string, unknown][] = Object.entries(names);
  return Object.fromEntries(
    stored.flatMap(([area, name]) =>
      typeof name === "string" && name.trim() ? [[area, name.trim().slice(0, LONGEST_AREA_NAME)]] : [],
    ),
  );
}
