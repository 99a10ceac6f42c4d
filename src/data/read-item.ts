import { usableRules } from "../rules/abilities/rule.ts";
import type { Bonus, FighterItem, Grant, Power } from "../rules/core/items.ts";
import { BONUSES, onLadder, type BonusName, type PowerEffect } from "../rules/core/vocabulary.ts";
import { parseFormula } from "../rules/formula/parse.ts";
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

function readHarm({
  damageType,
  spends,
}: Pick<Usable["system"], "damageType" | "spends">): Pick<Power, "damageType" | "spends"> {
  const paid = Object.entries(spends ?? {}).filter(([, amount]) => amount > 0);
  return { damageType: damageType || undefined, spends: paid.length ? Object.fromEntries(paid) : undefined };
}

type Use = Omit<Power, "id" | "name" | "img" | "type" | "bonuses" | "equipped" | "uses">;

function readUse({ system }: Usable, effect: PowerEffect): Use {
  const { reach, cost, targets, dodgeable, area } = system;
  const formula = effect === "utility" && !system.formula.trim() ? null : parseFormula(system.formula);
  return {
    effect,
    formula,
    tacticalFormula: system.tacticalFormula.trim() ? parseFormula(system.tacticalFormula) : undefined,
    reach,
    cost,
    targets,
    dodgeable,
    area,
    ...readHarm(system),
    grant: readGrant(system.grant),
    text: plainText(system.description),
  };
}

/** The compendium's fangs were released before a weapon could be marked. */
export function isNatural({ natural, key }: { natural: boolean; key: string }): boolean {
  return natural || key === "fangs";
}

/** Every item of every fighter is read for each command, and `Object.assign` is faster than several spreads. */
export function readItem(item: ItemLike): FighterItem {
  const { id, name, img } = item;
  const rules = usableRules(item.system.rules);
  const base = { id, name, img, equipped: true, bonuses: bonusList(item.system.bonuses, name), rules };
  switch (item.type) {
    case "weapon": {
      const { equipped, reach, die, reloadRound, loaded, ammo } = item.system;
      const reload = reloadRound ? "round" : item.system.reload;
      const weapon = {
        type: item.type,
        equipped,
        reach,
        die: onLadder(die),
        reload,
        loaded: loaded || !reload,
        ammo,
        natural: isNatural(item.system),
      } as const;
      return Object.assign(base, readHarm(item.system), weapon);
    }
    case "skill":
    case "spell": {
      const { effect, cooldown } = item.system;
      if (effect === "passive") return { ...base, type: "passive" };
      const { value, max } = item.system.uses;
      const uses = max ? { left: Math.min(value, max), max } : null;
      return Object.assign(base, readUse(item, effect), { type: item.type, uses, cooldown });
    }
    case "gear": {
      const { equipped, quantity, consumable, effect, slot } = item.system;
      const gear = Object.assign(base, { equipped, slot, uses: { left: quantity, max: null } });
      if (!consumable || effect === "passive") return { ...gear, type: "passive" };
      return Object.assign(gear, readUse(item, effect), { type: "consumable" } as const);
    }
    case "proficiency": {
      const { key, die, feint, cost, description } = item.system;
      return { ...base, type: "proficiency", key, die: onLadder(die), feint, cost, text: plainText(description) };
    }
    case "class":
      return { ...base, type: "passive" };
  }
}
