// An attack's first steps, once it is rolled: the sneak contest and the dodge.
import { gather } from "../abilities/gather.ts";
import { grantOf } from "../abilities/grant.ts";
import { isForbidden } from "../abilities/kinds/forbid.ts";
import type { AttackFacts } from "../abilities/tests.ts";
import type { Trigger } from "../abilities/triggers.ts";
import { liftCondition, spend } from "../changes/make.ts";
import { PHYSICAL } from "../content/damage-types.ts";
import { dodgesLeft } from "../core/budget.ts";
import type { Fight, Fighter } from "../core/fight.ts";
import { nextLine } from "../core/history.ts";
import { isPower } from "../core/items.ts";
import { accuracyRoll, attributeRoll, under } from "../core/roll-specs.ts";
import { rollContest, sumOfTerms, type Attempt, type Chance } from "../core/rolls.ts";
import { bonusesAgainst } from "./attack-roll.ts";
import { offerDefend } from "./defend.ts";
import { avoid, land } from "./land.ts";
import { blowOf, factsOf, type Attack, type Blow, type Strike } from "./strike.ts";

export interface RolledAttack extends Attack {
  total: number;
  critical: boolean;
  stealthModifier?: number;
  counter?: Trigger["strike"];
}

function sneakContest(fight: Fight, { attacker, stealthModifier }: RolledAttack, blow: Blow): Chance<Attempt> {
  const notice = attributeRoll(fight, "notice", blow.target, "h", "notice", blow.asTarget);
  const stealth = attributeRoll(fight, "stealth", attacker, "h", "stealth", blow.asAttacker);
  return rollContest(fight, notice, under({ modifier: stealthModifier }, stealth));
}

function mayDodge(fight: Fight, { strike, target }: Blow): boolean {
  if (!strike.dodgeable || fight.rules.attack !== "contest") return false;
  return dodgesLeft(fight, target) > 0 && !isForbidden(fight, target, "dodge");
}

function dodgeContest(fight: Fight, attacker: Fighter, { target, asAttacker, asTarget }: Blow): Chance<Attempt> {
  spend(fight, target, { points: 0, actions: 0, moves: 0, dodges: 1, deeds: [] });
  const dodge = attributeRoll(fight, "dodge", target, "h", "dodge", asTarget);
  return rollContest(fight, dodge, accuracyRoll(fight, attacker, asAttacker));
}

function strikeAt(fight: Fight, attack: RolledAttack, facts: AttackFacts, target: Fighter): Strike {
  const { attacker, item, cause } = attack;
  const terms = bonusesAgainst(fight, attack, facts, target);
  const total = attack.total + sumOfTerms(terms);
  if (terms.length)
    fight.events.push({ type: "roll", roll: { purpose: "against", by: attacker.id, dice: [], terms, total } });
  const dodgeable = !isPower(item) || item.dodgeable;
  const effect = isPower(item) ? grantOf(fight, attacker, item) : null;
  const strike: Strike = { by: attacker.id, who: target.id, total, dodgeable, effect, attack: facts };
  if (item?.damageType && item.damageType !== PHYSICAL) strike.damageType = item.damageType;
  return cause ? Object.assign(strike, { cause, line: nextLine(fight) }) : strike;
}

/** Takes each target in turn, as far as the attack can go without an answer. */
export function* strikeEach(fight: Fight, attack: RolledAttack): Chance {
  const { attacker, targets } = attack;
  const facts = factsOf(attack);
  if (attack.critical) facts.critical = true;
  const hiddenBy = gather(fight, attacker, "sneak");
  for (const target of targets) {
    const blow = blowOf(fight, strikeAt(fight, attack, facts, target), target, attack.counter);
    const isUnseen = hiddenBy.length > 0 && (yield* sneakContest(fight, attack, blow)).passed;
    if (hiddenBy.length && target === targets.at(-1))
      for (const { source } of hiddenBy) liftCondition(fight, attacker, source.name);
    let rest;
    if (isUnseen) rest = land(fight, blow, 0, true);
    else if (mayDodge(fight, blow) && !(yield* dodgeContest(fight, attacker, blow)).passed)
      rest = avoid(fight, blow, "dodged");
    else rest = offerDefend(fight, blow);
    if (rest) yield* rest;
  }
}
