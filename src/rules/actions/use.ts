import { countedSeat, type Price } from "../core/budget.ts";
import { changeUses, impact, setEffect, setItemState } from "../core/changes.ts";
import type { UseCommand } from "../core/commands.ts";
import { isPower, itemOf, type Fight, type Fighter, type Power, type TimedEffect, type Weapon } from "../core/fight.ts";
import { fightersOf, itemLabel, MISSING, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { attackDie, powerRoll, under, weaponRoll } from "../core/roll-specs.ts";
import type { Chance } from "../core/rolls.ts";
import type { Rules } from "../content/rulesets.ts";
import { stepUp } from "../core/vocabulary.ts";
import { aim } from "./aim.ts";
import { strikeEach } from "./attack.ts";
import { recordRoll } from "./test.ts";

export function needsReloading(rules: Rules, weapon: Weapon): boolean {
  return rules.reloading && weapon.reload !== 0 && !weapon.loaded;
}

export function attackWith(
  fight: Fight,
  attacker: Fighter,
  weapon: Weapon | undefined,
  total: number,
  targets: Fighter[],
  stealthModifier?: number,
): Chance {
  if (weapon?.reload && fight.rules.reloading) setItemState(fight, attacker, weapon, "loaded", false);
  return strikeEach(fight, { attacker, item: weapon, total, dodgeable: true, effect: null, stealthModifier }, targets);
}

function planWeapon(
  fight: Fight,
  actor: Fighter,
  weapon: Weapon | undefined,
  targets: Fighter[],
  command: UseCommand,
): Plan {
  const { rules } = fight;
  const { boost, modifier } = command;
  const scope = { reach: weapon?.reach ?? "melee", most: 1, hostile: true };
  const { objections, ranges, anyFar } = aim(fight, actor, targets, scope, command.ruling);
  if (weapon && !weapon.equipped) objections.unshift("not-equipped");
  if (weapon && needsReloading(rules, weapon)) objections.push("unloaded");
  if (boost && !rules.boost) objections.push("not-in-ruleset");
  if (boost && stepUp(attackDie(rules, weapon)) === attackDie(rules, weapon)) objections.push("cannot-boost");
  const complication = command.complication || anyFar || actor.statuses.prone;
  return {
    deed: {
      type: "deed",
      deed: "attack",
      who: actor.id,
      targets: command.targets,
      item: itemLabel(weapon),
      boosted: boost,
    },
    actor,
    price: { deeds: boost ? ["attack", "boostAttack"] : ["attack"], points: boost ? 2 : 1, slot: "action" },
    objections,
    roll: under({ modifier, complication }, weaponRoll(rules, actor, weapon, boost)),
    resolve(total) {
      fight.events.push(...ranges);
      return attackWith(fight, actor, weapon, total, targets, command.stealthModifier);
    },
  };
}

function powerPrice({ type, effect, cost }: Power): Price {
  const deed = type === "spell" ? "cast" : effect === "attack" ? "attack" : "task";
  return { deeds: [deed], points: cost, slot: "action" };
}

function timedEffect(fight: Fight, user: Fighter, { grant, name, img }: Power): TimedEffect | null {
  const seat = countedSeat(user);
  const start = seat && { combat: seat.combat, round: seat.round, seat: seat.id };
  return grant && { ...grant, id: fight.card, name, img, start };
}

function planPower(
  fight: Fight,
  actor: Fighter,
  power: Power,
  targets: Fighter[],
  command: UseCommand,
): Plan | Refusal {
  const { formula, dodgeable } = power;
  if (formula && "cause" in formula) return { reason: "bad-formula", name: power.name, problem: formula };
  const hostile = power.effect === "attack";
  const { objections, ranges, anyFar } = aim(
    fight,
    actor,
    targets,
    { reach: power.reach, most: power.targets, hostile },
    command.ruling,
  );
  if (command.boost) objections.push(fight.rules.boost ? "cannot-boost" : "not-in-ruleset");
  if (power.uses && power.uses.left < 1) objections.push("used-up");
  const complication = command.complication || (hostile && (anyFar || actor.statuses.prone));
  return {
    deed: {
      type: "deed",
      deed: "power",
      who: actor.id,
      targets: command.targets,
      item: itemLabel(power),
      text: power.text,
    },
    actor,
    price: powerPrice(power),
    objections,
    harmless: !countedSeat(actor) && power.effect === "utility" && !power.uses && !power.grant,
    roll: formula ? under({ modifier: command.modifier, complication }, powerRoll(actor, power, formula)) : undefined,
    resolve(total) {
      fight.events.push(...ranges);
      changeUses(fight, actor, power, -1);
      const effect = timedEffect(fight, actor, power);
      if (hostile) {
        const { stealthModifier } = command;
        return strikeEach(fight, { attacker: actor, item: power, total, dodgeable, effect, stealthModifier }, targets);
      }
      if (power.effect === "utility" && formula) recordRoll(fight, actor, total);
      for (const target of targets.length ? targets : [actor]) {
        if (power.effect === "heal") impact(fight, actor.id, target, "healed", total);
        if (effect) setEffect(fight, target, effect, true);
      }
      return undefined;
    },
  };
}

export function planUse(fight: Fight, actor: Fighter, command: UseCommand): Plan | Refusal {
  const item = itemOf(actor, command.item);
  const targets = fightersOf(fight, command.targets);
  if (!targets) return MISSING;
  if (item?.type === "weapon" || command.item === undefined) {
    return planWeapon(fight, actor, item?.type === "weapon" ? item : undefined, targets, command);
  }
  return isPower(item) ? planPower(fight, actor, item, targets, command) : MISSING;
}

/** An attack or a healing at nobody only shows its roll: it costs nothing, and is open to anyone at any time. */
export function asBareRoll(fight: Fight, actor: Fighter, plan: Plan): Plan {
  const { deed, roll } = plan;
  if (deed?.targets?.length || !roll || roll.purpose === "power") return plan;
  const objections = plan.objections.filter((reason) => reason === "cannot-boost" || reason === "not-in-ruleset");
  return { deed, roll, objections, harmless: true, resolve: (total) => recordRoll(fight, actor, total) };
}
