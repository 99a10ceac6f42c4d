// How far "Play all NPCs" has come. It is kept in session storage, since every break in the line ends in a reload.

export interface SavedRun {
  round: number;
  /** Ids of combatants: whose turn it is, and who has had one in this run. */
  current: string | null | undefined;
  played: (string | null | undefined)[];
}

function keyOf({ id }: Combat.Implementation): string {
  return `embate.npcs.${id}`;
}

export function saveRun(combat: Combat.Implementation, played: Iterable<SavedRun["current"]>): void {
  const run: SavedRun = { round: combat.round, current: combat.combatant?.id, played: [...played] };
  sessionStorage.setItem(keyOf(combat), JSON.stringify(run));
}

export function savedRun(combat: Combat.Implementation): SavedRun | null {
  return JSON.parse(sessionStorage.getItem(keyOf(combat)) ?? "null") as SavedRun | null;
}

export function forgetRun(combat: Combat.Implementation): void {
  sessionStorage.removeItem(keyOf(combat));
}
