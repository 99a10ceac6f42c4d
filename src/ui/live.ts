// Foundry redraws nothing of an actor when a combat changes, and budgets and zones live there.

/** A window with this method has it called, once for a burst of changes, while it is open. */
export interface FollowsFight {
  onFightChange(): void;
}

/** False for a document that is deleted, was never stored, or is in a compendium. */
export function isInWorld({ pack, id, uuid }: Actor.Implementation | Item.Implementation): boolean {
  return Boolean(!pack && id && foundry.utils.fromUuidSync(uuid, { strict: false }));
}

const listeners: (() => void)[] = [];
let isDue = false;
let version = 0;

/** Grows whenever a fighter, a combat or a map changes. Work that pauses can tell by it that what it read is stale. */
export function fightVersion(): number {
  return version;
}

export function onFightChange(listener: () => void): void {
  listeners.push(listener);
}

/** Each in a task of its own, so that a large fight with many windows open does not block the page. */
function refresh(): void {
  isDue = false;
  for (const app of foundry.applications.instances.values()) {
    if ("onFightChange" in app) setTimeout(() => app.rendered && (app as FollowsFight).onFightChange());
  }
  for (const listener of listeners) setTimeout(listener);
}

export function noteFightChange(): void {
  if (!isDue) setTimeout(refresh, 20);
  isDue = true;
}

function onDocumentChange(): void {
  version++;
  noteFightChange();
}

export function followFights(): void {
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}ChatMessage`, noteFightChange);
    for (const name of ["Combat", "Combatant", "Actor", "Item", "ActiveEffect", "Scene", "Token", "Wall"] as const)
      Hooks.on(`${change}${name}`, onDocumentChange);
  }
}
