import { cardOf, withRevealed, type CardData, type CastMember, type Step } from "../data/card-data.ts";
import { locate } from "../data/participants.ts";
import { unansweredIn, waitingIn } from "../rules/core/history.ts";

interface CardUpdate {
  content?: string;
  whisper?: string[];
  system?: { cast?: CastMember[]; steps?: Step[] };
}

function contentOf(cast: CastMember[], steps: Step[]): string {
  try {
    return foundry.utils.escapeHTML(EmbateChatMessage.summarise(cast, steps));
  } catch {
    // A macro can post a card of any shape. It is still stored, and drawn as unreadable.
    return "";
  }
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

  /** Notes a "Reveal to Everyone", and keeps `content` current. The steps are left alone: only the referee writes them. */
  protected override async _preUpdate(...args: Parameters<ChatMessage["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const card = cardOf(this);
    const changed = args[0] as CardUpdate;
    if (!card || !(changed.whisper || changed.system?.steps)) return;
    const isWhispered = (changed.whisper ?? this.whisper).length > 0;
    const isRevealing = !isWhispered && this.whisper.length > 0;
    if (isRevealing) foundry.utils.setProperty(changed, "flags.embate.revealed", card.steps.length);
    const revealed = isRevealing ? card.steps.length : card.revealed;
    const steps = isWhispered ? [] : withRevealed(changed.system?.steps ?? card.steps, revealed);
    changed.content ??= contentOf(changed.system?.cast ?? card.cast, steps);
  }

  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...args);
    await EmbateChatMessage.drawCard(this, element);
    return element;
  }
}
