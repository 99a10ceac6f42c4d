import { currentEvents } from "../rules/core/current-events.ts";
import type { GameEvent } from "../rules/core/events.ts";
import { areEnemies, isSameId, type Fighter } from "../rules/core/fight.ts";
import { isUndone, outcomesOf } from "../rules/core/history.ts";
import { findLatestCard } from "./card-index.ts";
import type { WorldFight } from "./world-fight.ts";

/** A grudge that is older than this is forgotten. */
const RECENT_CARDS = 200;

/** For a fighter whose temperament asks: notes the enemy who last hurt it in this fight, going by the cards. */
export function recallGrudge(fight: WorldFight, fighter: Fighter): void {
  if (fighter.temperament?.quarry !== "revenge") return;
  const attackerIn = (events: GameEvent[]): string | undefined =>
    outcomesOf(isUndone(events) ? [] : currentEvents(events)).findLast((outcome) => {
      if (outcome.result !== "hit" || !outcome.amount || !isSameId(fight, fighter.id, outcome.who)) return false;
      const attacker = fight.fighter(outcome.by);
      return attacker !== undefined && areEnemies(fighter, attacker);
    })?.by;
  const card = findLatestCard(
    ({ combat, events }) => combat === fighter.seat?.combat && attackerIn(events) !== undefined,
    RECENT_CARDS,
  );
  fighter.hurtBy = attackerIn(fight.history(card ?? "") ?? []);
}
