// An attack's first steps, once it is rolled: the sneak contest and the dodge.
import { budgetOf } from "../core/budget.ts";
import { setStatus, spend } from "../core/changes.ts";
import type { Fight, Fighter, FighterItem, Strike, TimedEffect } from "../core/fight.ts";
import { accuracyRoll, attributeRoll, under } from "../core/roll-specs.ts";
import { rollContest, type Attempt, type Chance } from "../core/rolls.ts";
import { land, offerDefend } from "./defend.ts";

export interface Attack {
  attacker: Fighter;
  item: FighterItem | undefined;
  total: number;
  dodgeable: boolean;
  effect: TimedEffect | null;
  stealthModifier: number | undefined;
}

function sneakContest(fight: Fight, { attacker, item, stealthModifier }: Attack, target: Fighter): Chance<Attempt> {
  const notice = attributeRoll("notice", target, "h", ["notice"]);
  const stealth = under({ modifier: stealthModifier }, attributeRoll("stealth", attacker, "h", ["stealth"], item));
  return rollContest(fight, notice, stealth);
}

function mayDodge(fight: Fight, { dodgeable }: Attack, target: Fighter): boolean {
  return dodgeable && fight.rules.attack === "contest" && budgetOf(target).dodges > 0;
}

function dodgeContest(fight: Fight, { attacker, item }: Attack, target: Fighter): Chance<Attempt> {
  spend(fight, target, { points: 0, actions: 0, moves: 0, dodges: 1, deeds: [] });
  const dodge = attributeRoll("dodge", target, "h", ["dodge"]);
  return rollContest(fight, dodge, accuracyRoll(attacker, item));
}

export function* strikeEach(fight: Fight, attack: Attack, targets: Fighter[]): Chance {
  const { attacker, total, dodgeable, effect } = attack;
  const hidden = attacker.statuses.hidden;
  for (const target of targets) {
    const strike: Strike = { by: attacker.id, who: target.id, total, dodgeable, effect };
    if (hidden && (yield* sneakContest(fight, attack, target)).passed) {
      land(fight, strike, target, 0);
    } else if (mayDodge(fight, attack, target) && !(yield* dodgeContest(fight, attack, target)).passed) {
      fight.events.push({ type: "outcome", by: strike.by, who: strike.who, result: "dodged" });
    } else {
      const rest = offerDefend(fight, strike, target);
      if (rest) yield* rest;
    }
  }
  if (hidden) setStatus(fight, attacker, "hidden", false);
}
