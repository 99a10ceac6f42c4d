// From an actor and its combatant to a fighter.
import { usableRules } from "../rules/abilities/rule.ts";
import type { Rules } from "../rules/content/rulesets.ts";
import { fold } from "../rules/core/attribute-names.ts";
import { createFighter } from "../rules/core/board-fight.ts";
import type { Fighter, Moment, Seat } from "../rules/core/fight.ts";
import type { FighterItem } from "../rules/core/items.ts";
import { nothingSpent } from "../rules/core/spent.ts";
import { ATTRIBUTES, recordOf } from "../rules/core/vocabulary.ts";
import { isMarkedDown } from "./down.ts";
import { purseOf } from "./goods.ts";
import { groupOf } from "./groups.ts";
import { isHidden, publicName, type Participant } from "./participants.ts";
import { playedTurn } from "./played-clock.ts";
import { readBonuses, readConditions } from "./read-effects.ts";
import { readGrowth } from "./read-growth.ts";
import { readItem, type ItemLike } from "./read-item.ts";
import { usesBoard } from "./seats.ts";
import { sideOf } from "./sides.ts";

/** `at` stands in for the tracker's own position. */
function readSeat(combatant: Combatant.Implementation | null, at?: Moment): Seat | null {
  const combat = combatant?.parent;
  if (!combatant || !combat) return null;
  const round = at?.round ?? combat.round;
  const { restarts, turnStart, turnEnd } = playedTurn(combatant);
  const otherRounds = combatant.system.spentByRound(restarts);
  return {
    id: combatant.uuid,
    combat: combat.id ?? "",
    round,
    hasTurn: at ? at.seat === combatant.uuid : combat.combatant === combatant,
    spent: otherRounds[round] ?? nothingSpent(),
    otherRounds,
    rank: combatant.system.rank,
    place: usesBoard(combat) ? combatant.system.currentPlace : null,
    restarts,
    turnStart,
    turnEnd,
    group: groupOf(combatant),
  };
}

/** A combatant with no actor, such as a trap, only holds a place in the order. */
export function readPlaceholder(combatant: Combatant.Implementation, at?: Moment): Fighter {
  const attributes = recordOf(ATTRIBUTES, () => 0);
  const { uuid: id, defeated } = combatant;
  return createFighter({ id, side: "neutral", attributes, hp: 1, defeated, seat: readSeat(combatant, at) });
}

/** A weapon names its ammunition by id, by key or by name, so that the two still match on another actor. */
export function ammoOf(actor: Actor.Implementation, named: string): Item.Implementation | undefined {
  const gear = actor.items.filter((item) => item.type === "gear");
  const matching = gear.filter(
    ({ id, name, system }) => id === named || system.key === named || fold(name) === fold(named),
  );
  return matching.find((item) => "quantity" in item.system && item.system.quantity) ?? matching[0];
}

function readItems(actor: Actor.Implementation): FighterItem[] {
  const sorted: unknown[] = actor.items.contents
    .filter(({ type }) => !type.includes(".") && type !== "condition" && type !== "encounter")
    .sort((a, b) => a.sort - b.sort);
  const items = (sorted as ItemLike[]).map(readItem);
  for (const item of items)
    if (item.type === "weapon" && item.ammo) item.ammo = ammoOf(actor, item.ammo)?.id ?? item.ammo;
  return items;
}

/** A copy in plain data, which the rules are free to change. */
export function readFighter(participant: Participant, rules: Rules, at?: Moment): Fighter {
  const { id, actor, token, combatant } = participant;
  const { attributes, hp, ap, proficiencies, reaction, tags, resources } = actor.system;
  const items = readItems(actor);
  return {
    id,
    body: actor.uuid,
    name: publicName(participant),
    side: combatant?.system.currentSide ?? sideOf(actor, token),
    attributes: { ...attributes },
    hp: hp.value,
    maxHp: hp.max,
    shield: hp.shield,
    defeated: isMarkedDown(actor) || Boolean(combatant?.defeated),
    maxAp: ap.max,
    proficiencies: { ...proficiencies },
    reaction,
    secret: isHidden(participant),
    ...readConditions(actor, rules.conditions),
    items,
    purse: purseOf(actor),
    bonuses: readBonuses(actor, items),
    rules: usableRules(actor.system.rules),
    tags,
    temperament: actor.type === "npc" ? { ...actor.system.temperament } : undefined,
    resources: structuredClone(resources),
    growth: readGrowth(actor),
    seat: readSeat(combatant, at),
  };
}
