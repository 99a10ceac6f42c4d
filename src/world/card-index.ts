// An index of the narrators' cards, kept on every client so that no action has to scan the chat log.
import { cardOf, eventsOf, type CardData, type Step } from "../data/card-data.ts";
import { locate, type Participant } from "../data/participants.ts";
import type { Strike } from "../rules/attack/strike.ts";
import type { PlayedStep, WaitingAttack } from "../rules/core/fight.ts";
import { waitingIn } from "../rules/core/history.ts";

/** Card ids, oldest first. */
const order: string[] = [];
const waitingByCard = new Map<string, WaitingAttack[]>();
const cardByRequest = new Map<string, string>();
/** By a fighter's id, where that is not its actor's uuid. */
const actorByFighter = new Map<string, string>();
let latest: { card: string; step: Step } | null = null;

export function refereedCard(id: string): CardData | null {
  const card = cardOf(game.messages.get(id));
  return card?.isRefereed ? card : null;
}

/** Format 1 did not store the turn in which an attack began to wait. */
function duringOf({ combat, round }: CardData, { who }: Strike): Strike["during"] {
  const isOutside = game.combats.has(combat) && locate(who)?.combatant?.parent?.id !== combat;
  return combat && !isOutside ? { combat, round, seat: "" } : null;
}

function indexSteps(id: string): void {
  const card = refereedCard(id);
  if (!card) return;
  for (const step of card.steps) {
    cardByRequest.set(`${step.sender}.${step.id}`, id);
    if (step.serial >= (latest?.step.serial ?? 0)) latest = { card: id, step };
  }
  for (const member of card.cast) if (member.actor) actorByFighter.set(member.id, member.actor);
  const waiting = waitingIn(card.events).map((strike) => ({ during: duringOf(card, strike), ...strike, card: id }));
  if (waiting.length) waitingByCard.set(id, waiting);
  else waitingByCard.delete(id);
}

function add(id: string): void {
  if (!refereedCard(id)) return;
  order.push(id);
  indexSteps(id);
}

function rebuild(): void {
  order.length = 0;
  waitingByCard.clear();
  cardByRequest.clear();
  latest = null;
  const serialOf = (id: string): number => refereedCard(id)?.steps[0]?.serial ?? 0;
  const ids = game.messages.contents.map(({ id }) => id).filter(refereedCard);
  ids.sort((a, b) => serialOf(a) - serialOf(b)).forEach(add);
}

export function indexCards(): void {
  rebuild();
  Hooks.on("createChatMessage", ({ id }) => add(id ?? ""));
  // A retraction is the referee taking down a step that came too late.
  Hooks.on("updateChatMessage", ({ id }, _changes, options) => {
    if ("embateRetraction" in options) rebuild();
    else indexSteps(id ?? "");
  });
  Hooks.on("deleteChatMessage", ({ id }, options) => {
    if ("embateRetraction" in options) rebuild();
    else waitingByCard.delete(id ?? "");
  });
}

/** Oldest first. */
export function waitingAttacks(): WaitingAttack[] {
  // Clearing the whole chat may not report each message.
  return [...waitingByCard].flatMap(([card, attacks]) => (game.messages.has(card) ? attacks : []));
}

export function cardOfRequest(sender: string, id: string): string | undefined {
  return cardByRequest.get(`${sender}.${id}`);
}

export function latestStep(): { card: string; step: Step } | null {
  return latest;
}

/** The newest card that fits, looking back over `reach` cards at most. */
export function findLatestCard(fits: (card: CardData) => boolean, reach = Infinity): string | undefined {
  for (let index = order.length - 1; index >= Math.max(0, order.length - reach); index--) {
    const card = refereedCard(order[index] ?? "");
    if (card && fits(card)) return order[index];
  }
  return undefined;
}

/** The steps of all cards, in the order in which they happened. */
export function allSteps(): PlayedStep[] {
  const steps = order.flatMap((card) => refereedCard(card)?.steps.map((step) => ({ card, step })) ?? []);
  return steps
    .sort((a, b) => a.step.serial - b.step.serial)
    .map(({ card, step }) => ({ card, events: eventsOf(step) }));
}

/** The actor behind a combatant or a token that a card names and that is gone. */
export function locateFormer(id: string): Participant | null {
  const actor = actorByFighter.get(id);
  return actor ? locate(actor) : null;
}
