import { defendRoll } from "../actions/defend.ts";
import { BoardFight, copyFighter } from "../core/board-fight.ts";
import type { UseCommand } from "../core/commands.ts";
import { isDown, type Fight, type Fighter } from "../core/fight.ts";
import { catchProblem } from "../formula/syntax.ts";
import { isRefusal, MISSING } from "../core/plan.ts";
import { planOrder, play } from "../core/play.ts";
import type { Reason, Refusal } from "../core/refusal.ts";
import type { Chance } from "../core/rolls.ts";
import { TooManyOutcomes } from "./distribution.ts";
import { chanceOfSuccess, explore } from "./exact.ts";
import { runWith, seededDice } from "./seeded.ts";

export interface Odds {
  /** The chance that the target loses any hit points. */
  damage: number;
  down: number;
  /** Hit points lost, on average. */
  mean: number;
  /** False when the formula was too large to work out, and these figures come from a sample. */
  exact: boolean;
}

const SAMPLES = 2000;
const NOT_ABOUT_THE_ATTACK: Reason[] = ["not-your-turn", "no-budget", "repeated", "must-answer", "down"];

/** The attack, played on copies of the two. Returns the target as it ends up. */
function trial(fight: Fight, command: UseCommand, attacker: Fighter, target: Fighter): () => Chance<Fighter> {
  const zone = command.ruling?.zone ?? fight.range(attacker, target)?.zone ?? "near";
  const order: UseCommand = { ...command, by: attacker.id, targets: [target.id], ruling: { overrule: true, zone } };
  return function* () {
    const victim = copyFighter(target);
    if (victim.reaction === "ask") victim.reaction = "never";
    yield* play(new BoardFight(fight.rules, [victim, copyFighter(attacker)]), order);
    return victim;
  };
}

function weigh(start: () => Chance<Fighter>, hp: number, exact: boolean): Odds {
  const odds: Odds = { damage: 0, down: 0, mean: 0, exact };
  const count = (victim: Fighter, chance: number): void => {
    if (victim.hp < hp) odds.damage += chance;
    if (isDown(victim)) odds.down += chance;
    odds.mean += Math.max(0, hp - victim.hp) * chance;
  };
  if (exact) {
    explore(start, count);
  } else {
    const dice = seededDice(1);
    for (let sample = 0; sample < SAMPLES; sample++) count(runWith(dice, start()), 1 / SAMPLES);
  }
  return odds;
}

/** The odds of an attack on its first target, whoever's turn it is. Only a target that always Defends is taken to. */
export function attackOdds(fight: Fight, command: UseCommand): Odds | Refusal {
  const attacker = fight.fighter(command.by);
  const target = fight.fighter(command.targets?.[0] ?? "");
  if (!attacker || !target) return attacker ? { reason: "no-target" } : MISSING;
  const plan = planOrder(fight, { ...command, by: attacker.id, targets: [target.id] });
  if (isRefusal(plan)) return plan;
  const reason = !command.ruling?.overrule && plan.objections.find((each) => !NOT_ABOUT_THE_ATTACK.includes(each));
  if (reason) return { reason };

  // Another target that is Far brings its Complication to this one too.
  const complication = command.complication || ((command.targets?.length ?? 0) > 1 && isComplicated(fight, command));
  const start = trial(fight, { ...command, complication }, attacker, target);
  try {
    const odds = catchProblem(() => weigh(start, target.hp, true));
    return "cause" in odds ? { reason: "bad-formula", name: plan.deed?.item?.name, problem: odds } : odds;
  } catch (error) {
    if (error instanceof TooManyOutcomes) return weigh(start, target.hp, false);
    throw error;
  }
}

function isComplicated(fight: Fight, command: UseCommand): boolean {
  const plan = planOrder(fight, command);
  return !isRefusal(plan) && Boolean(plan.roll?.complication);
}

export function defendChance({ rules }: Fight, target: Fighter, way: "parry" | "evasion", boost: boolean): number {
  return chanceOfSuccess(defendRoll(target, way, { boost }), rules.checkTarget);
}
