/** While a narrator repositions, moving whoever has the turn is no Move. */
export function isRepositioning(user: User.Implementation): boolean {
  return Boolean(user.getFlag("embate", "reposition"));
}

/**
 * Whether this user moves a combatant without making a Move, on a map or on the board. A narrator does, unless the
 * combatant has the turn and she is not repositioning.
 */
export function movesFreely(combatant: Combatant.Implementation, user: User.Implementation): boolean {
  const combat = combatant.parent;
  return user.isGM && (!combat?.started || combat.combatant !== combatant || isRepositioning(user));
}
