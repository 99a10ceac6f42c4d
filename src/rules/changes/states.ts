// The kinds of change that put one value in place of another.
import type { Change, ChangeOf } from "../core/events.ts";
import { itemOf, type Fighter, type Rank, type Seat } from "../core/fight.ts";
import { rivalsFor } from "../core/goods.ts";
import { compareRanks } from "../core/ranks.ts";
import type { ChangeKind } from "./kind.ts";

interface State<Kind extends Change, Value> {
  subject(change: Kind): string;
  values(change: Kind): [before: Value, after: Value];
  /** Undefined when the fighter no longer has it. */
  read(fighter: Fighter, change: Kind): Value | undefined;
  write(fighter: Fighter, change: Kind): void;
  /** A change to the same thing, between these values. */
  between(change: Kind, from: Value, to: Value): Kind;
  isEqual?(a: Value, b: Value): boolean;
}

/**
 * Undo goes back through the thing's changes, past its own card's and those of cards that are undone. It stops at a
 * change that still stands, and at a value that no card explains.
 */
function state<Kind extends Change, Value>(thing: State<Kind, Value>): ChangeKind<Kind> {
  const isEqual = (a: Value, b: Value): boolean => thing.isEqual?.(a, b) ?? a === b;
  return {
    subject: (change) => thing.subject(change),
    apply: (fighter, change) => thing.write(fighter, change),
    invert({ fighter, own: [change], past }) {
      const now = thing.read(fighter, change);
      if (now === undefined) return [];
      let value: Value = now;
      let isReached = false;
      for (const { card, event, part } of past.changesLike(change, fighter).toReversed()) {
        if (part === "undo" || thing.subject(event) !== thing.subject(change)) continue;
        const [before, after] = thing.values(event);
        const isOwn = card === past.card;
        if (isOwn ? !isEqual(value, after) : !past.isUndone(card)) break;
        if (isEqual(value, after)) value = before;
        isReached ||= isOwn;
      }
      return isReached && !isEqual(now, value) ? [{ ...thing.between(change, now, value), who: fighter.id }] : [];
    },
  };
}

export const DEFEATED = state<ChangeOf<"defeated">, boolean>({
  subject: () => "",
  values: ({ on }) => [!on, on],
  read: ({ defeated = false }) => defeated,
  write(fighter, { on }) {
    fighter.defeated = on;
  },
  between: (change, _from, on) => ({ ...change, on }),
});

function switchesOf(fighter: Fighter, { item }: ChangeOf<"item">): { equipped?: boolean; loaded?: boolean } {
  return itemOf(fighter, item) ?? {};
}

const ITEM_SWITCH = state<ChangeOf<"item">, boolean>({
  subject: ({ item, field }) => `${item} ${field}`,
  values: ({ on }) => [!on, on],
  read: (fighter, change) => switchesOf(fighter, change)[change.field],
  write(fighter, change) {
    switchesOf(fighter, change)[change.field] = change.on;
  },
  between: (change, _from, on) => ({ ...change, on }),
});

function isSlotTaken(fighter: Fighter, change: Change): boolean {
  const item = change.type === "item" && change.field === "equipped" && change.on && itemOf(fighter, change.item);
  return Boolean(item && rivalsFor(fighter, item).length);
}

/** Undo puts nothing back on where something else is worn by now. */
export const ITEM_STATE: ChangeKind<ChangeOf<"item">> = {
  ...ITEM_SWITCH,
  invert: (reversal) => ITEM_SWITCH.invert(reversal).filter((change) => !isSlotTaken(reversal.fighter, change)),
};

/** A fighter who has left that combat has no place or rank in it. */
export function seatNamed({ seat }: Fighter, change: { seat: string }): Seat | undefined {
  return seat?.id === change.seat ? seat : undefined;
}

export const PLACE = state<ChangeOf<"place">, string>({
  subject: ({ seat }) => seat,
  values: ({ from, to }) => [from, to],
  read: (fighter, change) => seatNamed(fighter, change)?.place ?? undefined,
  write({ seat }, { to }) {
    if (seat) seat.place = to;
  },
  between: (change, from, to) => ({ ...change, from, to }),
});

export const RANK = state<ChangeOf<"rank">, Rank | null>({
  subject: ({ seat }) => seat,
  values: ({ from, to }) => [from, to],
  read: (fighter, change) => seatNamed(fighter, change)?.rank,
  write({ seat }, { to }) {
    if (seat) seat.rank = to;
  },
  between: (change, from, to) => ({ ...change, from, to }),
  isEqual: (a, b) => !compareRanks(a, b),
});

/** The rules do not know where a token is. Whoever writes this leaves alone one that has been put elsewhere. */
export const POSITION: ChangeKind<ChangeOf<"position">> = {
  subject: ({ token }) => token,
  apply() {},
  invert({ fighter, own, past }) {
    const standing = past
      .changesLike(own[0], fighter)
      .filter(({ card, event }) => event.token === own[0].token && !past.isUndone(card));
    if (standing.at(-1)?.card !== past.card) return [];
    return own.toReversed().map((change) => ({ ...change, from: change.to, to: change.from, walked: false }));
  },
};
