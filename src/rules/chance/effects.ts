// What using an item leaves on its target besides damage, from a sample of uses.
import { conditionsOf } from "../abilities/gather.ts";
import type { UseCommand } from "../core/commands.ts";
import type { Fight, Fighter, Range } from "../core/fight.ts";
import { play } from "../core/play.ts";
import { runWith, seededDice } from "./seeded.ts";
import { TrialFight } from "./trial-fight.ts";

const SAMPLES = 1000;

export interface AverageEffects {
  lost: number;
  healed: number;
  shield: number;
  /** The chance of each condition that the target did not have, by key. */
  conditions: Record<string, number>;
}

export function averageEffects(fight: Fight, command: UseCommand, target: Fighter): AverageEffects {
  const average: AverageEffects = { lost: 0, healed: 0, shield: 0, conditions: {} };
  const dice = seededDice(1);
  const ranges = new Map<string, Range | null>();
  for (let sample = 0; sample < SAMPLES; sample++) {
    const trial = new TrialFight(fight, ranges);
    runWith(dice, play(trial, command));
    const after = trial.fighter(target.id) ?? target;
    average.lost += Math.max(0, target.hp - after.hp) / SAMPLES;
    average.healed += Math.max(0, after.hp - target.hp) / SAMPLES;
    average.shield += Math.max(0, (after.shield ?? 0) - (target.shield ?? 0)) / SAMPLES;
    for (const key of conditionsOf(after))
      if (!target.statuses[key]) average.conditions[key] = (average.conditions[key] ?? 0) + 1 / SAMPLES;
  }
  return average;
}
