// A document keeps the serial of the last step that was written to it.

export type Receiver = Actor.Implementation | Item.Implementation | Combatant.Implementation;

/** Leaves room to count on for ever. */
const MAX_SERIAL = Number.MAX_SAFE_INTEGER / 2;

/** A player can write her own actor's flags, so a receipt that is no serial counts as none. */
export function receiptOf(receiver: Receiver | null | undefined): number {
  const receipt = receiver?.flags.embate?.receipt;
  return typeof receipt === "number" && receipt < MAX_SERIAL ? receipt : 0;
}
