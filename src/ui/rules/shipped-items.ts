// Brings in the items of the system's compendium that others depend on.
import { conditionTypes } from "../../data/content.ts";
import { usableRules } from "../../rules/abilities/rule.ts";
import { conditionsNamedBy } from "../../rules/abilities/warnings.ts";

/** In the user's language, or else in English. */
export async function shippedItems(): Promise<Item.Implementation[]> {
  const pack = game.packs.get(`embate.items-${game.i18n.lang.toLowerCase()}`) ?? game.packs.get("embate.items-en");
  const documents: unknown[] = (await pack?.getDocuments()) ?? [];
  return documents.filter((document) => document instanceof Item);
}

function isMissing(key: string): boolean {
  return !Object.hasOwn(conditionTypes(), key);
}

async function importMissing(keys: string[]): Promise<void> {
  if (!keys.some(isMissing)) return;
  const wanted = (await shippedItems()).filter(
    ({ type, system }) => type === "condition" && keys.includes(system.key) && isMissing(system.key),
  );
  for (const item of wanted) await Item.implementation.create(game.items.fromCompendium(item, { clearFolder: true }));
}

/** One import at a time, so that two cultists do not bring two curses. */
let lastImport: Promise<unknown> = Promise.resolve();

/** Adds to the world those of these conditions that it lacks and the compendium has. */
export function importConditions(keys: string[]): Promise<void> {
  const done = lastImport.then(() => importMissing(keys));
  lastImport = Promise.allSettled([done]);
  return done;
}

function importConditionsOf(holders: (Actor.Implementation | Item.Implementation)[]): void {
  if (!game.user.isActiveGM || holders[0]?.pack) return;
  void importConditions(holders.flatMap(({ system }) => usableRules(system.rules)).flatMap(conditionsNamedBy));
}

/** A rule cannot give a condition that the world lacks, so one arrives with the first actor or item that names it. */
export function registerConditionImport(): void {
  Hooks.on("createActor", (actor: Actor.Implementation) => importConditionsOf([actor, ...actor.items]));
  Hooks.on("createItem", (item: Item.Implementation) => importConditionsOf([item]));
}
