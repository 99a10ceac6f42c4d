// What an action did that neither its title nor its headlines say.
import { isChange } from "../../rules/changes/table.ts";
import type { GameEvent, Heading } from "../../rules/core/events.ts";
import { t } from "../i18n.ts";
import { withCause } from "./causes.ts";
import { describeChange } from "./change-lines.ts";
import { stageLines } from "./rule-lines.ts";
import { titleOf } from "./title.ts";
import type { Visibility } from "./visibility.ts";

function restLines({ targets = [] }: Heading, events: GameEvent[], { knows, name, numbers }: Visibility): string[] {
  return targets.filter(knows).map((who) => {
    const own = events.filter((event) => "who" in event && event.who === who);
    const changes = own.flatMap((event) => (isChange(event) && describeChange(event, numbers(who))) || []);
    const otherwise = t(numbers(who) ? "EMBATE.Detail.nothing" : "EMBATE.Detail.rests");
    return `${name(who)}: ${changes.join(", ") || otherwise}`;
  });
}

/** The weapon that Change weapon puts away, or that a Disarm takes from someone whose sheet is no secret. */
function droppedLines({ who: actor }: Heading, events: GameEvent[], { knows, name, numbers }: Visibility): string[] {
  const latest = new Map(
    events.flatMap((event) =>
      event.type === "item" && event.field === "equipped" ? [[`${event.who} ${event.item}`, event] as const] : [],
    ),
  );
  return [...latest.values()]
    .filter(({ who, on }) => !on && (who === actor ? knows(who) : numbers(who)))
    .map((change) => `${name(change.who)}: ${t("EMBATE.Detail.dropped", { name: change.name })}`);
}

function furtherAttackLines(events: GameEvent[], visibility: Visibility): string[] {
  return events.flatMap((event) => {
    if (event.type !== "deed") return [];
    if (event.deed === "freeAttack") return titleOf({ ...event, targets: [] }, visibility);
    const isSeenStrike = event.deed === "strike" && event.targets?.some(visibility.knows);
    // The title names the weapon already.
    const cause = event.cause?.name === event.item?.name ? undefined : event.cause;
    return isSeenStrike ? withCause(titleOf(event, visibility), cause, visibility) : [];
  });
}

export function detailsOf(heading: Heading, events: GameEvent[], visibility: Visibility): string[] {
  if (heading.deed === "rest") return restLines(heading, events, visibility);
  if (heading.deed === "unequip") return [];
  return [
    ...furtherAttackLines(events, visibility),
    ...droppedLines(heading, events, visibility),
    ...stageLines(events, visibility),
  ];
}
