export const LONGEST_AREA_NAME = 40;

/** By the area's number. A macro may have stored anything in the flag, and only texts count. */
export function areaNames(combat: Combat.Implementation | null | undefined): Record<string, string> {
  const stored: [string, unknown][] = Object.entries(combat?.getFlag("embate", "areaNames") ?? {});
  return Object.fromEntries(
    stored.flatMap(([area, name]) =>
      typeof name === "string" && name.trim() ? [[area, name.trim().slice(0, LONGEST_AREA_NAME)]] : [],
    ),
  );
}
