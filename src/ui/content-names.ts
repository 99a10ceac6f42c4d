// What conditions, damage types and resources are called, in the user's language.
import { conditionTypes, damageTypes, resourceTypes, type Named } from "../data/content.ts";
import type { TimedEffect } from "../rules/core/fight.ts";
import { t } from "./i18n.ts";

/** For one that this world lacks. The key of a narrator's own is a random id, which tells nobody anything. */
export function unknownName(key: string): string {
  return /^[a-z\d]{16}$/i.test(key) ? t("EMBATE.Editor.unknown") : key;
}

function nameIn(types: Record<string, Named>, key: string): string {
  return Object.hasOwn(types, key) ? game.i18n.localize(types[key]?.name ?? key) : unknownName(key);
}

export function conditionName(key: string): string {
  return nameIn(conditionTypes(), key);
}

export function damageTypeName(key: string): string {
  return nameIn(damageTypes(), key);
}

export function resourceName(key: string): string {
  return nameIn(resourceTypes(), key);
}

/** An effect that only gives a condition has no name of its own, and neither has one from a secret user. */
export function effectName({ name, status }: Pick<TimedEffect, "name" | "status">): string {
  return name || (status ? conditionName(status) : t("EMBATE.Sheet.newEffect"));
}
