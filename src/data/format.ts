/** The version of what this release stores. Raising it takes a migration. */
export const FORMAT = 3;

/** A world that a later release has stored is only read. */
export function isNewerWorld(): boolean {
  return game.settings.get("embate", "format") > FORMAT;
}
