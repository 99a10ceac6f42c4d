// Using a skill, a spell or a consumable.
import { aim } from "../attack/aim.ts";
import { attackRoll } from "../attack/attack-roll.ts";
import { makeAttack } from "../attack/attack.ts";
import type { Attack } from "../attack/strike.ts";
import type { UseFields } from "../core/action.ts";
import type { Price } from "../core/budget.ts";
import { countedSeat, isDown, isSame, nearTo, type Fight, type Fighter } from "../core/fight.ts";
import { formulaOf, type Power } from "../core/items.ts";
import { distinct, itemLabel, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { powerRoll, under } from "../core/roll-specs.ts";
import type { Chance } from "../core/rolls.ts";
import { recordRoll } from "../core/test-roll.ts";
import { costObjection, payCosts } from "./costs.ts";
import { restoreHp } from "./damage.ts";
import { giveGrant, grantOf } from "./grant.ts";
import { preventedIf } from "./kinds/forbid.ts";
import { runTrigger, triggerOf } from "./triggers.ts";

function powerPrice({ type, effect, cost }: Power): Price {
  const deed = type === "spell" ? "cast" : effect === "attack" ? "attack" : "task";
  return { deeds: [deed], points: cost, slot: "action" };
}

/** An area takes its target first, then everyone Near it but its user and the Down. */
export function caughtInArea(fight: Fight, user: Fighter, power: Power, centre: Fighter): Fighter[] {
  const others = nearTo(fight, centre).filter((other) => !isSame(user, other) && !isDown(other));
  return distinct([centre, ...others]).slice(0, power.targets);
}

/** Outside combat, a power that only shows a roll needs no referee. */
function changesNothing(actor: Fighter, { effect, uses, grant, rules, spends }: Power): boolean {
  const costsNothing = !countedSeat(actor) && !uses && !Object.keys(spends ?? {}).length;
  return costsNothing && effect === "utility" && !grant && !rules?.some(({ on }) => on === "use");
}

function* help(fight: Fight, actor: Fighter, power: Power, total: number, targets: Fighter[]): Chance {
  const effect = grantOf(fight, actor, power);
  if (power.effect === "utility" && formulaOf(fight.rules, power)) recordRoll(fight, actor, total);
  for (const target of targets) {
    if (power.effect === "heal") restoreHp(fight, { by: actor.id, who: target.id }, target, total);
    if (effect) giveGrant(fight, target, effect);
  }
  yield* runTrigger(fight, triggerOf("use", actor, { using: power, targets }));
}

export function planPower(
  fight: Fight,
  actor: Fighter,
  power: Power,
  aimed: Fighter[],
  command: UseFields,
): Plan | Refusal {
  const { reach, text } = power;
  const formula = formulaOf(fight.rules, power);
  if (formula && "cause" in formula) return { reason: "bad-formula", name: power.name, problem: formula };
  const hostile = power.effect === "attack";
  const isArea = Boolean(power.area) && fight.rules.zones;
  const scope = { reach, most: isArea ? 1 : power.targets, hostile };
  const { objections, ranges, anyFar } = aim(fight, actor, aimed, scope, command.ruling);
  const targets = isArea && aimed.length === 1 && aimed[0] ? caughtInArea(fight, actor, power, aimed[0]) : aimed;

  if (power.type === "spell" || hostile)
    objections.push(...preventedIf(fight, actor, power.type === "spell" ? "cast" : "attack"));
  if (command.boost) objections.push(fight.rules.boost ? "cannot-boost" : "not-in-ruleset");
  const unpaid = costObjection(fight, actor, power);
  if (unpaid) objections.push(unpaid);

  const circumstances = { modifier: command.modifier, complication: command.complication || (hostile && anyFar) };
  const attack: Attack = { attacker: actor, item: power, targets };
  const roll = formula
    ? under(circumstances, hostile ? attackRoll(fight, attack) : powerRoll(fight, actor, power, formula))
    : undefined;
  const ids = command.targets && targets.map(({ id }) => id);
  return {
    deed: { type: "deed", deed: "power", who: actor.id, targets: ids, item: itemLabel(power), text },
    actor,
    price: powerPrice(power),
    objections,
    harmless: changesNothing(actor, power),
    roll,
    resolve(total) {
      fight.events.push(...ranges);
      payCosts(fight, actor, power);
      if (hostile) return makeAttack(fight, attack, roll, total, command);
      return help(fight, actor, power, total, targets.length ? targets : [actor]);
    },
  };
}
