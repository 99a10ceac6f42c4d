import {
  cardOf,
  withPacked,
  withRevealed,
  type CardData,
  type CastMember,
  type PackedSteps,
  type Step,
} from "../data/card-data.ts";
import { locate } from "../data/participants.ts";
import { unansweredIn, waitingIn } from "../rules/core/history.ts";

interface CardUpdate {
  content?: string;
  whisper?: string[];
  system?: { cast?: CastMember[]; steps?: Step[]; packed?: PackedSteps };
}

function contentOf(cast: CastMember[], steps: Step[]): string {
  try {
    return foundry.utils.escapeHTML(EmbateChatMessage.summarise(cast, steps));
  } catch {
    // A macro can post a card of any shape. It is still stored, and drawn as unreadable.
    return "";
  }
}

/** A macro that replaces `steps` or `cast` means just that, so the card goes back to plain steps, which need no cast. */
function unpackFor(system: NonNullable<CardUpdate["system"]>, card: CardData): void {
  system.steps ??= card.steps;
  system.packed = Object.fromEntries(Object.keys(card.packed).map((serial) => [serial, null]));
}

export class EmbateChatMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  /** Fills a message's element in this client's language. Handed in at registration. */
  static drawCard: (message: ChatMessage.Implementation, element: HTMLElement) => Promise<void>;

  /** The public line for a card's `content`. Handed in at registration. */
  static summarise: (cast: CastMember[], steps: Step[]) => string;

  /** Whether a card has nothing for this user but that an NPC has a rule. Handed in at registration. */
  static isSecret: (card: CardData) => boolean;

  /** Whoever must answer a card gets its prompt, even when the rest of it is private. */
  override get visible(): boolean {
    const card = cardOf(this);
    if (!game.user.isGM && card?.isRefereed && EmbateChatMessage.isSecret(card)) return false;
    if (super.visible) return true;
    const events = card?.isRefereed ? card.events : [];
    return [...waitingIn(events).map(({ who }) => who), ...unansweredIn(events)].some(
      (id) => locate(id)?.actor.isOwner,
    );
  }

  protected override async _preCreate(...args: Parameters<ChatMessage["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const card = cardOf(this);
    if (card && !this.content) this.updateSource({ content: contentOf(card.cast, card.steps) });
  }

  /** Notes a "Reveal to Everyone", and keeps `content` current. */
  protected override async _preUpdate(...args: Parameters<ChatMessage["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const card = cardOf(this);
    const changed = args[0] as CardUpdate;
    const { system = {} } = changed;
    if (card && !system.packed && (system.steps || system.cast)) unpackFor(system, card);
    if (!card || !(changed.whisper || system.packed)) return;
    const isWhispered = (changed.whisper ?? this.whisper).length > 0;
    const isRevealing = !isWhispered && this.whisper.length > 0;
    if (isRevealing) {
      foundry.utils.setProperty(changed, "flags.embate.revealed", card.steps.length);
      foundry.utils.setProperty(changed, "flags.embate.revealedAt", Date.now());
    }
    const revealed = isRevealing ? card.steps.length : card.revealed;
    const { cast = card.cast, steps = card._source.steps, packed } = system;
    const shown = isWhispered ? [] : withRevealed(withPacked(steps, { ...card.packed, ...packed }, cast), revealed);
    changed.content ??= contentOf(cast, shown);
  }

  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...args);
    await EmbateChatMessage.drawCard(this, element);
    return element;
  }
}
