// The part of a class's sheet that lists what it gives at each level.
import { grantsOf } from "../../data/read-growth.ts";
import { isOneOf } from "../../rules/core/vocabulary.ts";
import { MAX_LEVEL, type ClassGrant } from "../../rules/heroes/growth.ts";
import { closestTo, isTag } from "../dom.ts";
import { t } from "../i18n.ts";
import { catalogue, GEAR_TYPES } from "../maker/catalogue.ts";
import { resetField } from "../morph.ts";
import { notify } from "../notices.ts";
import { ifEditable } from "../sheets/live-sheet.ts";
import { write } from "../sheets/save-field.ts";
import { describeLimits, typedAmount } from "../typed-number.ts";
import { singleClick } from "../window.ts";

type Sheet = foundry.applications.sheets.ItemSheetV2;

const LEVEL_LIMITS = { min: 1, max: MAX_LEVEL };

/** Read once for each opening of a sheet. */
const catalogues = new WeakMap<Sheet, Promise<Item.Implementation[]>>();

export async function grantsView(sheet: Sheet): Promise<Record<string, unknown> | false> {
  if (sheet.item.type !== "class") return false;
  const loading = (sheet.rendered && catalogues.get(sheet)) || catalogue();
  catalogues.set(sheet, loading);
  const items = await loading;
  const choices = GEAR_TYPES.flatMap((type) =>
    items
      .filter((item) => item.type === type)
      .map(({ uuid, name }) => ({ value: uuid, label: name, group: t(`TYPES.Item.${type}`) })),
  );
  return { rows: grantsOf(sheet.item), choices };
}

const latestEdits = new WeakMap<Item.Implementation, Promise<unknown>>();

/** Foundry stores a list whole, so each edit waits for the one before it: a click also ends the typing in a field. */
function save({ item }: Sheet, edit: (grants: ClassGrant[]) => ClassGrant[]): Promise<unknown> {
  const saving = Promise.resolve(latestEdits.get(item)).then(() => write(item, "system.grants", edit(grantsOf(item))));
  latestEdits.set(item, Promise.allSettled([saving]));
  return saving;
}

async function addGrant(sheet: Sheet, uuid: unknown): Promise<void> {
  const item: unknown = typeof uuid === "string" ? await fromUuid(uuid) : null;
  if (!(item instanceof Item) || !isOneOf(GEAR_TYPES, item.type) || item.actor)
    return notify("warn", t("EMBATE.Growth.notGrantable"));
  await save(sheet, (grants) => [...grants, { level: grants.at(-1)?.level ?? 1, uuid: item.uuid, name: item.name }]);
}

async function setLevel(sheet: Sheet, input: HTMLInputElement): Promise<void> {
  const index = Number(input.dataset.grant);
  const grant = grantsOf(sheet.item)[index];
  const level = grant && typedAmount(input.value, grant.level, LEVEL_LIMITS);
  if (level) await save(sheet, (grants) => grants.map((each, at) => (at === index ? { ...each, level } : each)));
  else notify("warn", describeLimits(t("EMBATE.Growth.level"), LEVEL_LIMITS));
  if (level) input.value = String(level);
  else resetField(input);
}

function pickerOf({ element }: Sheet): HTMLSelectElement | null {
  return element.querySelector(".class-grants select");
}

export const GRANT_ACTIONS = {
  addGrant: ifEditable(
    singleClick(function (this: Sheet) {
      return addGrant(this, pickerOf(this)?.value);
    }),
  ),
  removeGrant: ifEditable(
    singleClick(function (this: Sheet, _event, { dataset }) {
      // The button is about to go, and the focus would go with it.
      pickerOf(this)?.focus();
      return save(this, (grants) => grants.toSpliced(Number(dataset.grant), 1));
    }),
  ),
};

export function listenForGrants(sheet: Sheet): void {
  if (sheet.item.type !== "class") return;
  sheet.element.addEventListener("change", ({ target }) => {
    if (isTag(target, "input") && target.dataset.grant && sheet.isEditable) void setLevel(sheet, target);
  });
  const isOnList = (event: Event): boolean => sheet.isEditable && Boolean(closestTo(event, ".class-grants"));
  sheet.element.addEventListener("dragover", (event) => isOnList(event) && event.preventDefault());
  sheet.element.addEventListener("drop", (event) => {
    if (!isOnList(event)) return;
    event.preventDefault();
    const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    void addGrant(sheet, foundry.utils.getProperty(Object(data), "uuid"));
  });
}
