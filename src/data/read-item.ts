import type { Bonus, FighterItem, Grant, Power } from "../rules/core/fight.ts";
import { parseFormula } from "../rules/formula/parse.ts";
import { BONUSES, onLadder, type BonusName } from "../rules/core/vocabulary.ts";
import { plainText } from "../text/plain-text.ts";
import type { ClassData, GearData, ProficiencyData, SkillData, SpellData, WeaponData } from "./item-data.ts";

type Stored<Type, Model extends { _source: object }> = {
  type: Type;
  system: { [Key in keyof Model["_source"] & keyof Model]: Model[Key] };
};

/** An Item, or plain data of the same shape with every field present. */
export type ItemLike = { id: string; name: string; img: string } & (
  | Stored<"weapon", WeaponData>
  | Stored<"skill" | "spell", SkillData | SpellData>
  | Stored<"gear", GearData>
  | Stored<"proficiency", ProficiencyData>
  | Stored<"class", ClassData>
);

type Usable = Extract<ItemLike, { type: "skill" | "spell" | "gear" }>;

function bonusList(values: Record<BonusName, number>, source: string): Bonus[] {
  return BONUSES.filter((name) => values[name]).map((name) => ({ name, value: values[name], source }));
}

function readGrant({ rounds, status, bonuses }: Usable["system"]["grant"]): Grant | null {
  const given = Object.entries(bonuses).filter(([, value]) => value);
  return rounds ? { rounds, status: status || null, bonuses: Object.fromEntries(given) } : null;
}

function readUse({ system }: Usable): Omit<Power, "id" | "name" | "img" | "type" | "bonuses" | "equipped" | "uses"> {
  const { effect, reach, cost, targets, dodgeable } = system;
  const formula = effect === "utility" && !system.formula.trim() ? null : parseFormula(system.formula);
  return {
    effect,
    formula,
    reach,
    cost,
    targets,
    dodgeable,
    grant: readGrant(system.grant),
    text: plainText(system.description),
  };
}

export function readItem(item: ItemLike): FighterItem {
  const { id, name, img } = item;
  const base = { id, name, img, equipped: true, bonuses: bonusList(item.system.bonuses, name) };
  switch (item.type) {
    case "weapon": {
      const { equipped, reach, die, reloadRound, loaded } = item.system;
      const reload = reloadRound ? "round" : item.system.reload;
      return { ...base, type: "weapon", equipped, reach, die: onLadder(die), reload, loaded: loaded || !reload };
    }
    case "skill":
    case "spell": {
      const { value, max } = item.system.uses;
      return { ...base, ...readUse(item), type: item.type, uses: max ? { left: Math.min(value, max), max } : null };
    }
    case "gear": {
      const { equipped, quantity, consumable } = item.system;
      const gear = { ...base, equipped, bonuses: quantity ? base.bonuses : [] };
      return consumable
        ? { ...gear, ...readUse(item), type: "consumable", uses: { left: quantity, max: null } }
        : { ...gear, type: "passive" };
    }
    case "proficiency": {
      const { key, die, feint, cost, description } = item.system;
      return { ...base, type: "proficiency", key, die: onLadder(die), feint, cost, text: plainText(description) };
    }
    case "class":
      return { ...base, type: "passive" };
  }
}
