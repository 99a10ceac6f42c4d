// What using an item on someone is worth to the actor's side right now, in hit points.
import { caughtInArea } from "../abilities/power.ts";
import { activeInstancesOf, isTimed } from "../changes/conditions.ts";
import { clockOf, roundsLeft } from "../core/clock.ts";
import { isDown, type Fighter } from "../core/fight.ts";
import { isPower } from "../core/items.ts";
import { clamp } from "../core/vocabulary.ts";
import { worthOfCondition, worthOfGrant } from "./effects.ts";
import { prospectOf, type Prospect, type Rider } from "./prospect.ts";
import type { Means } from "./repertoire.ts";
import type { Turn } from "./turn.ts";

/** In hit points: a point of shield, which may never be needed, and a point of a resource. */
const RATES = { shield: 0.8, resource: 0.5 };
/** Harm to anyone but an enemy counts so many times over. */
const FRIENDLY_FIRE = 2;

export function prospectAgainst({ fight, repertoires }: Turn, means: Means, target: Fighter): Prospect {
  return prospectOf(fight, means, repertoires.of(fight, target));
}

/** Overkill still counts a little: it makes the blow surer. */
function harmOf(damage: number, { hp, shield = 0 }: Fighter): number {
  return Math.min(damage, (damage + 3 * (hp + shield)) / 4);
}

/** What a free attack with this would take off. */
export function blowOn(turn: Turn, means: Means, target: Fighter): number {
  const { lands, damage } = prospectAgainst(turn, means, target);
  return lands * harmOf(damage, target);
}

/** The melee attack that a fighter makes for free. */
export function freeAttackOf({ fight, repertoires }: Turn, fighter: Fighter): Means | undefined {
  return repertoires.of(fight, fighter).attacks.find(({ reach, item }) => reach === "melee" && !isPower(item));
}

function roundsToGo({ fight }: Turn, bearer: Fighter, status: string): number {
  const clock = bearer.seat && clockOf(fight, bearer.seat.combat);
  const left = activeInstancesOf(bearer, status).map((each) => (isTimed(each) ? roundsLeft(each, clock) : Infinity));
  return Math.max(0, ...left);
}

/** How much good a rule does its recipient. */
function benefitOf(turn: Turn, rider: Rider, recipient: Fighter): number {
  const { rule, amount } = rider;
  if (recipient.defeated || (isDown(recipient) && rule.do !== "heal")) return 0;
  switch (rule.do) {
    case "damage":
      return -harmOf(amount, recipient);
    case "heal":
      return clamp(amount, 0, recipient.maxHp - recipient.hp);
    case "shield":
      return recipient.shield ? 0 : Math.max(0, amount) * RATES.shield;
    case "resource": {
      const { value = 0, max = 0 } = recipient.resources?.[rule.key] ?? {};
      return clamp(amount, -value, max - value) * RATES.resource;
    }
    case "apply":
      return recipient.statuses[rule.condition]
        ? 0
        : worthOfCondition(turn, rider, recipient, rule.condition, rule.rounds);
    case "remove":
      if (!recipient.statuses[rule.condition]) return 0;
      return -worthOfCondition(turn, rider, recipient, rule.condition, roundsToGo(turn, recipient, rule.condition));
    case "strike":
      return 0;
  }
}

function forOwnSide({ actor }: Turn, benefit: number, recipient: Fighter): number {
  const isFriend = recipient.side === actor.side;
  if (!isFriend && recipient.side !== "neutral") return -benefit;
  return benefit < 0 ? benefit * FRIENDLY_FIRE : isFriend ? benefit : 0;
}

/** Leaves out what the item's `use` rules do to its user, which happens once however many it takes. */
export function worthOn(
  turn: Turn,
  means: Means,
  target: Fighter,
  prospect = prospectAgainst(turn, means, target),
): number {
  const { actor } = turn;
  const { item } = means;
  const blow = prospect.lands * harmOf(prospect.damage, target);
  let toTarget = -blow;
  let toUser = 0;
  if (isPower(item) && item.grant && !isDown(target))
    toTarget += prospect.lands * worthOfGrant(turn, target, item.grant);
  for (const rider of prospect.riders) {
    const { rule, onUser, chance } = rider;
    if (!onUser) toTarget += chance * (rule.do === "strike" ? -blow : benefitOf(turn, rider, target));
    else if (rule.do === "strike") {
      const counter = means.reach === "melee" && freeAttackOf(turn, target);
      if (counter) toUser -= chance * blowOn(turn, counter, actor);
    } else if (rule.on !== "use") toUser += chance * benefitOf(turn, rider, actor);
  }
  const worth = forOwnSide(turn, toTarget, target);
  // Thorns and counter-attacks make another attack the better one, but never make a fighter give up.
  return worth > 0 ? Math.max(worth + toUser, worth / 10) : worth;
}

/** What the item's `use` rules do to its user. */
export function worthToUser(turn: Turn, means: Means, target: Fighter): number {
  let worth = 0;
  if (!means.item?.rules?.length) return worth;
  for (const rider of prospectAgainst(turn, means, target).riders)
    if (rider.onUser && rider.rule.on === "use") worth += rider.chance * benefitOf(turn, rider, turn.actor);
  return worth;
}

/** An area aimed at `centre`, with all whom it catches, friend or foe. */
export function worthAround(turn: Turn, means: Means, centre: Fighter): number {
  if (!isPower(means.item)) return 0;
  let worth = 0;
  for (const caught of caughtInArea(turn.fight, turn.actor, means.item, centre))
    if (caught.side === turn.actor.side || !turn.overlooks?.(caught)) worth += worthOn(turn, means, caught);
  return worth;
}
