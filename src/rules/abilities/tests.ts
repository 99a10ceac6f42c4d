// Whether a rule's tests hold.
import { instancesOf } from "../changes/conditions.ts";
import { fold } from "../core/attribute-names.ts";
import { isDown, isFoe, isSame, nearTo, type Fight, type Fighter } from "../core/fight.ts";
import type { FighterItem } from "../core/items.ts";
import { distinct } from "../core/plan.ts";
import { isOneOf } from "../core/vocabulary.ts";
import { LANDED_KINDS, type Test } from "./fields.ts";
import type { HeldRule } from "./gather.ts";
import type { Rule } from "./rule.ts";

/** What tests can ask about an attack. A waiting attack stores it. */
export interface AttackFacts {
  /** The attacker's id. */
  by: string;
  reach: "melee" | "ranged";
  kind: "weapon" | "skill" | "spell" | "consumable";
  /** Absent for bare hands. */
  item?: string;
  critical?: boolean;
}

/** The moment at which a rule is read. */
export interface Situation {
  other?: Fighter;
  attack?: AttackFacts;
  /** The item that the holder is using. */
  using?: FighterItem;
  /** Only for `hit` and `hurt` rules. `lost`: the hit points that the attack took. */
  landed?: { lost: number; sneak: boolean };
}

function isFlanked(fight: Fight, fighter: Fighter): boolean {
  return distinct(nearTo(fight, fighter).filter((other) => isFoe(fighter, other))).length >= 2;
}

/** Who last applied a condition. */
export function sourceOf(fight: Fight, bearer: Fighter, status: string): Fighter | undefined {
  const latest = instancesOf(bearer, status).toSorted((a, b) => (b.order ?? 0) - (a.order ?? 0))[0];
  return latest?.source === undefined ? undefined : fight.fighter(latest.source);
}

export function isWounded({ hp, maxHp }: Pick<Fighter, "hp" | "maxHp">): boolean {
  return hp * 2 <= maxHp;
}

function hasTag({ tags = [] }: Fighter, tag: string): boolean {
  return tags.some((each) => fold(each.trim()) === fold(tag.trim()));
}

function isSo(fight: Fight, holder: Fighter, { source }: HeldRule, test: Test, subject: Fighter): boolean {
  if (test.has !== undefined) return subject.statuses[test.has] === true;
  if (test.tag !== undefined) return hasTag(subject, test.tag);
  if (test.is === "wounded") return isWounded(subject);
  if (test.is === "down") return isDown(subject);
  if (test.is === "flanked") return isFlanked(fight, subject);
  return source.kind === "condition" && isSame(subject, sourceOf(fight, holder, source.name));
}

/** Null where there is no such attack to ask about. */
function isAttackOfKind(holder: Fighter, held: HeldRule, test: Test, { attack, landed }: Situation): boolean | null {
  if (!attack) return null;
  if (test.attack === "this") return held.item !== undefined && held.item === attack.item && attack.by === holder.id;
  if (!isOneOf(LANDED_KINDS, test.attack)) return test.attack === attack.reach || test.attack === attack.kind;
  if (!landed) return null;
  return { damaging: landed.lost > 0, sneak: landed.sneak, critical: Boolean(attack.critical) }[test.attack];
}

export function testsHold(fight: Fight, holder: Fighter, held: HeldRule, situation: Situation): boolean {
  for (const test of held.rule.if ?? []) {
    const subject = test.of === "other" ? situation.other : holder;
    const answer = test.attack
      ? isAttackOfKind(holder, held, test, situation)
      : subject && isSo(fight, holder, held, test, subject);
    // A test of something that is not there fails, turned round or not.
    if (answer !== !test.not) return false;
  }
  return true;
}

/** Whether a test of a `hit` or `hurt` rule asks about the damage, or about the hit points that it left. */
export function hangsOnDamage({ on }: Rule, test: Test): boolean {
  if (test.attack) return test.attack === "damaging";
  return (test.is === "wounded" || test.is === "down") && (test.of === "other") === (on === "hit");
}

export function testsOther(rule: Rule): boolean {
  return rule.if?.some(({ of }) => of === "other") ?? false;
}
