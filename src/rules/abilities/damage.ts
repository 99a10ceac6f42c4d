// The one way in which hit points are lost and restored.
import { changeHp, changeShield, clearDefeated } from "../changes/make.ts";
import { PHYSICAL } from "../content/damage-types.ts";
import type { Impact, Outcome, Pair, RuleSource } from "../core/events.ts";
import type { Fight, Fighter } from "../core/fight.ts";
import { NOWHERE } from "./gather.ts";
import { resistStages } from "./kinds/resist.ts";
import type { Situation } from "./tests.ts";

/** Something that bears on an amount of damage. An outcome keeps them, so that Adjust can go through them again. */
export type Stage =
  | { stage: "pierce" | "resist"; by: number; source: RuleSource }
  | { stage: "half" | "double" | "all"; source: RuleSource }
  /** `by`: the shield that there was. */
  | { stage: "shield"; by: number };

export interface Damage {
  total: number;
  /** Absent: physical. */
  type?: string;
  /** Before piercing. */
  defense?: number;
  pierced?: Stage[];
  /** For the target's `resist` rules. */
  situation?: Situation;
}

function after(stage: Stage, amount: number): number {
  switch (stage.stage) {
    case "pierce":
      return amount;
    case "resist":
    case "shield":
      return Math.max(0, amount - stage.by);
    case "double":
      return amount * 2;
    case "half":
      return Math.ceil(amount / 2);
    case "all":
      return 0;
  }
}

type Reckoning = Pick<Impact, "total" | "against" | "stages">;

/** Each stage with the damage before and after it. Piercing has already come off `against`. */
export function stagesOf({ total, against, stages = [] }: Reckoning): (Stage & { from: number; to: number })[] {
  let to = Math.max(0, total - against);
  return stages.map((stage) => {
    const from = to;
    to = after(stage, from);
    return { ...stage, from, to };
  });
}

/** What is left for the hit points, and what the shield takes. */
export function reckon({ total, against, stages = [] }: Reckoning): { amount: number; absorbed: number } {
  let amount = Math.max(0, total - against);
  let absorbed = 0;
  for (const stage of stages) {
    const left = after(stage, amount);
    absorbed = stage.stage === "shield" ? amount - left : 0;
    amount = left;
  }
  return { amount, absorbed };
}

function record(fight: Fight, pair: Pair, target: Fighter, impact: Omit<Impact, "from" | "to">): Outcome & Impact {
  const from = target.hp;
  const { result, total, against, amount } = impact;
  changeHp(fight, target, result === "hit" ? -amount : amount);
  const { by, who, line } = pair;
  const outcome: Outcome & Impact = { type: "outcome", by, who, result, total, against, amount, from, to: target.hp };
  if (line) outcome.line = line;
  if (result === "healed") outcome.max = target.maxHp;
  if (impact.stages) outcome.stages = impact.stages;
  if (impact.damageType) outcome.damageType = impact.damageType;
  fight.events.push(outcome);
  return outcome;
}

export function dealDamage(fight: Fight, pair: Pair, target: Fighter, damage: Damage): Outcome & Impact {
  const { total, type = PHYSICAL, defense = 0, pierced = [], situation = NOWHERE } = damage;
  const resisted = resistStages(fight, target, type, situation);
  const all = pierced.length ? pierced.concat(resisted) : resisted;
  if (target.shield) all.push({ stage: "shield", by: target.shield });
  let against = defense;
  for (const stage of pierced) if (stage.stage === "pierce") against -= stage.by;
  const stages = all.length ? all : undefined;
  const { amount, absorbed } = reckon({ total, against, stages });
  if (absorbed) changeShield(fight, target, -absorbed);
  const damageType = type === PHYSICAL ? undefined : type;
  return record(fight, pair, target, { result: "hit", total, against, amount, stages, damageType });
}

/** The narrator's own number, which nothing resists. */
export function loseHp(fight: Fight, pair: Pair, target: Fighter, amount: number): void {
  record(fight, pair, target, { result: "hit", total: amount, against: 0, amount });
}

/** Healing also clears the narrator's mark of Down. */
export function restoreHp(fight: Fight, pair: Pair, target: Fighter, total: number): void {
  if (total > 0) clearDefeated(fight, target);
  record(fight, pair, target, { result: "healed", total, against: 0, amount: Math.max(0, total) });
}
