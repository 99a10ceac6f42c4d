// Ready-made abilities for a narrator to start from. Each is only data: rules, and the item's fields that they need.
import type { Rule } from "../abilities/rule.ts";
import type { Test } from "../abilities/fields.ts";
import type { PowerEffect, Reach } from "../core/vocabulary.ts";
import type { ConditionType } from "./conditions.ts";

/** `weapon` and `power` are used. `passive` is whatever is only held: a class, gear, a passive skill or an actor. */
export type RecipeHolder = "weapon" | "power" | "passive";

export interface Recipe {
  fits: readonly RecipeHolder[];
  rules: Rule[];
  /** Stored names, under the item's `system`. `ammo` stands for a piece of gear that the narrator picks. */
  fields?: {
    effect?: PowerEffect;
    formula?: string;
    reach?: Reach;
    targets?: number;
    dodgeable?: boolean;
    area?: boolean;
    damageType?: string;
    cooldown?: number;
    spends?: Record<string, number>;
    ammo?: string;
  };
  /** The world's own conditions that its rules name, by key. */
  conditions?: Record<string, ConditionType>;
}

const ANYWHERE = ["weapon", "power", "passive"] as const;
const USED = ["weapon", "power"] as const;
const DAMAGING: Test[] = [{ attack: "damaging" }];
const NO_ROLL = { effect: "utility", formula: "", reach: "any" } as const;
const CURSED = {
  cursed: { harmful: true, rules: [{ do: "bonus", to: "all", value: -2 }] },
} satisfies Recipe["conditions"];

function attackBonus(test: Test): Rule[] {
  return (["melee", "ranged"] as const).map((to) => ({ do: "bonus", to, value: 2, if: [test] }));
}

export const RECIPES = {
  poison: {
    fits: ANYWHERE,
    rules: [
      {
        on: "hit",
        if: DAMAGING,
        do: "apply",
        who: "other",
        condition: "poisoned",
        rounds: 3,
        save: { test: "v", difficulty: 7 },
      },
    ],
  },
  bleeding: {
    fits: ANYWHERE,
    rules: [{ on: "hit", if: DAMAGING, do: "apply", who: "other", condition: "bleeding", rounds: 2 }],
  },
  regeneration: {
    fits: ["power"],
    fields: NO_ROLL,
    rules: [{ on: "use", do: "apply", who: "other", condition: "regenerating", rounds: 3 }],
  },
  stun: {
    fits: USED,
    fields: { cooldown: 2 },
    rules: [
      { on: "hit", do: "apply", who: "other", condition: "stunned", rounds: 1, save: { test: "v", difficulty: 7 } },
    ],
  },
  resistanceTest: {
    fits: ["power"],
    fields: NO_ROLL,
    rules: [
      {
        on: "use",
        do: "damage",
        who: "other",
        formula: "1d6 + I",
        type: "lightning",
        save: { test: "h", difficulty: 7, half: true },
      },
    ],
  },
  fireResistance: { fits: ["weapon", "passive"], rules: [{ do: "resist", type: "fire", by: "half" }] },
  fireVulnerability: { fits: ["weapon", "passive"], rules: [{ do: "resist", type: "fire", by: "double" }] },
  lifeDrain: { fits: ANYWHERE, rules: [{ on: "hit", if: DAMAGING, do: "heal", who: "self", formula: "DMG / 2" }] },
  twoBlows: { fits: USED, rules: [{ on: "use", do: "strike", who: "other" }] },
  counterAttack: { fits: ANYWHERE, rules: [{ on: "avoid", if: [{ attack: "melee" }], do: "strike", who: "other" }] },
  thorns: {
    fits: ["weapon", "passive"],
    rules: [{ on: "hurt", if: [{ attack: "melee" }], do: "damage", who: "other", formula: "1d4" }],
  },
  piercing: { fits: ANYWHERE, rules: [{ do: "pierce", by: 2 }] },
  shield: { fits: ["power"], fields: NO_ROLL, rules: [{ on: "use", do: "shield", who: "other", formula: "1d6 + I" }] },
  mana: { fits: USED, fields: { spends: { mana: 2 } }, rules: [] },
  cooldown: { fits: ["power"], fields: { cooldown: 2 }, rules: [] },
  ammunition: { fits: ["weapon"], fields: { ammo: "" }, rules: [] },
  areaBlast: {
    fits: ["power"],
    fields: { effect: "attack", reach: "any", area: true, targets: 4, dodgeable: false, damageType: "fire" },
    rules: [],
  },
  taunt: {
    fits: ["power"],
    fields: NO_ROLL,
    rules: [{ on: "use", do: "apply", who: "other", condition: "taunted", rounds: 2 }],
  },
  flanking: { fits: ANYWHERE, rules: [{ do: "bonus", to: "melee", value: 2, if: [{ of: "other", is: "flanked" }] }] },
  wounded: { fits: ANYWHERE, rules: attackBonus({ of: "self", is: "wounded" }) },
  undead: { fits: ANYWHERE, rules: attackBonus({ of: "other", tag: "undead" }) },
  strength: { fits: ["weapon", "passive"], rules: [{ do: "attribute", to: "f", value: 2 }] },
  reckless: {
    fits: USED,
    rules: [
      { do: "bonus", to: "melee", value: 3, if: [{ attack: "this" }] },
      { on: "use", do: "apply", who: "self", condition: "held", rounds: 1 },
    ],
  },
  attacksTwice: { fits: ["weapon", "passive"], rules: [{ do: "again", value: 1 }] },
  curse: {
    fits: ["power"],
    fields: NO_ROLL,
    conditions: CURSED,
    rules: [{ on: "use", do: "apply", who: "other", condition: "cursed", save: { test: "i", difficulty: 7 } }],
  },
  cure: {
    fits: ["power"],
    fields: NO_ROLL,
    conditions: CURSED,
    rules: [{ on: "use", do: "remove", who: "other", condition: "cursed" }],
  },
  critical: {
    fits: ["weapon", "passive"],
    rules: [{ on: "hit", if: [{ attack: "critical" }], do: "damage", who: "other", formula: "1d6" }],
  },
} satisfies Record<string, Recipe>;
