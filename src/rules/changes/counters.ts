// The kinds of change that add to a number or take from it.
import { isImpact, type Change, type ChangeOf, type Difference, type Impact, type Outcome } from "../core/events.ts";
import { itemOf, type Fighter, type Resource } from "../core/fight.ts";
import { pairKey } from "../core/history.ts";
import { usesOf } from "../core/items.ts";
import { MAX_HP } from "../core/vocabulary.ts";
import type { ChangeKind } from "./kind.ts";
import { Past, type PastEvent } from "./past.ts";
import { correctionFor, movementOf, withoutCard, type Movement } from "./replay.ts";

type Counted = Extract<Change, Difference>;

/** A rest at full hit points changed nothing, but it would have if an earlier card had gone otherwise. */
function idleRest(past: Past, entry: PastEvent, fighter: Fighter): Movement[] {
  const hasHealed = past.events.some(
    ({ card, event, part }) =>
      card === entry.card && part === "action" && event.type === "hp" && past.names(event.who, fighter),
  );
  return hasHealed ? [] : [{ ...movementOf(past, entry, { by: 0, wanted: MAX_HP }), isAtMax: true }];
}

/** Hit points move by outcomes, which say what was dealt as well as what was lost, and can be adjusted. */
export function hpMovements(past: Past, fighter: Fighter, restated: (Outcome & Impact)[] = []): Movement[] {
  const amounts = new Map<string, number>();
  for (const { card, event } of past.events) if (isImpact(event)) amounts.set(card + pairKey(event), event.amount);
  for (const outcome of restated) amounts.set(past.card + pairKey(outcome), outcome.amount);
  return past.events.flatMap((entry, index): Movement[] => {
    const { card, event, part } = entry;
    if (event.type === "deed" && past.isRestOf(event, fighter)) return idleRest(past, entry, fighter);
    if (event.type === "hp" && past.names(event.who, fighter)) {
      if (part !== "action") return [movementOf(past, entry, { ...event, wanted: 0 })];
      const next = past.events[index + 1]?.event;
      return isImpact(next) && past.names(next.who, fighter) ? [] : [movementOf(past, entry, event)];
    }
    if (!isImpact(event) || part !== "action" || !past.names(event.who, fighter)) return [];
    // A hit whose write was vetoed has its outcome, and no change before it.
    if (event.to !== event.from && past.events[index - 1]?.event.type !== "hp") return [];
    const amount = amounts.get(card + pairKey(event)) ?? 0;
    const wanted = event.result === "hit" ? -amount : amount;
    return [movementOf(past, entry, { from: event.from, by: event.to - event.from, wanted, max: event.max })];
  });
}

export const HP: ChangeKind<ChangeOf<"hp">> = {
  subject: () => "",
  apply(fighter, { by }) {
    fighter.hp += by;
  },
  invert({ fighter, past }) {
    const movements = hpMovements(past, fighter);
    const by = correctionFor(movements, withoutCard(movements, past.card), fighter.hp, fighter.maxHp);
    return by ? [{ type: "hp", who: fighter.id, by, from: fighter.hp }] : [];
  },
};

interface Counter<Kind extends Counted> {
  subject(change: Kind): string;
  /** Undefined when the fighter no longer has it. */
  read(fighter: Fighter, change: Kind): Resource | undefined;
  add(fighter: Fighter, change: Kind): void;
}

function counter<Kind extends Counted>(thing: Counter<Kind>): ChangeKind<Kind> {
  return {
    subject: (change) => thing.subject(change),
    apply: (fighter, change) => thing.add(fighter, change),
    invert({ fighter, own: [change], past }) {
      const now = thing.read(fighter, change);
      if (!now) return [];
      const movements = past
        .changesLike(change, fighter)
        .filter(({ event }) => thing.subject(event) === thing.subject(change))
        .map((entry) => movementOf(past, entry, entry.event));
      const by = correctionFor(movements, withoutCard(movements, past.card), now.value, now.max);
      return by
        ? [{ ...change, who: fighter.id, by, from: now.value, wanted: undefined, max: undefined, cause: undefined }]
        : [];
    },
  };
}

export const SHIELD = counter<ChangeOf<"shield">>({
  subject: () => "",
  read: ({ shield = 0 }) => ({ value: shield, max: MAX_HP }),
  add(fighter, { by }) {
    fighter.shield = (fighter.shield ?? 0) + by;
  },
});

export const RESOURCE = counter<ChangeOf<"resource">>({
  subject: ({ key }) => key,
  read: ({ resources }, { key }) => resources?.[key],
  add({ resources }, { key, by }) {
    const resource = resources?.[key];
    if (resource) resource.value += by;
  },
});

export const USES = counter<ChangeOf<"uses">>({
  subject: ({ item }) => item,
  read(fighter, { item }) {
    const uses = usesOf(itemOf(fighter, item));
    return uses && { value: uses.left, max: uses.max ?? Infinity };
  },
  add(fighter, { item, by }) {
    const uses = usesOf(itemOf(fighter, item));
    if (uses) uses.left += by;
  },
});
