// The sheet's buttons that change the actor directly, with no command.
import { combatantOf } from "../../data/seats.ts";
import { writeStatus } from "../../referee/write-effects.ts";
import { isOneOf, STATUSES } from "../../rules/core/vocabulary.ts";
import { t } from "../i18n.ts";
import { effectsOf } from "./effect-list.ts";
import { ITEM_TYPES, lastSort, shiftItem, sortByName } from "./item-list.ts";

type Row = Item.Implementation | ActiveEffect.Implementation;

/** The item or effect in whose row a button stands. */
export function rowOf(actor: Actor.Implementation, target: HTMLElement): Row | undefined {
  const { itemId = "", key } = target.closest<HTMLElement>("[data-item-id], [data-effect-id]")?.dataset ?? {};
  return actor.items.get(itemId) ?? effectsOf(actor).find(({ uuid }) => uuid === key);
}

export function openRow(row: Row | undefined): void {
  const sheet = row?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) void sheet.render({ force: true });
}

async function deleteRow(row: Row): Promise<void> {
  const question = foundry.utils.escapeHTML(t("EMBATE.Sheet.deleteQuestion", { name: row.name }));
  const options = { window: { title: "EMBATE.Sheet.delete" }, content: `<p>${question}</p>` };
  if (await foundry.applications.api.DialogV2.confirm(options)) await row.delete();
}

async function createItem(actor: Actor.Implementation, type: string | undefined): Promise<void> {
  if (!isOneOf(ITEM_TYPES, type)) return;
  // Taking up a weapon in a fight has a cost.
  const system = type === "weapon" && combatantOf(actor)?.parent?.started ? { equipped: false } : {};
  const data = { type, name: t(`TYPES.Item.${type}`), sort: lastSort(actor), system };
  openRow((await actor.createEmbeddedDocuments("Item", [data]))?.[0]);
}

async function createEffect(actor: Actor.Implementation): Promise<void> {
  const data = { name: t("EMBATE.Sheet.newEffect"), img: "systems/embate/icons/spell.svg" };
  openRow((await actor.createEmbeddedDocuments("ActiveEffect", [data]))?.[0]);
}

export async function edit(actor: Actor.Implementation, target: HTMLElement): Promise<unknown> {
  const { action, type, status } = target.dataset;
  const row = rowOf(actor, target);
  switch (action) {
    case "createItem":
      return createItem(actor, type);
    case "createEffect":
      return createEffect(actor);
    case "sortByName":
      return sortByName(actor);
    case "moveUp":
    case "moveDown":
      return row instanceof Item && shiftItem(actor, row, action === "moveUp" ? -1 : 1);
    case "toggleEffect":
      return row instanceof ActiveEffect && row.update({ disabled: !row.disabled });
    case "toggleStatus":
      return isOneOf(STATUSES, status) && writeStatus(actor, status, !actor.statuses.has(status), false);
    case "deleteRow":
      return row && deleteRow(row);
    default:
      return undefined;
  }
}
