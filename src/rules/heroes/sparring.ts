// A hero's odds against an ordinary foe, and the foe's against her.
import { attackOdds, MOST_PATHS, type Odds } from "../chance/odds.ts";
import type { Rules } from "../content/rulesets.ts";
import { createFighter, MemoryFight } from "../core/board-fight.ts";
import type { Fighter } from "../core/fight.ts";
import { isPower, type FighterItem, type Weapon } from "../core/items.ts";

/** The compendium's bandit. */
export const FOE_ATTRIBUTES = { h: 3, f: 3, v: 1, i: 1, m: 1 };

const FOE_WEAPON: Weapon = {
  id: "weapon",
  name: "",
  img: "",
  type: "weapon",
  reach: "melee",
  die: 6,
  reload: 0,
  loaded: true,
  equipped: true,
  bonuses: [],
};

export interface Sparring {
  /** With no `item`, bare hands. */
  attacks: { item?: FighterItem; odds: Odds }[];
  suffered: Odds | null;
}

function oddsOf(fight: MemoryFight, attacker: Fighter, target: Fighter, item?: FighterItem): Odds | null {
  const zone = item && "reach" in item && item.reach === "ranged" ? "close" : "near";
  const aim = { by: attacker.id, item: item?.id, targets: [target.id] };
  const odds = attackOdds(fight, { do: "use", ...aim, ruling: { overrule: true, zone } }, MOST_PATHS.shown);
  return "reason" in odds ? null : odds;
}

/** One attack each, which nobody Defends. An attack whose formula is faulty is left out. */
export function spar(rules: Rules, given: Pick<Fighter, "attributes" | "hp" | "items">): Sparring {
  const hero = createFighter({ ...given, id: "hero", side: "party" });
  const foe = createFighter({
    id: "foe",
    side: "enemy",
    attributes: FOE_ATTRIBUTES,
    hp: rules.npcHp,
    items: [FOE_WEAPON],
  });
  const fight = new MemoryFight(rules, [hero, foe]);
  const weapons = hero.items.filter((item) => item.type === "weapon");
  const powers = hero.items.filter((item) => isPower(item) && item.effect === "attack");
  const attacks = [...(weapons.length ? weapons : [undefined]), ...powers].flatMap((item) => {
    const odds = oddsOf(fight, hero, foe, item);
    return odds ? { item, odds } : [];
  });
  return { attacks, suffered: oddsOf(fight, foe, hero, FOE_WEAPON) };
}
