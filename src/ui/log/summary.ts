// The log's sums for each fighter.
import type { GameEvent } from "../../rules/core/events.ts";
import { outcomesOf } from "../../rules/core/history.ts";
import type { LogSection } from "../../text/fight-log.ts";
import type { CardView } from "../cards/card-view.ts";
import { compareNames, t } from "../i18n.ts";

type Tally = { name: string } & Record<"attacks" | "hits" | "dealt" | "taken" | "avoided" | "healed", number>;

/** The damage and healing of rules. A strike has a rule for its cause too, but is an attack. */
function outcomesOfRules(events: GameEvent[]): Set<GameEvent> {
  const found = new Set<GameEvent>();
  let isDue = false;
  for (const event of events) {
    if (event.type === "outcome" && isDue) found.add(event);
    if (event.type === "outcome") isDue = false;
    if (event.type !== "rule") continue;
    const { rule, saved } = event;
    isDue = rule.do === "damage" ? !saved || Boolean(rule.save?.half) : rule.do === "heal" && !saved;
  }
  return found;
}

export function summaryOf(views: CardView[]): LogSection {
  const tallies = new Map<string, Tally>();
  for (const { events, visibility } of views) {
    const tallyOf = (id: string): Tally => {
      const tally = tallies.get(id) ?? {
        name: visibility.name(id),
        attacks: 0,
        hits: 0,
        dealt: 0,
        taken: 0,
        avoided: 0,
        healed: 0,
      };
      // A hidden combatant's tally is made and thrown away.
      if (visibility.knows(id)) tallies.set(id, tally);
      return tally;
    };
    for (const event of events) if ("who" in event && event.who) tallyOf(event.who);
    const ofRules = outcomesOfRules(events);
    for (const outcome of outcomesOf(events).filter(({ who }) => visibility.knows(who))) {
      const target = tallyOf(outcome.who);
      const amount =
        "amount" in outcome
          ? visibility.numbers(outcome.who)
            ? Math.abs(outcome.to - outcome.from)
            : outcome.amount
          : 0;
      if (outcome.result === "healed") target.healed += amount;
      if (outcome.result === "hit") target.taken += amount;
      const wasAvoided = outcome.result === "dodged" || outcome.result === "defended";
      if (wasAvoided) target.avoided++;
      // The narrator's direct damage is nobody's attack.
      if (outcome.by === outcome.who || !(wasAvoided || outcome.result === "hit")) continue;
      const attacker = tallyOf(outcome.by);
      attacker.dealt += amount;
      // Nor is a rule's damage an attack.
      if (ofRules.has(outcome)) continue;
      attacker.attacks++;
      attacker.hits += Number(amount > 0);
    }
  }
  const sorted = [...tallies.values()].sort((a, b) => compareNames(a.name, b.name));
  return {
    heading: t("EMBATE.Log.summary"),
    entries: sorted.map((tally) => ({ title: tally.name, lines: [t("EMBATE.Log.tally", tally)] })),
  };
}

/** Whether a blow or a healing may count for more than it changed. Asking if it did would give hit points away. */
export function maySumsDiffer(views: CardView[]): boolean {
  return views.some(({ events, visibility: { knows, numbers } }) =>
    outcomesOf(events).some(
      (outcome) =>
        "amount" in outcome &&
        knows(outcome.who) &&
        !numbers(outcome.who) &&
        (outcome.result === "healed" || !outcome.to),
    ),
  );
}
