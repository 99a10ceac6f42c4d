// The conditions that every world has. A world or a module can add more.
import type { Rule, RuleOf } from "../abilities/rule.ts";

export interface ConditionType {
  harmful?: boolean;
  /** Its bearer holds these. */
  rules: readonly Rule[];
}

const HAMPERED_ATTACKS: Rule[] = [
  { do: "complication", to: "melee" },
  { do: "complication", to: "ranged" },
];

/** A Parry or Evasion check is a Defend only when there is an attack. */
const HAMPERED_DEFEND: Rule[] = (["parry", "evasion"] as const).flatMap((to) =>
  (["melee", "ranged"] as const).map((attack): Rule => ({ do: "complication", to, if: [{ attack }] })),
);

function forbids(...all: RuleOf<"forbid">["what"][]): Rule[] {
  return all.map((what) => ({ do: "forbid", what }));
}

function harmsEachTurn(formula: string, type?: string): Rule {
  return { on: "turnEnd", do: "damage", who: "self", formula, ...(type && { type }) };
}

export const CONDITIONS: Record<string, ConditionType> = {
  prone: { harmful: true, rules: [...HAMPERED_ATTACKS, ...HAMPERED_DEFEND] },
  hidden: { harmful: false, rules: [{ do: "sneak" }] },
  bleeding: { harmful: true, rules: [harmsEachTurn("1")] },
  burning: { harmful: true, rules: [harmsEachTurn("1d4", "fire")] },
  poisoned: { harmful: true, rules: [{ do: "bonus", to: "all", value: -1 }, harmsEachTurn("1", "poison")] },
  regenerating: { harmful: false, rules: [{ on: "turnEnd", do: "heal", who: "self", formula: "2" }] },
  stunned: { harmful: true, rules: forbids("act", "dodge", "defend") },
  held: { harmful: true, rules: forbids("move", "dodge") },
  silenced: { harmful: true, rules: forbids("cast") },
  blinded: { harmful: true, rules: [...HAMPERED_ATTACKS, { do: "bonus", to: "dodge", value: -2 }] },
  taunted: {
    harmful: true,
    rules: HAMPERED_ATTACKS.map((rule) => ({ ...rule, if: [{ of: "other", is: "source", not: true }] })),
  },
  slowed: { harmful: true, rules: [{ do: "points", value: -1 }] },
  hasted: { harmful: false, rules: [{ do: "points", value: 1 }] },
};
