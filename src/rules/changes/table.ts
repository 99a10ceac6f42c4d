// The one owner of what each kind of change means. A kind that is missing here does not compile.
import type { Change, ChangeOf, GameEvent } from "../core/events.ts";
import type { Fight, Fighter } from "../core/fight.ts";
import { GRANTED, LEVEL, XP } from "./advancement.ts";
import { EFFECT, STATUS, TIMER } from "./conditions.ts";
import { HP, RESOURCE, SHIELD, USES } from "./counters.ts";
import type { ChangeKind } from "./kind.ts";
import { CLOCK, PHASE, SPENT } from "./rounds.ts";
import { DEFEATED, ITEM_STATE, PLACE, POSITION, RANK } from "./states.ts";
import { PAYMENT, TRANSFER } from "./transfers.ts";

const KINDS: { [Type in Change["type"]]: ChangeKind<ChangeOf<Type>> } = {
  hp: HP,
  shield: SHIELD,
  resource: RESOURCE,
  uses: USES,
  xp: XP,
  level: LEVEL,
  granted: GRANTED,
  defeated: DEFEATED,
  item: ITEM_STATE,
  transfer: TRANSFER,
  payment: PAYMENT,
  place: PLACE,
  position: POSITION,
  rank: RANK,
  spent: SPENT,
  status: STATUS,
  effect: EFFECT,
  timer: TIMER,
  clock: CLOCK,
  phase: PHASE,
};

export function isChange(event: GameEvent): event is Change {
  return Object.hasOwn(KINDS, event.type);
}

export function kindOf(change: Change): ChangeKind<Change> {
  return KINDS[change.type];
}

/** The only way in which the rules change a fighter. */
export function makeChange(fight: Fight, fighter: Fighter, change: Change): void {
  kindOf(change).apply(fighter, change, fight);
  fight.events.push(change);
}
