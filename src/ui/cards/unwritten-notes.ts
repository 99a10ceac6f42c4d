// Says which of a card's changes were never saved.
import type { Step } from "../../data/card-data.ts";
import { isChange } from "../../rules/changes/table.ts";
import { t } from "../i18n.ts";
import { nameChange } from "./change-lines.ts";
import type { Visibility } from "./visibility.ts";

export function unwrittenNotes(steps: Step[], { knows, name, numbers }: Visibility): string[] {
  const changes = steps.flatMap(({ events, unwritten = [] }) => unwritten.flatMap((index) => events[index] ?? []));
  const notes = changes.flatMap((event) => {
    const who = "who" in event ? event.who : undefined;
    if (!who || !knows(who)) return [];
    const change = numbers(who) && isChange(event) ? nameChange(event) : t("EMBATE.Line.unsavedOther");
    return t("EMBATE.Line.unsaved", { who: name(who), change });
  });
  return [...new Set(notes)];
}
