// Changes to an encounter's rows. Foundry stores a list whole, so each waits until the one before it is saved.
import { placeOf, ROW_COUNTS, type EncounterRow } from "../../data/encounter-data.ts";
import { sideOf } from "../../data/sides.ts";
import { isOneOf, SIDES } from "../../rules/core/vocabulary.ts";
import { startingPlace } from "../../rules/core/zones.ts";
import { isTag } from "../dom.ts";
import { t } from "../i18n.ts";
import { resetField } from "../morph.ts";
import { isCopied, originalOf } from "../narrator/copies.ts";
import { notify } from "../notices.ts";
import { amountIn, describeLimits, settleAmount } from "../typed-number.ts";
import { mostOf, npcAt, rowsOf, type EncounterItem } from "./cast.ts";

const latestEdits = new WeakMap<EncounterItem, Promise<unknown>>();

/** For whatever reads the rows on a click, which may also have ended the typing in a field. */
export async function editsSaved(encounter: EncounterItem): Promise<void> {
  await latestEdits.get(encounter);
}

export async function editRows(encounter: EncounterItem, edit: (rows: EncounterRow[]) => unknown): Promise<void> {
  const saving = editsSaved(encounter).then(() => {
    const npcs = rowsOf(encounter);
    edit(npcs);
    return encounter.update({ system: { npcs } });
  });
  latestEdits.set(encounter, Promise.allSettled([saving]));
  await saving;
}

/** The row that a control was drawn for, unless the list has changed under it. */
function rowAt(rows: EncounterRow[], control: HTMLElement): EncounterRow | undefined {
  const { row, uuid } = control.closest<HTMLElement>("[data-row]")?.dataset ?? {};
  const found = rows[Number(row)];
  return found?.uuid === uuid ? found : undefined;
}

/** One more in its row, unless that has been given another side, place or hiding: then it gets a row of its own. */
export async function addNpc(encounter: EncounterItem, uuid: string): Promise<void> {
  const dropped = await npcAt(uuid);
  if (!dropped) return notify("warn", t("EMBATE.Encounter.onlyNpcs"));
  const actor = (await npcAt(originalOf(dropped))) ?? dropped;
  const side = sideOf(actor, null);
  const isUsual = (row: EncounterRow): boolean =>
    row.side === side && placeOf(row) === startingPlace(side) && !row.hidden;
  await editRows(encounter, (rows) => {
    const row = rows.find((each) => each.uuid === actor.uuid && (isUsual(each) || !isCopied(actor)));
    if (row) row.count = Math.min(row.count + 1, mostOf(actor));
    else rows.push({ uuid: actor.uuid, name: actor.name, count: 1, side, place: "", hidden: false });
  });
}

export function removeRow(encounter: EncounterItem, button: HTMLElement): Promise<void> {
  return editRows(encounter, (rows) => {
    const row = rowAt(rows, button);
    if (row) rows.splice(rows.indexOf(row), 1);
  });
}

function typedCount(input: HTMLInputElement): Partial<EncounterRow> {
  const limits = { ...ROW_COUNTS, ...("individual" in input.dataset && { max: 1 }) };
  const count = amountIn(input, limits);
  if (count !== null) {
    settleAmount(input, limits);
    return { count };
  }
  notify("warn", describeLimits(input.ariaLabel ?? "", limits));
  resetField(input);
  return {};
}

function changeIn(field: HTMLInputElement | HTMLSelectElement): Partial<EncounterRow> {
  if (isTag(field, "input")) return field.type === "checkbox" ? { hidden: field.checked } : typedCount(field);
  return isOneOf(SIDES, field.value) ? { side: field.value } : { place: field.value };
}

export function saveRowField(encounter: EncounterItem, field: HTMLInputElement | HTMLSelectElement): Promise<void> {
  const change = changeIn(field);
  return editRows(encounter, (rows) => Object.assign(rowAt(rows, field) ?? {}, change));
}
