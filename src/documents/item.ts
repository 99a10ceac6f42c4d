import { combatantOf } from "../data/seats.ts";
import { wearOnePerSlot, wornIn, wornSlotOf } from "../data/slots.ts";
import { keepWithinMax } from "./limits.ts";
import { hasFaultyRules } from "./rule-guard.ts";

/** The system's own picture for each type, in place of Foundry's bag. */
export function defaultItemIcon(type: string): string {
  return `systems/embate/icons/${type}.svg`;
}

/** A copy of a condition is another condition. */
function isFreeKey(key: string): boolean {
  return key !== "" && !game.items.some((item) => item.type === "condition" && item.system.key === key);
}

/** The rules have already decided what the referee's own writes leave equipped. */
function isRefereed(options: Item.Database.PreCreateOptions | Item.Database.PreUpdateOptions): boolean {
  return "embateSerial" in options || "embateRepair" in options;
}

/** Takes off whatever is worn where an update is about to put this item. */
async function vacateSlot(item: Item.Implementation, changed: Item.UpdateData): Promise<void> {
  const wanted: { slot?: string; equipped?: boolean } = Object(changed.system);
  if (item.type !== "gear" || (wanted.slot === undefined && !wanted.equipped)) return;
  const { slot = item.system.slot ?? "", equipped = item.system.equipped } = wanted;
  const rivals = equipped ? wornIn(item.actor, slot).filter(({ id }) => id !== item.id) : [];
  const updates = rivals.map(({ id }) => ({ _id: id, system: { equipped: false } }));
  if (updates.length) await item.actor?.updateEmbeddedDocuments("Item", updates);
}

export class EmbateItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data?: Item.CreateData): { img: string } {
    return data?.type && !data.type.includes(".") ? { img: defaultItemIcon(data.type) } : super.getDefaultArtwork(data);
  }

  /** An encounter is the narrators' alone, whatever its ownership or its folder's says. */
  override testUserPermission(...args: Parameters<Item["testUserPermission"]>): boolean {
    const user = args[0] as User.Implementation;
    return (this.type !== "encounter" || user.isGM) && super.testUserPermission(...args);
  }

  protected static override async _preCreateOperation(
    ...args: Parameters<(typeof Item)["_preCreateOperation"]>
  ): Promise<boolean | void> {
    if ((await super._preCreateOperation(...args)) === false) return false;
    wearOnePerSlot(args[0].filter(({ actor }) => actor));
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false || hasFaultyRules(args[0])) return false;
    // Taking up a weapon in a fight has a cost, however the weapon got there.
    const isFighting = this.actor && combatantOf(this.actor)?.parent?.started;
    const isSlotTaken = wornIn(this.actor, wornSlotOf(this)).length > 0;
    if (((this.type === "weapon" && isFighting) || isSlotTaken) && !isRefereed(args[1]))
      this.updateSource({ system: { equipped: false } });
    if (this.type === "condition" && !this.pack && !isFreeKey(this.system.key))
      this.updateSource({ system: { key: foundry.utils.randomID() } });
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changed, options] = args;
    if (hasFaultyRules(changed, this._source.system.rules)) return false;
    keepWithinMax(this, changed, "system.uses");
    if (!isRefereed(options)) await vacateSlot(this, changed);
  }
}
