// All that an item's sheet shows: the fields of its type that the world's ruleset uses.
import { conditionTypes, damageTypes, resourceTypes } from "../../data/content.ts";
import { ammoOf } from "../../data/read-fighter.ts";
import { isNatural, readItem, type ItemLike } from "../../data/read-item.ts";
import { worldRules } from "../../data/settings.ts";
import { SLOTS } from "../../data/slots.ts";
import type { Rules } from "../../rules/content/rulesets.ts";
import { formulaOf, isPower } from "../../rules/core/items.ts";
import { POWER_EFFECTS, REACHES } from "../../rules/core/vocabulary.ts";
import { resourceName } from "../content-names.ts";
import { t } from "../i18n.ts";
import { describeProblem } from "../notices.ts";
import { entriesOf, optionsOf, type Entries } from "../rules/control.ts";
import { contextOf } from "../rules/sentence.ts";
import { bonusList, type BonusList } from "./bonus-list.ts";
import { choices, dieChoices, type Option } from "./choices.ts";
import type { View } from "./live-sheet.ts";

type Usable = Extract<ItemLike, { type: "skill" | "spell" | "gear" }>;

interface Field {
  kind: string;
  name: string;
  label: string;
  value: number | boolean | Option[];
}

/** False stands for a field that does not apply. */
type Fields = (Field | false)[];

/** The part of the sheet for an item that can be used. */
interface UseView {
  formula: string;
  tactical: { formula: string } | false;
  problem: string | false | null | undefined;
  fields: Fields;
  grant: Field[];
  grantBonuses: BonusList | false;
}

function field(path: string, key: string, value: Field["value"]): Field {
  const kind = typeof value === "object" ? "select" : typeof value;
  return { kind, name: `system.${path}`, label: t(key), value };
}

function weaponFields(rules: Rules, { system }: Extract<ItemLike, { type: "weapon" }>): Fields {
  const reach = field(
    "reach",
    "EMBATE.Sheet.reach",
    choices(["melee", "ranged"], (id) => `EMBATE.Sheet.Reach.${id}`, system.reach),
  );
  const die = rules.weaponDice && field("die", "EMBATE.Sheet.die", dieChoices(system.die));
  if (!rules.reloading) return [reach, die];
  return [
    reach,
    die,
    !system.reloadRound && field("reload", "EMBATE.Sheet.reloadCost", system.reload),
    field("reloadRound", "EMBATE.Sheet.reloadRound", system.reloadRound),
    (system.reloadRound || system.reload > 0) && field("loaded", "EMBATE.Sheet.loaded", system.loaded),
  ];
}

function effectField({ effect }: Usable["system"]): Field {
  const keyOf = (id: string): string => (id === "passive" ? "EMBATE.Editor.passive" : `EMBATE.Sheet.Effect.${id}`);
  return field("effect", "EMBATE.Sheet.effect", choices([...POWER_EFFECTS, "passive"], keyOf, effect));
}

/** Gear is listed by name, so that the weapon finds its ammunition with any owner. */
function ammoField({ actor }: Item.Implementation, ammo: string): Field {
  const gear = [...(actor?.items ?? game.items)].filter(({ type }) => type === "gear");
  const names: Entries = [...new Set(gear.map(({ name }) => name))].map((name) => [name, name]);
  const current = (ammo && actor && ammoOf(actor, ammo)?.name) || ammo;
  return field("ammo", "EMBATE.Editor.ammo", optionsOf([["", t("EMBATE.Editor.noAmmo")], ...names], current));
}

function costFields(rules: Rules, document: Item.Implementation, item: ItemLike): Fields {
  if (contextOf(document) !== "used" || item.type === "class" || item.type === "proficiency") return [];
  const { damageType, spends } = item.system;
  const attacks = item.type === "weapon" || item.system.effect === "attack";
  // A resource that the world lacks is listed too, or its cost could never be taken off.
  const lacking = Object.keys(spends).filter((key) => spends[key] && !Object.hasOwn(resourceTypes(), key));
  const spent = [...entriesOf(resourceTypes()).map(([key]) => key), ...lacking].map((key) => ({
    ...field(`spends.${key}`, "", spends[key] ?? 0),
    label: t("EMBATE.Editor.spends", { name: resourceName(key) }),
  }));
  return [
    attacks &&
      field("damageType", "EMBATE.Editor.damageType", optionsOf(entriesOf(damageTypes()), damageType || "physical")),
    ...spent,
    (item.type === "skill" || item.type === "spell") &&
      field("cooldown", "EMBATE.Editor.cooldown", item.system.cooldown),
    item.type === "weapon"
      ? ammoField(document, item.system.ammo)
      : rules.zones && field("area", "EMBATE.Editor.area", item.system.area),
  ];
}

function useFields(rules: Rules, { system }: Usable): Fields {
  const uses = "uses" in system && system.uses;
  return [
    effectField(system),
    // Without zones, reach still decides whether melee or ranged bonuses count.
    (rules.zones || system.effect === "attack") &&
      field(
        "reach",
        "EMBATE.Sheet.reach",
        choices(REACHES, (id) => `EMBATE.Sheet.Reach.${id}`, system.reach),
      ),
    rules.budget === "actionPoints" && field("cost", "EMBATE.Sheet.cost", system.cost),
    field("targets", "EMBATE.Sheet.targets", system.targets),
    uses && field("uses.max", "EMBATE.Sheet.usesMax", uses.max),
    uses && uses.max > 0 && field("uses.value", "EMBATE.Sheet.usesLeft", Math.min(uses.value, uses.max)),
    system.effect === "attack" && field("dodgeable", "EMBATE.Sheet.dodgeable", system.dodgeable),
  ];
}

function ownFields(rules: Rules, item: ItemLike): Fields {
  if (item.type === "weapon") return weaponFields(rules, item);
  if (item.type === "gear") {
    const { quantity, consumable } = item.system;
    return [
      field("quantity", "EMBATE.Sheet.quantity", quantity),
      field("consumable", "EMBATE.Sheet.consumable", consumable),
      consumable && item.system.effect === "passive" && effectField(item.system),
    ];
  }
  if (item.type === "skill" || item.type === "spell")
    return [item.system.effect === "passive" && effectField(item.system)];
  if (item.type !== "proficiency") return [];
  const { die, feint, cost } = item.system;
  return [
    field("die", "EMBATE.Sheet.die", dieChoices(die)),
    feint && rules.budget === "actionPoints" && field("cost", "EMBATE.Sheet.cost", cost),
    field("feint", "EMBATE.Sheet.feint", feint),
  ];
}

function goodsFields(item: ItemLike): Fields {
  if (item.type !== "weapon" && item.type !== "gear") return [];
  const price = field("price", "EMBATE.Give.price", item.system.price);
  if (item.type === "gear") {
    const slots: Entries = SLOTS.map((slot) => [slot, t(`EMBATE.Give.Slot.${slot}`)]);
    return [
      price,
      field("slot", "EMBATE.Give.slot", optionsOf([["", t("EMBATE.Give.noSlot")], ...slots], item.system.slot)),
    ];
  }
  const isNaturalAnyway = isNatural({ ...item.system, natural: false });
  return [
    !isNatural(item.system) && price,
    !isNaturalAnyway && field("natural", "EMBATE.Give.natural", item.system.natural),
  ];
}

function useView(rules: Rules, item: ItemLike): UseView | false {
  const power = readItem(item);
  if (!isPower(power) || (item.type !== "skill" && item.type !== "spell" && item.type !== "gear")) return false;
  const { rounds, status, bonuses } = item.system.grant;
  const statuses = optionsOf([["", t("EMBATE.Sheet.noStatus")], ...entriesOf(conditionTypes())], status);
  const formula = formulaOf(rules, power);
  const problem = formula && "cause" in formula && describeProblem(formula);
  return {
    formula: item.system.formula,
    tactical: rules.attack === "damageDie" && { formula: item.system.tacticalFormula },
    problem: problem && t("EMBATE.Sheet.formulaProblem", { problem }),
    fields: useFields(rules, item).filter(Boolean),
    grant: [
      field("grant.rounds", "EMBATE.Sheet.rounds", rounds),
      ...(rounds ? [field("grant.status", "EMBATE.Sheet.status", statuses)] : []),
    ],
    grantBonuses: rounds > 0 && bonusList(rules, "system.grant.bonuses", bonuses),
  };
}

export function itemView(document: Item.Implementation): View & Record<string, unknown> {
  const { name, img, type } = document;
  if (document.limited) return { limited: true, name, img };
  if (document.type === "condition") {
    const { harmful, description } = document.system;
    const fields = [field("harmful", "EMBATE.Editor.harmful", Boolean(harmful))];
    return { name, img, kind: t("TYPES.Item.condition"), fields, text: description };
  }
  const rules = worldRules();
  const source: unknown = document._source;
  const item = source as ItemLike;
  const { system } = item;
  // An owned item is equipped on its actor's sheet, where that may have a cost.
  const equipped =
    "equipped" in system && !document.actor && field("equipped", "EMBATE.Sheet.equipped", system.equipped);
  return {
    name,
    img,
    kind: t(`TYPES.Item.${type}`),
    fields: [...ownFields(rules, item), ...goodsFields(item), equipped].filter(Boolean),
    costs: costFields(rules, document, item).filter(Boolean),
    use: useView(rules, item),
    bonuses: bonusList(rules, "system.bonuses", system.bonuses),
    bonusHint: "equipped" in system ? "EMBATE.Sheet.whileEquipped" : "EMBATE.Sheet.alwaysOn",
    text: system.description,
  };
}
