// Which combat an actor is in. Nothing here depends on what a user is looking at.

/** A running combat first. Of those, the newest: which one the narrator has made active says nothing about who is where. */
function byPriority(a: Combat.Implementation, b: Combat.Implementation): number {
  const weight = (combat: Combat.Implementation): number => (combat.started ? 2 : Number(combat.active));
  return weight(b) - weight(a) || (b._stats.createdTime ?? 0) - (a._stats.createdTime ?? 0);
}

interface Seating {
  combatants: Map<Actor.Implementation | null, Combatant.Implementation[]>;
  boards: Map<Combat.Implementation, boolean>;
}

let seating: Seating | null = null;

export function combatsByPriority(): Combat.Implementation[] {
  // Actors are prepared, and modules may read them, before the combats are loaded.
  const combats = (game.combats as typeof game.combats | undefined)?.contents ?? [];
  return combats.toReversed().sort(byPriority);
}

function indexSeats(): Seating {
  const index: Seating = { combatants: new Map(), boards: new Map() };
  for (const combat of combatsByPriority()) {
    index.boards.set(combat, usesBoard(combat));
    for (const combatant of combat.combatants) {
      const { actor } = combatant;
      const found = index.combatants.get(actor);
      if (!found) index.combatants.set(actor, [combatant]);
      else if (found[0]?.parent === combat) found.push(combatant);
    }
  }
  return index;
}

/** For reading a whole fight in linear time: the combats are scanned once. `read` must neither write nor wait. */
export function withSeatsIndexed<Result>(read: () => Result): Result {
  if (seating) return read();
  seating = indexSeats();
  try {
    return read();
  } finally {
    seating = null;
  }
}

/** The actor's combatants in the combat that counts for it. */
export function combatantsOf(actor: Actor.Implementation): Combatant.Implementation[] {
  if (seating) return seating.combatants.get(actor) ?? [];
  for (const combat of combatsByPriority()) {
    const found = combat.combatants.filter((combatant) => combatant.actor === actor);
    if (found.length) return found;
  }
  return [];
}

export function allCombatantsOf(actor: Actor.Implementation): Combatant.Implementation[] {
  return combatsByPriority().flatMap(({ combatants }) => combatants.filter((combatant) => combatant.actor === actor));
}

/** An actor with several turns in a round uses the one that is current. */
export function currentOf(combatants: Combatant.Implementation[]): Combatant.Implementation | null {
  return combatants.find((combatant) => combatant === combatant.parent?.combatant) ?? combatants[0] ?? null;
}

export function combatantOf(actor: Actor.Implementation): Combatant.Implementation | null {
  return currentOf(combatantsOf(actor));
}

/** A fight is on the board when the narrator says so, or when nobody in it has a token. */
export function usesBoard(combat: Combat.Implementation): boolean {
  return (
    seating?.boards.get(combat) ??
    combat.getFlag("embate", "board") ??
    !combat.combatants.some((combatant) => Boolean(combatant.tokenId))
  );
}
