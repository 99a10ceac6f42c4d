// The narrator awards experience, and each hero gains the levels that it pays for.
import { makeChange } from "../changes/table.ts";
import { CHOSEN, narratorAction, whole } from "../core/action.ts";
import { fold } from "../core/attribute-names.ts";
import type { Fight, Fighter } from "../core/fight.ts";
import { usesOf } from "../core/items.ts";
import { planForEach, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { MAX_HP } from "../core/vocabulary.ts";
import { growthOf, MAX_LEVEL, MAX_XP, type ClassGrant } from "../heroes/growth.ts";

/** A second potion is of use, and a second copy of a spell is not. */
function isKnown({ items }: Fighter, { name }: ClassGrant): boolean {
  return items.some((item) => fold(item.name) === fold(name) && usesOf(item)?.max !== null);
}

/** `awarded` gathers the names that this award gives, since those items have not joined the hero yet. */
function grantsAt(hero: Fighter, level: number, awarded: Set<string>): ClassGrant[] {
  const { grants, onlyOnce } = growthOf(hero);
  const due: ClassGrant[] = [];
  for (const grant of grants) {
    const isRepeat = onlyOnce.includes(grant.uuid) && awarded.has(fold(grant.name));
    if (grant.level !== level || isRepeat || isKnown(hero, grant)) continue;
    awarded.add(fold(grant.name));
    due.push(grant);
  }
  return due;
}

function gainLevel(fight: Fight, hero: Fighter, awarded: Set<string>): void {
  const { levelXp: cost, levelHp, levelPoints: points } = fight.rules;
  const { level: before, spent: had } = growthOf(hero);
  const level = before + 1;
  const given = grantsAt(hero, level, awarded).map(({ uuid, name }) => ({ id: fight.newId(), uuid, name }));
  const hp = Math.min(levelHp, MAX_HP - hero.maxHp);
  const advance = { id: fight.newId(), level, cost, hp, points, had, items: given.map(({ id }) => id) };
  // A level gets nobody back on their feet.
  makeChange(fight, hero, { type: "level", who: hero.id, advance, on: true, healed: hero.hp ? hp : 0 });
  for (const item of given) makeChange(fight, hero, { type: "granted", who: hero.id, ...item, on: true });
}

function award(fight: Fight, hero: Fighter, amount: number): void {
  const { levelXp } = fight.rules;
  const by = Math.min(amount, MAX_XP - growthOf(hero).xp);
  if (by) makeChange(fight, hero, { type: "xp", who: hero.id, by });
  if (!levelXp) return;
  const awarded = new Set<string>();
  while (growthOf(hero).xp >= levelXp && growthOf(hero).level < MAX_LEVEL) gainLevel(fight, hero, awarded);
}

export default narratorAction({
  name: "experience",
  fields: { ...CHOSEN, amount: whole(1, MAX_XP) },
  plan: (fight, { targets, amount }): Plan | Refusal =>
    planForEach(fight, "experience", targets, (target) => award(fight, target, amount)),
});
