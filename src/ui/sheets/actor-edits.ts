// The sheet's buttons that change the actor directly, with no command.
import { setStatusByHand } from "../../data/lift-status.ts";
import { isOneOf } from "../../rules/core/vocabulary.ts";
import { t } from "../i18n.ts";
import { openConditions } from "../narrator/set-condition.ts";
import { singleClick } from "../window.ts";
import { effectsOf } from "./effect-list.ts";
import { ITEM_TYPES, lastSort, shiftItem, sortByName } from "./item-list.ts";
import { ifEditable } from "./live-sheet.ts";

type Sheet = foundry.applications.sheets.ActorSheetV2;
type Row = Item.Implementation | ActiveEffect.Implementation;

/** The item or effect in whose row a button stands. */
function rowOf(actor: Actor.Implementation, target: HTMLElement): Row | undefined {
  const { itemId = "", key } = target.closest<HTMLElement>("[data-item-id], [data-effect-id]")?.dataset ?? {};
  return actor.items.get(itemId) ?? effectsOf(actor).find(({ uuid }) => uuid === key);
}

export function openSheet(row: Row | Actor.Implementation | undefined): void {
  const sheet = row?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) void sheet.render({ force: true });
}

async function deleteRow(actor: Actor.Implementation, button: HTMLElement): Promise<void> {
  const row = rowOf(actor, button);
  if (!row) return;
  const question = foundry.utils.escapeHTML(t("EMBATE.Sheet.deleteQuestion", { name: row.name }));
  const options = { window: { title: "EMBATE.Sheet.delete" }, content: `<p>${question}</p>` };
  if (await foundry.applications.api.DialogV2.confirm(options)) await row.delete();
}

async function createItem(actor: Actor.Implementation, { dataset: { type } }: HTMLElement): Promise<void> {
  if (!isOneOf(ITEM_TYPES, type)) return;
  const data = { type, name: t(`TYPES.Item.${type}`), sort: lastSort(actor) };
  openSheet((await actor.createEmbeddedDocuments("Item", [data]))?.[0]);
}

async function createEffect(actor: Actor.Implementation): Promise<void> {
  const data = { name: t("EMBATE.Sheet.newEffect"), img: "systems/embate/icons/spell.svg" };
  openSheet((await actor.createEmbeddedDocuments("ActiveEffect", [data]))?.[0]);
}

async function moveRow(actor: Actor.Implementation, button: HTMLElement, by: 1 | -1): Promise<void> {
  const row = rowOf(actor, button);
  if (row instanceof Item) await shiftItem(actor, row, by);
}

async function toggleEffect(actor: Actor.Implementation, button: HTMLElement): Promise<void> {
  const row = rowOf(actor, button);
  if (row instanceof ActiveEffect) await row.update({ disabled: !row.disabled });
}

async function toggleStatus(actor: Actor.Implementation, { dataset: { status } }: HTMLElement): Promise<void> {
  if (status) await setStatusByHand(actor, status, !actor.statuses.has(status));
}

/** A compendium's actor takes no commands, so of its action buttons only this one works. */
export async function equipInCompendium(actor: Actor.Implementation, button: HTMLElement): Promise<void> {
  const row = rowOf(actor, button);
  if (button.dataset.action === "equip" && row instanceof Item && "equipped" in row.system)
    await row.update({ system: { equipped: !row.system.equipped } });
}

function editing(
  edit: (actor: Actor.Implementation, button: HTMLElement) => unknown,
): (this: Sheet, event: PointerEvent, button: HTMLElement) => void {
  return ifEditable(function (this: Sheet, _event, button) {
    return edit(this.actor, button);
  });
}

export const EDIT_ACTIONS = {
  openRow: singleClick(function (this: Sheet, _event, button) {
    openSheet(rowOf(this.actor, button));
  }),
  createItem: singleClick(editing(createItem)),
  createEffect: singleClick(editing(createEffect)),
  deleteRow: singleClick(editing(deleteRow)),
  sortByName: singleClick(editing(sortByName)),
  toggleEffect: singleClick(editing(toggleEffect)),
  toggleStatus: singleClick(editing(toggleStatus)),
  setCondition: singleClick(editing(openConditions)),
  // Two quick clicks move a row two places.
  moveUp: editing((actor, button) => moveRow(actor, button, -1)),
  moveDown: editing((actor, button) => moveRow(actor, button, 1)),
};
