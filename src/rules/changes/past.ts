// The stretch of history that bears on correcting one card.
import type { Change, GameEvent } from "../core/events.ts";
import { isSame, type Fight, type Fighter, type PlayedStep, type TimedEffect } from "../core/fight.ts";
import { isUndone } from "../core/history.ts";

export interface PastEvent<Event extends GameEvent = GameEvent> {
  card: string;
  event: Event;
  /** The part of its card that it belongs to. */
  part: "action" | "adjustment" | "undo";
}

export class Past {
  /** The card that is being corrected. */
  readonly card: string;
  readonly events: PastEvent[] = [];
  readonly #fight: Fight;
  readonly #undone = new Set<string>();

  constructor(fight: Fight, card: string) {
    this.card = card;
    this.#fight = fight;
    for (const step of stepsAround(fight, card)) {
      let part: PastEvent["part"] = isUndone(step.events) ? "undo" : "action";
      if (part === "undo") this.#undone.add(step.card ?? "");
      for (const event of step.events) {
        if (event.type === "adjusted") part = "adjustment";
        // A rule that an adjustment runs for the first time corrects nothing.
        if (event.type === "followed") part = "action";
        this.events.push({ card: step.card ?? "", event, part });
      }
    }
  }

  isUndone(card: string): boolean {
    return this.#undone.has(card);
  }

  /** Whether the fight that timed an effect is over, so that the effect would be too. */
  isOver(start: TimedEffect["start"]): boolean {
    return start !== null && !this.#fight.fightersIn(start.combat).some(({ seat }) => seat?.round);
  }

  /** The events of later cards that are not undone. */
  standingSince(): GameEvent[] {
    const later = this.events.slice(this.events.findLastIndex(({ card }) => card === this.card) + 1);
    return later.filter(({ card }) => !this.isUndone(card)).map(({ event }) => event);
  }

  /** The same from the end of the card's action, whenever it was adjusted. */
  standingSinceAction(): GameEvent[] {
    const own = this.events.filter(({ card }) => card === this.card);
    const adjusted = own.findIndex(({ part }) => part === "adjustment");
    const last = own.at(adjusted < 0 ? -1 : adjusted - 1);
    const later = this.events.slice(this.events.findIndex((entry) => entry === last));
    return later.filter(({ card }) => card !== this.card && !this.isUndone(card)).map(({ event }) => event);
  }

  isRestOf(event: GameEvent, fighter: Fighter): boolean {
    return (
      event.type === "deed" && event.deed === "rest" && Boolean(event.targets?.some((id) => this.names(id, fighter)))
    );
  }

  /** Whether an event's `who` is this fighter, which may have gone by another id then. */
  names(who: string, fighter: Fighter): boolean {
    return who === fighter.id || isSame(fighter, this.#fight.fighter(who));
  }

  /** A fighter's changes of the same kind as this one, oldest first. */
  changesLike<Kind extends Change>({ type }: Kind, fighter: Fighter): PastEvent<Kind>[] {
    const fits = ({ event }: PastEvent): boolean => event.type === type && this.names(event.who, fighter);
    return this.events.filter(fits) as PastEvent<Kind>[];
  }
}

/** From the card's first step on, and from further back where an older card has been corrected since. */
function stepsAround(fight: Fight, card: string): PlayedStep[] {
  const steps = fight.timeline();
  const firstSteps = new Map<string | null, number>();
  for (const [index, step] of steps.entries()) if (!firstSteps.has(step.card)) firstSteps.set(step.card, index);
  let start = firstSteps.get(card);
  if (start === undefined) return [{ card, events: fight.history(card) ?? [] }];
  for (let index = steps.length - 1; index > start; index--) {
    const step = steps[index];
    if (step?.events.some(({ type }) => type === "undone" || type === "adjusted"))
      start = Math.min(start, firstSteps.get(step.card) ?? start);
  }
  return steps.slice(start);
}
