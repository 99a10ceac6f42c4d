// An actor in words, with the data that an import needs to make it again.
import { ammoOf } from "../../data/read-fighter.ts";
import { worldRules } from "../../data/settings.ts";
import { ATTRIBUTES, PROFICIENCIES } from "../../rules/core/vocabulary.ts";
import { plainText, withoutSecrets } from "../../text/plain-text.ts";
import { itemToCopy } from "../../text/statblock/sheet-code.ts";
import { ITEM_TYPES } from "../../text/statblock/vocabulary.ts";
import type { SheetText } from "../../text/statblock/write.ts";
import { withLinkNames } from "../cards/link-names.ts";
import { resourceName } from "../content-names.ts";
import { t } from "../i18n.ts";
import { contextOf, describeRule } from "../rules/sentence.ts";
import { describeBonuses } from "../sheets/bonus-list.ts";
import { itemTooltip } from "../sheets/item-tooltip.ts";
import { itemData } from "./catalog.ts";

type Fields = Record<string, unknown>;
type Stored = Pick<
  Actor.Implementation["system"],
  | "attributes"
  | "hp"
  | "ap"
  | "proficiencies"
  | "bonuses"
  | "rules"
  | "tags"
  | "resources"
  | "reaction"
  | "temperament"
  | "purse"
  | "level"
  | "xp"
  | "notes"
>;
type Pair = SheetText["name"];

/** What differs from a new document's data. Leaving the rest out keeps the code short. */
function differences(data: Fields, initial: Fields): Fields {
  const changed = Object.entries(data).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(initial[key]));
  return Object.fromEntries(
    changed.map(([key, value]) => {
      const isNested = typeof value === "object" && value && !Array.isArray(value) && initial[key];
      return [key, isNested ? differences(Object(value), Object(initial[key])) : value];
    }),
  );
}

function summaryOf(item: Item.Implementation): string {
  const { system } = item;
  const isUsed = contextOf(item) === "used";
  const mana = isUsed && "spends" in system && system.spends?.mana;
  return [
    "die" in system && `1d${system.die}`,
    isUsed && "formula" in system && system.formula,
    isUsed && "cost" in system && t("EMBATE.Term.apCost", { count: system.cost ?? 0 }),
    mana && `${resourceName("mana")} ${mana}`,
    "uses" in system && system.uses?.max && `${t("EMBATE.Sheet.usesLeft")} ${system.uses.value}/${system.uses.max}`,
    "quantity" in system && system.quantity !== 1 && `×${system.quantity}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function itemText(item: Item.Implementation, actor: Actor.Implementation): SheetText["groups"][number]["items"] {
  const data = itemData(item);
  if (!data) return [];
  const { name, type } = data;
  const description = withoutSecrets(item.system.description ?? "");
  // An id means nothing on another actor.
  const ammo =
    "ammo" in item.system && actor.items.has(item.system.ammo ?? "") && ammoOf(actor, item.system.ammo ?? "")?.name;
  const initial = new Item.implementation({ name, type }).toObject().system;
  const system = differences({ ...data.system, description, ...(ammo && { ammo }) }, initial);
  const bonuses = describeBonuses(worldRules(), item.system.bonuses ?? {}).join(" · ");
  const sentences = [bonuses, itemTooltip(item), withLinkNames(plainText(description))].filter(Boolean);
  return [{ summary: summaryOf(item), sentences, data: itemToCopy({ ...data, system }) }];
}

/** Stored figures, without what effects add to them: the items bring those back. */
export function sheetText(actor: Actor.Implementation): SheetText {
  const { attributes, hp, resources, level, notes, ...others } = actor.toObject().system as Stored;
  const { mana, ...otherResources } = resources;
  const { ap, proficiencies, bonuses, rules, tags, purse, xp, temperament } = others;
  const initial = new Actor.implementation({ name: actor.name, type: actor.type }).toObject().system;
  const pool = ({ value, max }: { value: number; max: number }): string => `${Math.min(value, max)}/${max}`;
  const figures = ATTRIBUTES.map((key): Pair => [t(`EMBATE.Attribute.${key}`), String(attributes[key])]);
  // A world may call mana anything, and the reader knows only this name.
  if (mana?.max) figures.push([t("EMBATE.Resource.mana"), pool(mana)]);
  if (level > 1 || actor.type === "character") figures.push([t("EMBATE.Import.Field.level"), String(level)]);
  const { quarry, flees } = temperament;
  const details: Pair[] = [
    [t("EMBATE.Growth.xp"), String(xp || "")],
    [t("EMBATE.Term.shield"), String(hp.shield || "")],
    [t("EMBATE.Term.ap"), String(ap.max)],
    ...Object.entries(otherResources).map(([key, amount]): Pair => [resourceName(key), pool(amount)]),
    [
      t("EMBATE.Copy.dice"),
      PROFICIENCIES.map((name) => `${t(`EMBATE.Proficiency.${name}`)} d${proficiencies[name]}`).join(", "),
    ],
    [t("EMBATE.Copy.bonuses"), describeBonuses(worldRules(), bonuses).join(" · ")],
    [t("EMBATE.Copy.rules"), rules.map((rule) => describeRule(rule, "actor")).join(" ")],
    [t("EMBATE.Editor.tags"), tags.join(", ")],
    [t("EMBATE.Sheet.purse"), String(purse || "")],
    [t("EMBATE.Temperament.quarry"), quarry === "weakest" ? "" : t(`EMBATE.Temperament.Quarry.${quarry}`)],
    [t("EMBATE.Temperament.flees"), flees === "never" ? "" : t(`EMBATE.Temperament.Flees.${flees}`)],
  ];
  const sorted = actor.items.contents.toSorted((a, b) => a.sort - b.sort);
  const groups = ITEM_TYPES.map((type) => ({
    type,
    heading: t(`EMBATE.Sheet.Group.${type}`),
    items: sorted.filter((item) => item.type === type).flatMap((item) => itemText(item, actor)),
  }));
  return {
    name: [t("EMBATE.Import.Field.name"), actor.name],
    figures: figures.toSpliced(ATTRIBUTES.length, 0, [t("EMBATE.Term.hp"), pool(hp)]),
    details: details.filter(([, value]) => value),
    groups: groups.filter(({ items }) => items.length > 0),
    notes: [t("EMBATE.Sheet.Tab.notes"), withLinkNames(plainText(notes, Infinity))],
    // The reaction starts out differently for characters and NPCs, and the import may make either.
    system: {
      ...differences({ ...others, hp: { shield: hp.shield }, resources: otherResources }, initial),
      reaction: others.reaction,
    },
  };
}
