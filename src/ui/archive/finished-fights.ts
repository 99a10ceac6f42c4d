// Which fights can be archived, and which of their messages must stay in the chat.
import { cardOf, type CardData } from "../../data/card-data.ts";
import { isFallenNpc } from "../../data/goods.ts";
import { locate } from "../../data/participants.ts";
import { timerOf } from "../../data/timers.ts";
import type { GameEvent } from "../../rules/core/events.ts";
import { isUndone, unansweredIn, waitingIn } from "../../rules/core/history.ts";
import { locateFormer } from "../../world/card-index.ts";
import { unmarkedDeclarations } from "../../world/declarations.ts";
import { isRolling } from "../cards/visibility.ts";
import { fightOf, serialOf } from "../log/sources.ts";
import { archivedFights } from "./read-archive.ts";
import { mapInSlices } from "../slices.ts";

export interface FinishedFight {
  combat: string;
  began: number;
  names: Set<string>;
  /** How many messages would go, and how many would stay. */
  going: number;
  staying: number;
}

/** Undo on their card is the only way to take these back. */
const REWARDS = new Set<GameEvent["type"]>(["xp", "level", "transfer", "payment"]);

/** Only its card may still know who the source of a condition was. */
function stillLasts(event: GameEvent): boolean {
  if ((event.type !== "effect" && event.type !== "status") || !event.on) return false;
  const actor = (locate(event.who) ?? locateFormer(event.who))?.actor;
  if (!actor || isFallenNpc(actor)) return false;
  return (event.type === "effect" ? [event.effect] : (event.instances ?? [])).some(({ id }) => {
    const effect = actor.effects.get(id);
    return effect && !timerOf(effect)?.ended;
  });
}

function isInUse(card: CardData): boolean {
  const { events, steps } = card;
  // Without its card, a declaration that is not yet marked as played would be played again.
  if (isRolling(card) || unmarkedDeclarations().some(({ id }) => steps.some((step) => step.id === id))) return true;
  if (waitingIn(events).length || unansweredIn(events).length) return true;
  return !isUndone(events) && events.some((event) => REWARDS.has(event.type) || stillLasts(event));
}

export function mustStay(message: ChatMessage.Implementation): boolean {
  const card = cardOf(message);
  return card !== null && isInUse(card);
}

/** The fights whose combat is gone and that have a card to spare, newest first. With `only`, among these. */
export async function finishedFights(only?: unknown[]): Promise<FinishedFight[]> {
  const fights = new Map<string, FinishedFight>();
  const archived = archivedFights();
  await mapInSlices(game.messages.contents, (message) => {
    const combat = fightOf(message);
    if (!combat || game.combats.has(combat) || only?.includes(combat) === false) return;
    const began = archived.get(combat) ?? Infinity;
    const fight = fights.get(combat) ?? { combat, began, names: new Set<string>(), going: 0, staying: 0 };
    fights.set(combat, fight);
    fight[mustStay(message) ? "staying" : "going"]++;
    fight.began = Math.min(fight.began, serialOf(message));
    for (const { name } of cardOf(message)?.cast ?? []) fight.names.add(name);
  });
  return [...fights.values()].filter(({ going }) => going).sort((a, b) => b.began - a.began);
}
