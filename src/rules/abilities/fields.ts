// The parts that rules of several kinds share.
import * as v from "valibot";
import { whole } from "../core/action.ts";
import { ATTRIBUTES, MAX_BONUS, MAX_DIFFICULTY } from "../core/vocabulary.ts";
import { ruleFormula } from "./rule-formula.ts";

export const MAX_RULES = 50;
export const MAX_TESTS = 8;

export const TRIGGERS = ["use", "hit", "hurt", "avoid", "turnStart", "turnEnd"] as const;
export type TriggerName = (typeof TRIGGERS)[number];

export const WHO = ["self", "other"] as const;
export const STATES = ["wounded", "down", "flanked", "source"] as const;
export const ATTACK_KINDS = ["melee", "ranged", "weapon", "skill", "spell", "this"] as const;
/** Known only once an attack has landed. */
export const LANDED_KINDS = ["damaging", "sneak", "critical"] as const;

/** The key of a condition, a damage type or a resource, or a tag. */
export const KEY = v.pipe(v.string(), v.minLength(1), v.maxLength(100));
export const VALUE = whole(-MAX_BONUS, MAX_BONUS);
export const FORMULA = v.pipe(
  v.string(),
  v.check((text) => !("cause" in ruleFormula(text, 1))),
);

const TEST = v.pipe(
  v.strictObject({
    not: v.optional(v.boolean()),
    of: v.optional(v.picklist(WHO)),
    has: v.optional(KEY),
    tag: v.optional(KEY),
    is: v.optional(v.picklist(STATES)),
    attack: v.optional(v.picklist([...ATTACK_KINDS, ...LANDED_KINDS])),
  }),
  v.check(({ of, has, tag, is, attack }) => [has, tag, is, attack].filter(Boolean).length === 1 && !of !== !attack),
);

/** It asks one thing: `has`, `tag` or `is` of someone, or the kind of `attack`. */
export type Test = v.InferOutput<typeof TEST>;

export const STANDING = {
  on: v.optional(v.undefined()),
  if: v.optional(v.pipe(v.array(TEST), v.maxLength(MAX_TESTS))),
};

export const TRIGGERED = { ...STANDING, on: v.picklist(TRIGGERS), who: v.optional(v.picklist(WHO)) };

export const SAVE = v.optional(
  v.strictObject({ test: v.picklist(ATTRIBUTES), difficulty: whole(0, MAX_DIFFICULTY), half: v.optional(v.boolean()) }),
);
