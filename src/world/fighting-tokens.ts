/** The combatants in started combats whose unlinked tokens were made from this world actor. Each token comes once. */
export function fightingTokensOf(actor: Actor.Implementation): Combatant.Implementation[] {
  if (actor.isToken || actor.pack) return [];
  const byToken = new Map<TokenDocument.Implementation, Combatant.Implementation>();
  for (const combat of game.combats.filter(({ started }) => started)) {
    for (const combatant of combat.combatants) {
      const { token } = combatant;
      if (token && !token.actorLink && token.actorId === actor.id && !byToken.has(token)) byToken.set(token, combatant);
    }
  }
  return [...byToken.values()];
}
