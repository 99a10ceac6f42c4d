// An attack's odds, from playing it along every path that the dice can take.
import { hasRulesOn } from "../abilities/triggers.ts";
import { defendRoll } from "../attack/defend.ts";
import { blowOf, type Strike } from "../attack/strike.ts";
import type { UseCommand } from "../core/commands.ts";
import { isDown, itemOf, type Fight, type Fighter, type Range } from "../core/fight.ts";
import { isRefusal, MISSING } from "../core/plan.ts";
import type { Reason, Refusal } from "../core/refusal.ts";
import type { Chance, RollSpec } from "../core/rolls.ts";
import { catchProblem } from "../formula/syntax.ts";
import { planOrder, play } from "../core/play.ts";
import { TooManyOutcomes } from "./distribution.ts";
import { chanceOfSuccess, explore } from "./exact.ts";
import { runWith, seededDice } from "./seeded.ts";
import { TrialFight } from "./trial-fight.ts";

export interface Odds {
  /** The chance that the target loses any hit points. */
  damage: number;
  down: number;
  /** Hit points lost, on average. */
  mean: number;
  /** False when there was too much to work out, and these figures come from a sample. */
  exact: boolean;
}

const SAMPLES = 2000;
/** The first takes a second or two at worst. The second suits a view that is drawn often. */
export const MOST_PATHS = { asked: 150_000, shown: 4000 } as const;

const NOT_ABOUT_THE_ATTACK: Reason[] = [
  "not-your-turn",
  "no-budget",
  "repeated",
  "must-answer",
  "down",
  "prevented",
  "no-resource",
  "cooling-down",
];

/** The attack, played on copies. Returns the target as it ends up. */
function trial(fight: Fight, command: UseCommand, attacker: Fighter, target: Fighter): () => Chance<Fighter> {
  const order: UseCommand = { ...command, ruling: { overrule: true, zone: command.ruling?.zone } };
  const ranges = new Map<string, Range | null>();
  const comesBack = hasRulesOn(fight, attacker, "use", itemOf(attacker, command.item));
  const isForAnother = ({ by }: RollSpec): boolean => by.id !== attacker.id && by.id !== target.id;
  return function* () {
    const copy = new TrialFight(fight, ranges);
    const attack = play(copy, order);
    // Once another target rolls, only a `use` rule could still touch the first.
    for (let step = attack.next(); !step.done && (comesBack || !step.value.rolls.some(isForAnother));)
      step = attack.next(yield step.value);
    return copy.fighter(target.id) ?? target;
  };
}

function weigh(start: () => Chance<Fighter>, hp: number, mostPaths: number): Odds {
  const odds: Odds = { damage: 0, down: 0, mean: 0, exact: mostPaths > 0 };
  const count = (victim: Fighter, chance: number): void => {
    if (victim.hp < hp) odds.damage += chance;
    if (isDown(victim)) odds.down += chance;
    odds.mean += Math.max(0, hp - victim.hp) * chance;
  };
  if (odds.exact) {
    explore(start, count, mostPaths);
  } else {
    const dice = seededDice(1);
    for (let sample = 0; sample < SAMPLES; sample++) count(runWith(dice, start()), 1 / SAMPLES);
  }
  return odds;
}

/** The odds of an attack on its first target, whoever's turn it is. Only a target that always Defends is taken to. */
export function attackOdds(fight: Fight, command: UseCommand, mostPaths: number = MOST_PATHS.asked): Odds | Refusal {
  const attacker = fight.fighter(command.by);
  const target = fight.fighter(command.targets?.[0] ?? "");
  if (!attacker || !target) return attacker ? { reason: "no-target" } : MISSING;
  const plan = planOrder(fight, { ...command, do: "use", targets: [target.id] });
  if (isRefusal(plan)) return plan;
  const reason = !command.ruling?.overrule && plan.objections.find((each) => !NOT_ABOUT_THE_ATTACK.includes(each));
  if (reason) return { reason };

  const targets = command.targets?.filter((id) => fight.fighter(id));
  const start = trial(fight, { ...command, do: "use", targets }, attacker, target);
  try {
    const odds = catchProblem(() => weigh(start, target.hp, mostPaths));
    return "cause" in odds ? { reason: "bad-formula", name: plan.deed?.item?.name, problem: odds } : odds;
  } catch (error) {
    if (error instanceof TooManyOutcomes) return weigh(start, target.hp, 0);
    throw error;
  }
}

export function defendChance(
  fight: Fight,
  attack: Strike,
  target: Fighter,
  way: "parry" | "evasion",
  boost: boolean,
): number {
  return chanceOfSuccess(defendRoll(fight, blowOf(fight, attack, target), way, { boost }), fight.rules.checkTarget);
}
