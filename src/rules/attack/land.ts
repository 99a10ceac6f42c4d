// How an attack ends: it lands or it is avoided, and that sets off rules. Null: no rule is left to run.
import { dealDamage } from "../abilities/damage.ts";
import { giveGrant } from "../abilities/grant.ts";
import { pierceStages } from "../abilities/kinds/pierce.ts";
import type { Situation } from "../abilities/tests.ts";
import { hasRulesOn, runTrigger, triggerOf } from "../abilities/triggers.ts";
import type { Fight } from "../core/fight.ts";
import type { Chance } from "../core/rolls.ts";
import { recordMiss, type Blow } from "./strike.ts";

function* afterLanding(fight: Fight, blow: Blow, landed: Situation["landed"]): Chance {
  const { attacker, target, counter } = blow;
  const { by, who, line } = blow.strike;
  const after = { by, who, line };
  const { attack, using } = blow.asAttacker;
  if (attacker) yield* runTrigger(fight, triggerOf("hit", attacker, { other: target, attack, using, landed, after }));
  yield* runTrigger(fight, triggerOf("hurt", target, { other: attacker, attack, landed, after, strike: counter }));
}

export function land(fight: Fight, blow: Blow, defense: number, sneak: boolean): Chance | null {
  const { strike, attacker, target, asAttacker, asTarget } = blow;
  const pierced = attacker && pierceStages(fight, attacker, defense, asAttacker);
  const damage = { total: strike.total, type: strike.damageType, defense, pierced, situation: asTarget };
  const outcome = dealDamage(fight, strike, target, damage);
  if (strike.cause) outcome.cause = strike.cause;
  if (strike.effect) giveGrant(fight, target, strike.effect);
  const anyRules =
    (attacker && hasRulesOn(fight, attacker, "hit", asAttacker.using)) || hasRulesOn(fight, target, "hurt");
  return anyRules ? afterLanding(fight, blow, { lost: outcome.from - outcome.to, sneak }) : null;
}

export function avoid(
  fight: Fight,
  { strike, target, asTarget, counter }: Blow,
  result: "dodged" | "defended",
): Chance | null {
  recordMiss(fight, strike, result);
  if (!hasRulesOn(fight, target, "avoid")) return null;
  return runTrigger(
    fight,
    triggerOf("avoid", target, { other: asTarget.other, attack: asTarget.attack, strike: counter }),
  );
}
