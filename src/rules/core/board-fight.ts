import { nothingSpent } from "./budget.ts";
import type { GameEvent } from "./events.ts";
import {
  isPower,
  type Fight,
  type Fighter,
  type FighterItem,
  type Range,
  type Seat,
  type WaitingAttack,
} from "./fight.ts";
import type { Rules } from "../content/rulesets.ts";
import { PROFICIENCIES, recordOf } from "./vocabulary.ts";
import { boardZone, startingPlace } from "./zones.ts";

type Essentials = Pick<Fighter, "id" | "side" | "attributes" | "hp">;

/** A fighter at its side's starting place, in a combat that has not begun. */
export function createFighter(data: Essentials & Partial<Fighter>): Fighter & { seat: Seat } {
  const { id, side, hp } = data;
  return {
    name: id,
    maxHp: hp,
    maxAp: 3,
    proficiencies: recordOf(PROFICIENCIES, () => 6),
    reaction: "never",
    statuses: { hidden: false, prone: false },
    items: [],
    bonuses: [],
    timed: [],
    ...data,
    seat: data.seat ?? {
      id,
      combat: "",
      round: 0,
      hasTurn: false,
      spent: nothingSpent(),
      rank: null,
      place: startingPlace(side),
    },
  };
}

/** A fight on the board that lives in memory alone: for odds, forecasts, bots and tests. */
export class BoardFight implements Fight {
  readonly rules: Rules;
  /** From the top of the order. */
  readonly fighters: Fighter[];
  readonly cards = new Map<string, GameEvent[]>();
  card = "";
  events: GameEvent[] = [];
  waiting: WaitingAttack[] = [];

  constructor(rules: Rules, fighters: Fighter[]) {
    this.rules = rules;
    this.fighters = fighters;
  }

  fighter(id: string): Fighter | undefined {
    for (const fighter of this.fighters) if (fighter.id === id) return fighter;
    return undefined;
  }

  roster(): Fighter[] {
    return this.fighters;
  }

  range(from: Fighter, to: Fighter): Range | null {
    return from.seat?.place && to.seat?.place ? { zone: boardZone(from.seat.place, to.seat.place) } : null;
  }

  history(card: string): GameEvent[] | undefined {
    return this.cards.get(card);
  }
}

function copyItem(item: FighterItem): FighterItem {
  const copy = { ...item };
  if (isPower(copy)) copy.uses &&= { ...copy.uses };
  return copy;
}

function copySeat({ id, combat, round, hasTurn, spent, rank, place }: Seat): Seat {
  return { id, combat, round, hasTurn, spent, rank, place };
}

/** A copy that the rules can change without touching the original. Spelled out, as copies of one shape play faster. */
export function copyFighter(fighter: Fighter): Fighter {
  return {
    id: fighter.id,
    name: fighter.name,
    side: fighter.side,
    attributes: fighter.attributes,
    hp: fighter.hp,
    maxHp: fighter.maxHp,
    maxAp: fighter.maxAp,
    proficiencies: fighter.proficiencies,
    reaction: fighter.reaction,
    statuses: { ...fighter.statuses },
    items: fighter.items.map(copyItem),
    bonuses: fighter.bonuses,
    timed: fighter.timed,
    seat: fighter.seat && copySeat(fighter.seat),
  };
}
