import {
  INITIATIVE_METHODS,
  RULESET_NAMES,
  rulesOf,
  type Rules,
  type WorldOptions,
} from "../rules/content/rulesets.ts";
import { isOneOf, MAX_ATTRIBUTE, MAX_HP } from "../rules/core/vocabulary.ts";
import { MAX_XP } from "../rules/heroes/growth.ts";
import { worldContent } from "./content.ts";

/** World options that are on or off; all start off. */
export const SWITCHES = ["showNpcNumbers", "showOdds", "playerUndo", "lenientMoves", "playDeclared"] as const;

export const OPTION_LIMITS = {
  checkTarget: { min: 1, max: 99, whole: true },
  characterHp: { min: 1, max: MAX_HP, whole: true },
  npcHp: { min: 1, max: MAX_HP, whole: true },
  near: { min: 0, max: 100_000, whole: false },
  close: { min: 0, max: 100_000, whole: false },
  attributeBudget: { min: 0, max: 999, whole: true },
  attributeCap: { min: 0, max: MAX_ATTRIBUTE, whole: true },
  levelXp: { min: 0, max: MAX_XP, whole: true },
  levelPoints: { min: 0, max: 99, whole: true },
  levelHp: { min: 0, max: 999, whole: true },
} as const;

function isValidOption([name, value]: [string, unknown]): boolean {
  if (name === "initiative") return isOneOf(INITIATIVE_METHODS, value);
  if (name === "disarm") return typeof value === "boolean";
  if (!Object.hasOwn(OPTION_LIMITS, name) || typeof value !== "number") return false;
  const { min, max, whole } = OPTION_LIMITS[name as keyof typeof OPTION_LIMITS];
  return value >= min && value <= max && (!whole || Number.isInteger(value));
}

/** The options that the narrator has set. One that is absent or unusable follows the ruleset. */
export function worldOptions(): WorldOptions {
  return Object.fromEntries(Object.entries(game.settings.get("embate", "options") ?? {}).filter(isValidOption));
}

export function worldRules(): Rules {
  const ruleset = game.settings.get("embate", "ruleset");
  return rulesOf(isOneOf(RULESET_NAMES, ruleset) ? ruleset : "combined", worldOptions(), worldContent());
}

export function isOn(option: (typeof SWITCHES)[number]): boolean {
  return game.settings.get("embate", option);
}

/** They are edited in the system's own window, so none shows in Foundry's list. */
export function registerSettings(onChange: () => void): void {
  const world = { scope: "world", config: false } as const;
  game.settings.register("embate", "ruleset", { ...world, onChange, type: String, default: "combined" });
  game.settings.register("embate", "options", { ...world, onChange, type: Object, default: {} });
  for (const name of SWITCHES)
    game.settings.register("embate", name, { ...world, onChange, type: Boolean, default: false });
  for (const name of ["houseRules", "damageTypes", "resources"] as const)
    game.settings.register("embate", name, { ...world, onChange, type: Array, default: [] });
  game.settings.register("embate", "format", { ...world, type: Number, default: 0 });
  game.settings.register("embate", "welcomed", { ...world, type: Boolean, default: false });
}
