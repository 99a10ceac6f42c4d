// An actor's items: listing, searching and ordering them.
import { isGoodsItem } from "../../data/goods.ts";
import { itemOf } from "../../rules/core/fight.ts";
import { fold } from "../../rules/core/attribute-names.ts";
import { compareNames, t } from "../i18n.ts";
import { describeGoods } from "../loot/goods-text.ts";
import { describeBonuses } from "./bonus-list.ts";
import type { Button, SheetState } from "./buttons.ts";
import { equipButton } from "./fight-tab.ts";
import { itemTooltip } from "./item-tooltip.ts";

export const ITEM_TYPES = ["weapon", "skill", "spell", "gear", "proficiency", "class"] as const;

type OwnedItem = Item.Implementation;

/** A row's field for its quantity or its uses. */
interface Counter {
  path: string;
  value: number | undefined;
  max?: number;
  label: string;
}

interface ItemRow extends Pick<OwnedItem, "id" | "name" | "img"> {
  detail: string;
  tooltip: string;
  counter: Counter | undefined;
  mayGive: boolean;
  equip?: Partial<Button>;
  equipped?: boolean;
}

interface ItemGroup {
  type: string;
  label: string;
  create: string;
  rows: ItemRow[];
}

/** Accents and case do not matter, and ё is е; but й is a letter of its own. */
function searchable(text: string): string {
  return text.normalize().toLowerCase().split("й").map(fold).join("й");
}

function itemsOfType(actor: Actor.Implementation, type: string): OwnedItem[] {
  return actor.items.filter((item) => item.type === type).sort((a, b) => a.sort - b.sort);
}

function counterOf({ id, system }: OwnedItem): Counter | undefined {
  if ("quantity" in system)
    return { path: `items.${id}.system.quantity`, value: system.quantity, label: t("EMBATE.Sheet.quantity") };
  if (!("uses" in system) || !system.uses?.max) return undefined;
  const { value, max } = system.uses;
  return { path: `items.${id}.system.uses.value`, value: Math.min(value, max), max, label: t("EMBATE.Sheet.usesLeft") };
}

function itemRow(sheet: SheetState, item: OwnedItem): ItemRow {
  const { id, name, img, system } = item;
  // The button acts for the token that fights for this actor, so it shows what that token holds.
  const held = sheet.by === item.actor?.uuid ? undefined : itemOf(sheet.fighter, id ?? "");
  const wearable = "equipped" in system && {
    equip: equipButton(sheet, id ?? ""),
    equipped: held?.equipped ?? system.equipped,
  };
  const passive = "effect" in system && system.effect === "passive" ? [t("EMBATE.Sheet.passive")] : [];
  const bonuses = describeBonuses(sheet.fight.rules, system.bonuses ?? {});
  const detail = [...passive, ...bonuses, ...describeGoods(item)].join(" · ");
  const mayGive = isGoodsItem(item) && !item.pack;
  return { id, name, img, detail, tooltip: itemTooltip(item), counter: counterOf(item), mayGive, ...wearable };
}

export function itemGroups(sheet: SheetState, actor: Actor.Implementation, search: string): ItemGroup[] {
  const wanted = searchable(search.trim());
  const groups = ITEM_TYPES.map((type) => ({
    type,
    label: t(`EMBATE.Sheet.Group.${type}`),
    create: t("EMBATE.Sheet.create", { type: t(`TYPES.Item.${type}`) }),
    rows: itemsOfType(actor, type)
      .filter(({ name }) => searchable(name).includes(wanted))
      .map((item) => itemRow(sheet, item)),
  }));
  return groups.filter(({ rows }) => rows.length || !wanted);
}

const SORT_STEP = 100_000;

function saveOrder(actor: Actor.Implementation, items: OwnedItem[]): Promise<unknown> {
  const updates = items.map(({ id }, index) => ({ _id: id, sort: (index + 1) * SORT_STEP }));
  return actor.updateEmbeddedDocuments("Item", updates);
}

export function lastSort(actor: Actor.Implementation): number {
  return Math.max(0, ...actor.items.map(({ sort }) => sort)) + SORT_STEP;
}

export function sortByName(actor: Actor.Implementation): Promise<unknown> {
  return saveOrder(
    actor,
    actor.items.contents.toSorted((a, b) => compareNames(a.name, b.name)),
  );
}

/** One place up or down among the items of its type. */
export async function shiftItem(actor: Actor.Implementation, item: OwnedItem, by: 1 | -1): Promise<void> {
  const siblings = itemsOfType(actor, item.type);
  const place = siblings.indexOf(item) + by;
  if (siblings[place]) await saveOrder(actor, siblings.filter((other) => other !== item).toSpliced(place, 0, item));
}
