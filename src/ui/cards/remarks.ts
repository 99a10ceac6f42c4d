// The small print of a card: costs and zones as facts, and the narrator's rulings as notes.
import type { ChangeOf, GameEvent, Heading } from "../../rules/core/events.ts";
import type { Spent } from "../../rules/core/fight.ts";
import type { Reason } from "../../rules/core/refusal.ts";
import { placeName } from "../board/place-name.ts";
import { plural, signed, t } from "../i18n.ts";
import { describeRefusal } from "../notices.ts";
import { describeRange } from "../ranges.ts";
import { describeChange } from "./change-lines.ts";
import type { Visibility } from "./visibility.ts";

function describeSpent({ points, actions, moves }: Spent): string[] {
  if (points) return [t("EMBATE.Term.apCost", { count: points })];
  return actions || moves ? [t(actions ? "EMBATE.Slot.action" : "EMBATE.Slot.move")] : [];
}

function describeReasons(key: string, reasons: Reason[]): string[] {
  return reasons.map((reason) => t(key, { reason: describeRefusal({ reason }) }));
}

/** The resources and the ammunition that an action took. */
function costsOf({ who, item }: Heading, events: GameEvent[], { numbers }: Visibility): string[] {
  return events.flatMap((event) => {
    const isCost = event.type === "resource" || (event.type === "uses" && event.name !== item?.name);
    return (isCost && event.who === who && !event.cause && describeChange(event, numbers(who))) || [];
  });
}

/** `events` are those of the action itself, before any reaction. */
export function factsOf(events: GameEvent[], visibility: Visibility): string[] {
  const [deed] = events;
  if (deed?.type !== "deed" || (deed.who && !visibility.knows(deed.who))) return [];
  const cost = events.find((event) => event.type === "spent");
  const ranges = events.filter((event) => event.type === "range").filter(({ who }) => visibility.knows(who));
  return [
    ...(cost && cost.who === deed.who ? describeSpent(cost.spent) : []),
    ...costsOf(deed, events, visibility),
    ...(deed.difficulty === undefined ? [] : [`${t("EMBATE.Term.difficulty")} ${deed.difficulty}`]),
    ...ranges.map(({ who, range }) => (ranges.length > 1 ? `${visibility.name(who)}: ` : "") + describeRange(range)),
    ...events.flatMap((event) => (event.type === "place" ? describeMove(event) : [])),
  ];
}

function describeMove({ from, to, areas }: ChangeOf<"place">): string {
  return [from, to].map((place) => (place === "out" ? t("EMBATE.Zone.out") : placeName(place, areas))).join(" → ");
}

function notesFor(event: GameEvent): (string | false | undefined)[] {
  switch (event.type) {
    case "ruling":
      return [
        ...describeReasons("EMBATE.Note.overruled", event.overruled),
        event.cost !== undefined && t("EMBATE.Note.cost", { cost: plural("EMBATE.Count.points", event.cost) }),
        event.slot && t("EMBATE.Note.cost", { cost: t(`EMBATE.Slot.${event.slot}`) }),
      ];
    case "warning":
      return describeReasons("EMBATE.Note.warning", event.reasons);
    case "range":
      return [
        event.named && t("EMBATE.Note.namedZone"),
        event.range.unknownUnits && t("EMBATE.Note.unknownUnits", { units: event.range.units ?? "" }),
      ];
    case "adjusted":
      return [
        event.modifier === undefined
          ? t("EMBATE.Note.adjusted")
          : t("EMBATE.Note.adjustedModifier", { modifier: signed(event.modifier) }),
      ];
    default:
      return [];
  }
}

export function notesOf(events: GameEvent[]): string[] {
  return [...new Set(events.flatMap(notesFor).filter((note) => typeof note === "string"))];
}

/** A correction that 0 or the maximum cut short says by how much. */
export function limitNotes(events: GameEvent[], { name, numbers }: Visibility): string[] {
  const limits = events.filter((event) => event.type === "limit").filter(({ who }) => numbers(who));
  return limits.map(({ who, swallowed }) => t("EMBATE.Note.limit", { who: name(who), amount: swallowed }));
}
