// What using an item takes besides the round's budget: resources, uses, ammunition and a cooldown.
import { changeResource, changeUses, spend } from "../changes/make.ts";
import { countedSeat, isSame, itemOf, type Fight, type Fighter } from "../core/fight.ts";
import { usesOf, type Power, type Weapon } from "../core/items.ts";
import type { Reason } from "../core/refusal.ts";
import { nothingSpent, spentIn } from "../core/spent.ts";

function cooldownDeed({ id }: Power): string {
  return `cooldown:${id}`;
}

/** For how many rounds, this one included, a power is still refused. */
export function cooldownLeft(fight: Fight, user: Fighter, power: Power): number {
  const round = countedSeat(user)?.round;
  const { cooldown } = power;
  if (!round || !cooldown) return 0;
  const selves = fight.roster(user).filter((other) => isSame(user, other));
  const deed = cooldownDeed(power);
  for (let used = round; used >= Math.max(1, round - cooldown); used--)
    if (selves.some(({ seat }) => seat && spentIn(seat, used).deeds.includes(deed))) return used + cooldown + 1 - round;
  return 0;
}

function isUsedUp(user: Fighter, item: Weapon | Power): boolean {
  if (item.type !== "weapon") return item.uses !== null && item.uses.left < 1;
  return Boolean(item.ammo) && !usesOf(itemOf(user, item.ammo))?.left;
}

export function lackingResource(
  user: Fighter,
  { spends }: Pick<Power, "spends">,
): { key: string; needs: number; has: number } | null {
  if (!spends) return null;
  for (const key in spends) {
    const needs = spends[key] ?? 0;
    const has = user.resources?.[key]?.value ?? 0;
    if (has < needs) return { key, needs, has };
  }
  return null;
}

export function costObjection(fight: Fight, user: Fighter, item: Weapon | Power): Reason | null {
  if (isUsedUp(user, item)) return "used-up";
  if (item.type !== "weapon" && cooldownLeft(fight, user, item)) return "cooling-down";
  return lackingResource(user, item) ? "no-resource" : null;
}

export function payCosts(fight: Fight, user: Fighter, item: Weapon | Power): void {
  for (const key in item.spends) changeResource(fight, user, key, -(item.spends[key] ?? 0));
  const used = item.type === "weapon" ? item.ammo && itemOf(user, item.ammo) : item;
  if (used) changeUses(fight, user, used, -1);
  if (item.type !== "weapon" && item.cooldown) spend(fight, user, { ...nothingSpent(), deeds: [cooldownDeed(item)] });
}
