import { additionsOf } from "../compat/effects.ts";
import type { Bonus, Fighter, FighterItem, Seat, TimedEffect } from "../rules/core/fight.ts";
import { BONUSES, isOneOf, recordOf, STATUSES } from "../rules/core/vocabulary.ts";
import { isHidden, publicName, type Participant } from "./participants.ts";
import { readItem, type ItemLike } from "./read-item.ts";
import { usesBoard } from "./seats.ts";
import { timerOf } from "./timers.ts";

const BONUS_PATH = "system.bonuses.";

/** Names the effect behind each bonus. A weapon's effects join the weapon's own bonuses, and keep to its limits. */
function readBonuses(actor: Actor.Implementation, items: FighterItem[]): Bonus[] {
  const loose: Bonus[] = [];
  const unexplained = { ...actor.system.bonuses };
  for (const effect of actor.appliedEffects) {
    const weapon = items.find(({ id, type }) => type === "weapon" && id === effect.parent?.id);
    for (const { key, value } of additionsOf(effect)) {
      const name = key.slice(BONUS_PATH.length);
      if (!key.startsWith(BONUS_PATH) || !isOneOf(BONUSES, name)) continue;
      (weapon?.bonuses ?? loose).push({ name, value, source: effect.name, effect: effect.id ?? "" });
      unexplained[name] -= value;
    }
  }
  for (const name of BONUSES) {
    const value = Math.round(unexplained[name]);
    if (value && Number.isFinite(value)) loose.push({ name, value, source: "" });
  }
  return loose;
}

function readTimed(actor: Actor.Implementation): TimedEffect[] {
  return actor.effects.contents.flatMap((effect) => {
    const timer = timerOf(effect);
    if (!timer) return [];
    const { rounds, bonuses, status, start } = timer;
    return [{ id: effect.id ?? "", name: effect.name, img: effect.img ?? "", rounds, bonuses, status, start }];
  });
}

function readSeat(combatant: Combatant.Implementation | null): Seat | null {
  const combat = combatant?.parent;
  if (!combatant || !combat) return null;
  return {
    id: combatant.uuid,
    combat: combat.id ?? "",
    round: combat.started ? combat.round : 0,
    hasTurn: combat.combatant === combatant,
    spent: combatant.system.spentNow,
    rank: combatant.system.rank,
    place: usesBoard(combat) ? combatant.system.currentPlace : null,
  };
}

/** A copy in plain data, which the rules are free to change. */
export function readFighter(participant: Participant): Fighter {
  const { id, actor, combatant } = participant;
  const { attributes, hp, ap, proficiencies, reaction } = actor.system;
  const sorted: object[] = actor.items.contents
    .filter(({ type }) => !type.includes("."))
    .sort((a, b) => a.sort - b.sort);
  const items = (sorted as ItemLike[]).map(readItem);
  return {
    id,
    name: publicName(participant),
    side: combatant?.system.currentSide ?? (actor.type === "character" ? "party" : "enemy"),
    attributes: { ...attributes },
    hp: hp.value,
    maxHp: hp.max,
    maxAp: ap.max,
    proficiencies: { ...proficiencies },
    reaction,
    secret: isHidden(participant),
    statuses: recordOf(STATUSES, (status) => actor.statuses.has(status)),
    items,
    bonuses: readBonuses(actor, items),
    timed: readTimed(actor),
    seat: readSeat(combatant),
  };
}
