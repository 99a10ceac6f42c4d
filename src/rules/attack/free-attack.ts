// Attacks that cost nothing: on someone who leaves melee, and the strikes that rules give.
import { isForbidden } from "../abilities/kinds/forbid.ts";
import type { Trigger } from "../abilities/triggers.ts";
import { setItemState } from "../changes/make.ts";
import type { Ruling } from "../core/action.ts";
import type { Heading } from "../core/events.ts";
import { isDown, weaponsOf, type Fight, type Fighter } from "../core/fight.ts";
import type { Weapon } from "../core/items.ts";
import { itemLabel } from "../core/plan.ts";
import { under } from "../core/roll-specs.ts";
import { rollTotal, type Chance } from "../core/rolls.ts";
import { aim } from "./aim.ts";
import { attackRoll, isCritical } from "./attack-roll.ts";
import { strikeEach } from "./steps.ts";
import type { Attack } from "./strike.ts";

export function unload(fight: Fight, attacker: Fighter, item: Attack["item"]): void {
  if (item?.type === "weapon" && item.reload && fight.rules.reloading)
    setItemState(fight, attacker, item, "loaded", false);
}

function mayAttackFreely(fight: Fight, fighter: Fighter): boolean {
  return !isDown(fighter) && !isForbidden(fight, fighter, "attack") && !isForbidden(fight, fighter, "act");
}

function meleeWeapon(fighter: Fighter): Weapon | undefined {
  return weaponsOf(fighter).find(({ equipped, reach }) => equipped && reach === "melee");
}

function* rollAndStrike(fight: Fight, attack: Attack, isFar: boolean): Chance {
  const { attacker, item, targets, cause } = attack;
  const heading: Heading = {
    type: "deed",
    deed: cause ? "strike" : "freeAttack",
    who: attacker.id,
    targets: targets.map(({ id }) => id),
    item: itemLabel(item),
  };
  fight.events.push(cause ? { ...heading, cause } : heading);
  const roll = under({ complication: isFar }, attackRoll(fight, attack));
  const total = yield* rollTotal(fight, roll);
  yield* strikeEach(fight, {
    attacker,
    item,
    targets,
    cause,
    total,
    critical: isCritical(attack, roll, total),
    counter: counterAttack(fight),
  });
}

export function* freeAttack(fight: Fight, attacker: Fighter, target: Fighter): Chance {
  if (isDown(target) || !mayAttackFreely(fight, attacker)) return;
  const item = meleeWeapon(attacker);
  unload(fight, attacker, item);
  yield* rollAndStrike(fight, { attacker, item, targets: [target] }, false);
}

/** A rule's attack with this item. It is not made without the reach. */
export function* strikeWith(fight: Fight, attack: Attack, ruling?: Ruling): Chance {
  const { attacker, item, targets } = attack;
  const scope = { reach: item?.reach ?? "melee", most: 1, hostile: true };
  const { objections, anyFar } = aim(fight, attacker, targets, scope, ruling);
  if (!objections.length && mayAttackFreely(fight, attacker)) yield* rollAndStrike(fight, attack, anyFar);
}

/** The strike of a `hurt` or an `avoid` rule. */
export function counterAttack(fight: Fight): Trigger["strike"] {
  return (attacker, target, cause) =>
    strikeWith(fight, { attacker, item: meleeWeapon(attacker), targets: [target], cause });
}
