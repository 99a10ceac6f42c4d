// A scenario is a fight with fixed dice and the state that it must reach. The format is in docs/testing.md.

export interface ScenarioItem {
  type: string;
  reload?: number | "round";
  [field: string]: unknown;
}

export interface CastEntry extends Record<"h" | "f" | "v" | "i" | "m" | "hp", number> {
  side: "party" | "enemy" | "neutral";
  maxHp?: number;
  maxAp?: number;
  proficiencies?: Record<string, number>;
  reaction?: string;
  statuses?: string[];
  at?: string;
  rules?: unknown[];
  tags?: string[];
  /** Each amount is the maximum too. */
  resources?: Record<string, number>;
  items?: Record<string, ScenarioItem>;
}

export interface ScenarioStep {
  do: string;
  by?: string;
  item?: string;
  targets?: string[];
  attack?: number;
  dice?: string[];
  expect?: Record<string, unknown>;
  [argument: string]: unknown;
}

export interface Setup {
  ruleset: string;
  options?: Record<string, unknown>;
  houseRules?: unknown[];
  conditions?: Record<string, { rules: unknown[] }>;
  cast: Record<string, CastEntry>;
}

export interface Scenario extends Setup {
  name: string;
  steps: ScenarioStep[];
}
