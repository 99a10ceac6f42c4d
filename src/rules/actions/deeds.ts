// The plain deeds: reloading, changing weapon, standing up, hiding, and any task or other deed.
import type { Price } from "../core/budget.ts";
import { setItemState, setStatus } from "../core/changes.ts";
import type { CommandOf, SpendCommand } from "../core/commands.ts";
import type { Heading } from "../core/events.ts";
import { itemOf, type Fight, type Fighter } from "../core/fight.ts";
import { isRefusal, itemLabel, MISSING, type Plan } from "../core/plan.ts";
import type { Reason, Refusal } from "../core/refusal.ts";
import { planTest } from "./test.ts";

export const CHANGE_WEAPON_PRICE: Price = { deeds: ["changeWeapon"], points: 1, slot: "move" };

function pointlessIf(alreadySo: boolean): Reason[] {
  return alreadySo ? ["nothing-to-do"] : [];
}

export function planReload(fight: Fight, actor: Fighter, command: CommandOf<"reload">): Plan | Refusal {
  const weapon = itemOf(actor, command.item);
  if (weapon?.type !== "weapon") return MISSING;
  const objections = pointlessIf(weapon.loaded);
  if (!fight.rules.reloading) objections.push("not-in-ruleset");
  return {
    deed: { type: "deed", deed: "reload", who: actor.id, item: itemLabel(weapon) },
    actor,
    price: { deeds: ["reload"], points: weapon.reload === "round" ? actor.maxAp : weapon.reload, slot: null },
    objections,
    resolve: () => setItemState(fight, actor, weapon, "loaded", true),
  };
}

/** Only taking up a weapon costs anything: letting go of one, or changing gear, is trivial. */
export function planEquip(
  fight: Fight,
  actor: Fighter,
  { item: id, equipped = true, instead }: CommandOf<"equip">,
): Plan | Refusal {
  const item = itemOf(actor, id);
  const replaced = itemOf(actor, instead);
  if (!item || (instead && replaced?.type !== "weapon")) return MISSING;
  const plan: Plan = {
    deed: { type: "deed", deed: equipped ? "equip" : "unequip", who: actor.id, item: itemLabel(item) },
    objections: pointlessIf(item.equipped === equipped),
    resolve() {
      if (replaced) setItemState(fight, actor, replaced, "equipped", false);
      setItemState(fight, actor, item, "equipped", equipped);
    },
  };
  if (item.type !== "weapon" || !equipped) return plan;
  return { ...plan, actor, price: CHANGE_WEAPON_PRICE };
}

export function planStand(fight: Fight, actor: Fighter): Plan {
  return {
    deed: { type: "deed", deed: "stand", who: actor.id },
    actor,
    price: { deeds: ["stand"], points: 1, slot: "move" },
    objections: pointlessIf(!actor.statuses.prone),
    resolve: () => setStatus(fight, actor, "prone", false),
  };
}

export function planHide(fight: Fight, actor: Fighter): Plan {
  return {
    deed: { type: "deed", deed: "hide", who: actor.id },
    actor,
    price: { deeds: ["task"], points: 1, slot: "action" },
    objections: pointlessIf(actor.statuses.hidden),
    resolve: () => setStatus(fight, actor, "hidden", true),
  };
}

export function planSpend(fight: Fight, actor: Fighter, command: SpendCommand): Plan | Refusal {
  const { action, cost = 1, test, text } = command;
  // A task is never trivial, but another deed may be.
  const price: Price =
    action === "task"
      ? { deeds: [action], points: Math.max(1, cost), slot: "action" }
      : { deeds: [action], points: cost, slot: "move" };
  const deed: Heading = { type: "deed", deed: action, who: actor.id, text };
  const harmless = !actor.seat?.round;
  if (!test) return { deed, actor, price, harmless, objections: [], resolve() {} };
  const plan = planTest(fight, actor, { ...command, test });
  return isRefusal(plan) ? plan : { ...plan, deed: { ...plan.deed, ...deed }, actor, price, harmless };
}
