// How much of a card this client's user may see, and may see yet.
import { diceLanding } from "../../compat/dice-so-nice.ts";
import { cardOf, type CardData, type CastMember, type Step } from "../../data/card-data.ts";
import { locate } from "../../data/participants.ts";
import { refereedCard, waitingAttacks } from "../../world/card-index.ts";
import { owns } from "../../world/permission.ts";
import type { GameEvent } from "../../rules/core/events.ts";
import type { WaitingAttack } from "../../rules/core/fight.ts";
import { t } from "../i18n.ts";
import { noteFightChange } from "../live.ts";
import { seesNumbers } from "../secrets.ts";

/** The cards whose dice are in the air, each with the number of steps that it had before the throw. */
const throws = new Map<string, { stepsBefore: number; landed: Promise<unknown> }>();

export function holdForDice(message: ChatMessage.Implementation): void {
  const { id } = message;
  const card = cardOf(message);
  const landing = id && card && message.isRoll && diceLanding(message);
  if (!landing) return;
  const earlier = throws.get(id);
  const landed: Promise<unknown> = Promise.all([earlier?.landed, landing]).then(() => {
    if (throws.get(id)?.landed === landed) throws.delete(id);
    noteFightChange();
  });
  throws.set(id, { stepsBefore: earlier?.stepsBefore ?? card.steps.length - 1, landed });
}

function rollersIn(event: GameEvent): string[] {
  if (event.type === "contest") return [event.attacker.by, event.target.by];
  return event.type === "roll" || event.type === "check" ? [event.roll.by] : [];
}

/** Whose dice a card's latest are: its sender's, unless she only provoked the roll, as with a free attack. */
export function rollerOf(id: string): User.Implementation | undefined {
  const step = refereedCard(id)?.steps.at(-1);
  const sender = game.users.get(step?.sender ?? "");
  const [first] = step?.events.flatMap(rollersIn) ?? [];
  return sender && first && owns(sender, locate(first)) ? sender : undefined;
}

export function isRolling(card: CardData): boolean {
  return throws.has(card.parent.id ?? "");
}

/** `asPlayers`: only what every player may see. */
export function visibleSteps(card: CardData, asPlayers = false): Step[] {
  if (!card.parent.visible || !card.parent.isContentVisible) return [];
  if (asPlayers && card.parent.whisper.length) return [];
  const landed = card.stepsAsRevealed.slice(0, throws.get(card.parent.id ?? "")?.stepsBefore);
  const isForThisUser = (audience: string[]): boolean => game.user.isGM || audience.includes(game.user.id);
  return landed.filter(({ audience }) => !audience || (!asPlayers && isForThisUser(audience)));
}

/** A waiting attack gives away that the dodge failed, so only its target's owners and its card's readers see it. */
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

/** A card's cast as every user may know it. */
export function publicVisibility(cast: CastMember[], showsNpcNumbers = false): Visibility {
  const members = new Map(cast.filter(({ hidden }) => !hidden).map((member) => [member.id, member]));
  return {
    knows: (id) => members.has(id),
    name: (id) => members.get(id)?.name || t("EMBATE.Card.someone"),
    numbers: (id) => members.has(id) && (showsNpcNumbers || members.get(id)?.npc === false),
  };
}
