// An attack as an action: planned with a weapon or bare hands, and made once it is rolled.
import { costObjection, payCosts } from "../abilities/costs.ts";
import { isForbidden } from "../abilities/kinds/forbid.ts";
import { hasRulesOn, runTrigger, triggerOf, type Trigger } from "../abilities/triggers.ts";
import type { Rules } from "../content/rulesets.ts";
import type { UseFields } from "../core/action.ts";
import type { Fight, Fighter } from "../core/fight.ts";
import type { Weapon } from "../core/items.ts";
import { itemLabel, type Plan } from "../core/plan.ts";
import { under } from "../core/roll-specs.ts";
import type { Chance, RollSpec } from "../core/rolls.ts";
import { stepUp } from "../core/vocabulary.ts";
import { aim } from "./aim.ts";
import { attackDie, attackRoll, isCritical } from "./attack-roll.ts";
import { counterAttack, strikeWith, unload } from "./free-attack.ts";
import { strikeEach } from "./steps.ts";
import { factsOf, type Attack } from "./strike.ts";

export function needsReloading(rules: Rules, weapon: Weapon): boolean {
  return rules.reloading && weapon.reload !== 0 && !weapon.loaded;
}

function* thenUseRules(fight: Fight, strikes: Chance, attack: Attack, { ruling }: UseFields): Chance {
  yield* strikes;
  const { attacker, item, targets } = attack;
  const strike: Trigger["strike"] = (_holder, other, cause) =>
    strikeWith(fight, { attacker, item, targets: [other], cause }, ruling);
  yield* runTrigger(fight, triggerOf("use", attacker, { using: item, attack: factsOf(attack), targets, strike }));
}

/** Takes the targets, and then runs the item's `use` rules. Skills and spells that attack come here too. */
export function makeAttack(
  fight: Fight,
  attack: Attack,
  roll: RollSpec | undefined,
  total: number,
  command: UseFields,
): Chance {
  const { attacker, item, targets } = attack;
  const { stealthModifier } = command;
  const critical = isCritical(attack, roll, total);
  const counter = counterAttack(fight);
  const strikes = strikeEach(fight, { attacker, item, targets, total, critical, stealthModifier, counter });
  return hasRulesOn(fight, attacker, "use", item) ? thenUseRules(fight, strikes, attack, command) : strikes;
}

export function planWeaponAttack(
  fight: Fight,
  actor: Fighter,
  weapon: Weapon | undefined,
  targets: Fighter[],
  command: UseFields,
): Plan {
  const { rules } = fight;
  const { boost, modifier } = command;
  const scope = { reach: weapon?.reach ?? "melee", most: 1, hostile: true };
  const { objections, ranges, anyFar } = aim(fight, actor, targets, scope, command.ruling);
  if (weapon && !weapon.equipped) objections.unshift("not-equipped");
  if (isForbidden(fight, actor, "attack")) objections.push("prevented");
  if (weapon && needsReloading(rules, weapon)) objections.push("unloaded");
  if (boost && !rules.boost) objections.push("not-in-ruleset");
  if (boost && stepUp(attackDie(rules, weapon)) === attackDie(rules, weapon)) objections.push("cannot-boost");
  const unpaid = weapon && costObjection(fight, actor, weapon);
  if (unpaid) objections.push(unpaid);

  const attack: Attack = { attacker: actor, item: weapon, targets };
  const roll = under({ modifier, complication: command.complication || anyFar }, attackRoll(fight, attack, boost));
  const ids = command.targets && targets.map(({ id }) => id);
  return {
    deed: { type: "deed", deed: "attack", who: actor.id, targets: ids, item: itemLabel(weapon), boosted: boost },
    actor,
    price: { deeds: boost ? ["attack", "boostAttack"] : ["attack"], points: boost ? 2 : 1, slot: "action" },
    objections,
    roll,
    resolve(total) {
      for (const range of ranges) fight.events.push(range);
      if (weapon) payCosts(fight, actor, weapon);
      unload(fight, actor, weapon);
      return makeAttack(fight, attack, roll, total, command);
    },
  };
}
