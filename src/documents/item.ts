import { combatantOf } from "../data/seats.ts";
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

export class EmbateItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data?: Item.CreateData): { img: string } {
    return data?.type && !data.type.includes(".") ? { img: defaultItemIcon(data.type) } : super.getDefaultArtwork(data);
  }

  /** An encounter is the narrators' alone, whatever its ownership or its folder's says. */
  override testUserPermission(...args: Parameters<Item["testUserPermission"]>): boolean {
    const user = args[0] as User.Implementation;
    return (this.type !== "encounter" || user.isGM) && super.testUserPermission(...args);
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false || hasFaultyRules(args[0])) return false;
    // Taking up a weapon in a fight has a cost, however the weapon got there.
    if (this.type === "weapon" && this.actor && combatantOf(this.actor)?.parent?.started)
      this.updateSource({ system: { equipped: false } });
    if (this.type === "condition" && !this.pack && !isFreeKey(this.system.key))
      this.updateSource({ system: { key: foundry.utils.randomID() } });
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changed] = args;
    if (hasFaultyRules(changed, this._source.system.rules)) return false;
    keepWithinMax(this, changed, "system.uses");
  }
}
