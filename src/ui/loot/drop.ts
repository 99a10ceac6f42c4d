// What dropping one actor's item on another does.
import { isGoodsItem } from "../../data/goods.ts";
import { offerGift } from "./give-window.ts";

/** Whether the drop moves the item. From the sidebar or a compendium it is a copy, and so it is for a narrator who holds a key. */
export function isHandover(event: DragEvent, item: Item.Implementation, receiver: Actor.Implementation): boolean {
  const { actor: giver } = item;
  if (!giver || giver.uuid === receiver.uuid || giver.pack || receiver.pack) return false;
  const wantsCopy = game.user.isGM && (event.ctrlKey || event.metaKey || event.altKey);
  return isGoodsItem(item) && !wantsCopy;
}

export async function handOver(item: Item.Implementation, receiver: Actor.Implementation): Promise<void> {
  if (item.actor) await offerGift({ giver: item.actor, item, receiver });
}
