// A token and its combatant each have an eye button. Either one hides or reveals both, so that players never see a row
// for a token that is hidden, or a token that they cannot target.

/** Marks our own writes, which must not be copied back. `diff` is off because an earlier copy may still be on its way. */
export const COPY = { diff: false, embateCopy: true };

function isOwnToggle(changed: { hidden?: unknown }, options: { diff?: boolean }, userId: string): boolean {
  return "hidden" in changed && !("embateCopy" in options) && userId === game.user.id && game.user.isGM;
}

function combatantsOfToken(token: TokenDocument.Implementation): Combatant.Implementation[] {
  return game.combats.contents.flatMap(({ combatants }) => combatants.filter((each) => each.token === token));
}

export function registerHiding(): void {
  Hooks.on("preCreateCombatant", (combatant) => {
    if (combatant.token?.hidden) combatant.updateSource({ hidden: true });
  });
  Hooks.on("createCombatant", ({ hidden, token }, _options, userId) => {
    if (hidden && token?.hidden === false && userId === game.user.id && game.user.isGM) void token.update({ hidden });
  });
  Hooks.on("updateToken", (token, changed, options, userId) => {
    if (!isOwnToggle(changed, options, userId)) return;
    for (const combatant of combatantsOfToken(token)) void combatant.update({ hidden: token.hidden }, { ...COPY });
  });
  Hooks.on("updateCombatant", ({ hidden, token }, changed, options, userId) => {
    if (isOwnToggle(changed, options, userId)) void token?.update({ hidden }, { ...COPY });
  });
}
