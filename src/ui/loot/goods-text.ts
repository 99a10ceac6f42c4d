import { SLOTS } from "../../data/slots.ts";
import { isOneOf } from "../../rules/core/vocabulary.ts";
import { formatNumber, t } from "../i18n.ts";

function slotName(slot: string): string {
  return isOneOf(SLOTS, slot) ? t(`EMBATE.Give.Slot.${slot}`) : slot;
}

/** An item's slot and price, where it has them. */
export function describeGoods({ system }: Item.Implementation): string[] {
  const { slot, price }: { slot?: string; price?: number } = Object(system);
  return [...(slot ? [slotName(slot)] : []), ...(price ? [`${t("EMBATE.Give.price")} ${formatNumber(price)}`] : [])];
}
