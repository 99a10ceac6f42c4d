// The conditions, damage types, resources and house rules in play: the system's, then modules', then the world's own.
import * as v from "valibot";
import { KEY } from "../rules/abilities/fields.ts";
import { usableRules } from "../rules/abilities/rule.ts";
import { CONDITIONS } from "../rules/content/conditions.ts";
import { DAMAGE_TYPES } from "../rules/content/damage-types.ts";
import type { Content } from "../rules/content/rulesets.ts";
import { recordOf } from "../rules/core/vocabulary.ts";
import { DOWN } from "./down.ts";

export interface Named {
  /** A text, or the key of one in a language file. */
  name: string;
}

export interface ConditionConfig extends Named {
  img: string;
  harmful?: boolean;
  rules?: readonly unknown[];
}

/** `CONFIG.EMBATE`. A module adds to it in its `init` hook. */
export interface EmbateConfig {
  conditions: Record<string, ConditionConfig>;
  damageTypes: Record<string, Named>;
  resources: Record<string, Named>;
  houseRules: unknown[];
}

const WORLD_LIST = v.array(v.fallback(v.nullable(v.object({ key: KEY, name: v.string() })), null));

export function defaultConfig(): EmbateConfig {
  const condition = (key: string): ConditionConfig => ({
    name: `EMBATE.Status.${key}`,
    img: `systems/embate/icons/${key}.svg`,
    ...CONDITIONS[key],
  });
  return {
    conditions: recordOf(Object.keys(CONDITIONS), condition),
    damageTypes: recordOf(DAMAGE_TYPES, (key) => ({ name: `EMBATE.DamageType.${key}` })),
    resources: { mana: { name: "EMBATE.Resource.mana" } },
    houseRules: [],
  };
}

/** A condition item with a known key takes that condition's place. */
export function conditionTypes(): Record<string, ConditionConfig> {
  const types = { ...CONFIG.EMBATE.conditions };
  // Actors are prepared, and modules may read them, before the items are loaded.
  for (const item of (game.items as typeof game.items | undefined) ?? []) {
    if (item.type !== "condition") continue;
    const { key, harmful, rules } = item.system;
    types[key || item.id] = { name: item.name, img: item.img ?? "", harmful, rules };
  }
  Reflect.deleteProperty(types, DOWN);
  return types;
}

/** The world's own entries, each `{ key, name }`. One with a known key renames it. */
function withWorldList(setting: "damageTypes" | "resources"): Record<string, Named> {
  const listed = v.parse(v.fallback(WORLD_LIST, []), game.settings.get("embate", setting));
  const own = listed.flatMap((entry): [string, Named][] =>
    entry ? [[entry.key, { name: entry.name || entry.key }]] : [],
  );
  return { ...CONFIG.EMBATE[setting], ...Object.fromEntries(own) };
}

export function damageTypes(): Record<string, Named> {
  return withWorldList("damageTypes");
}

export function resourceTypes(): Record<string, Named> {
  return withWorldList("resources");
}

export function worldContent(): Content {
  const conditions: Content["conditions"] = {};
  for (const [key, { harmful, rules }] of Object.entries(conditionTypes())) {
    const builtIn = CONDITIONS[key];
    conditions[key] = builtIn && builtIn.rules === rules ? builtIn : { harmful, rules: usableRules(rules) };
  }
  const houseRules = [CONFIG.EMBATE.houseRules, game.settings.get("embate", "houseRules")].flatMap(usableRules);
  return { houseRules, conditions };
}
