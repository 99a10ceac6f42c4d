// How much of a card this client's user may see, and may see yet.
import { diceLanding } from "../../compat/dice-so-nice.ts";
import { cardOf, type CardData, type Step } from "../../data/card-data.ts";
import { locate } from "../../data/participants.ts";
import { refereedCard, waitingAttacks } from "../../world/card-index.ts";
import type { WaitingAttack } from "../../rules/core/fight.ts";
import { t } from "../i18n.ts";
import { noteFightChange } from "../live.ts";
import { seesNumbers } from "../secrets.ts";

/** By card: the steps that were there before the dice now in the air. */
const throws = new Map<string, { stepsBefore: number; landed: Promise<unknown> }>();

export function holdForDice(message: ChatMessage.Implementation): void {
  const { id } = message;
  const card = cardOf(message);
  const landing = id && card && message.isRoll && diceLanding(id);
  if (!landing) return;
  const earlier = throws.get(id);
  const landed: Promise<unknown> = Promise.all([earlier?.landed, landing]).then(() => {
    if (throws.get(id)?.landed === landed) throws.delete(id);
    noteFightChange();
  });
  throws.set(id, { stepsBefore: earlier?.stepsBefore ?? card.steps.length - 1, landed });
}

export function isRolling(card: CardData): boolean {
  return throws.has(card.parent.id ?? "");
}

export function visibleSteps(card: CardData): Step[] {
  if (!card.parent.visible || !card.parent.isContentVisible) return [];
  const landed = card.steps.slice(0, throws.get(card.parent.id ?? "")?.stepsBefore);
  return landed.filter(({ audience }) => !audience || game.user.isGM || audience.includes(game.user.id));
}

/** That an attack waits tells that it was not dodged, so only its target's owners and its card's readers learn it. */
export function visibleWaiting(): WaitingAttack[] {
  return waitingAttacks().filter(({ card: id, who }) => {
    const card = refereedCard(id);
    return card && !isRolling(card) && (locate(who)?.actor.isOwner || visibleSteps(card).length > 0);
  });
}

/** A card's cast, as this user knows it. */
export interface Visibility {
  /** False for a hidden combatant. */
  knows(this: void, id: string): boolean;
  name(this: void, id: string): string;
  numbers(this: void, id: string): boolean;
}

export function visibilityOf({ cast }: CardData): Visibility {
  const members = new Map(cast.map((member) => [member.id, member]));
  const knows = (id: string): boolean =>
    game.user.isGM || members.get(id)?.hidden === false || Boolean(locate(id)?.actor.isOwner);
  return {
    knows,
    name: (id) => (knows(id) && members.get(id)?.name) || t("EMBATE.Card.someone"),
    numbers: (id) => knows(id) && (members.get(id)?.npc === false || seesNumbers(locate(id)?.actor)),
  };
}
