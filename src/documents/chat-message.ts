import { cardOf } from "../data/card-data.ts";
import { locate } from "../data/participants.ts";
import { unansweredIn, waitingIn } from "../rules/core/history.ts";

export class EmbateChatMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  /** Fills a message's element in this client's language. Handed in at registration. */
  static drawCard: (message: ChatMessage.Implementation, element: HTMLElement) => Promise<void>;

  /** Whoever must answer a card gets its prompt, even when the rest of it is private. */
  override get visible(): boolean {
    if (super.visible) return true;
    const card = cardOf(this);
    const events = card?.isRefereed ? card.events : [];
    return [...waitingIn(events).map(({ who }) => who), ...unansweredIn(events)].some(
      (id) => locate(id)?.actor.isOwner,
    );
  }

  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...args);
    await EmbateChatMessage.drawCard(this, element);
    return element;
  }
}
