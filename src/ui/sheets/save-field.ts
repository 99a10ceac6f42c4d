// One changed field becomes one update, so a stale form overwrites nothing.
import { clamp } from "../../rules/core/vocabulary.ts";
import { isTag } from "../dom.ts";
import { resetField } from "../morph.ts";
import { describeLimits, typedNumber, type Limits } from "../typed-number.ts";
import { t } from "../i18n.ts";
import { notify } from "../notices.ts";

export type SheetDocument = Actor.Implementation | Item.Implementation;

const ANY_SIZE = { min: -Infinity, max: Infinity };

export function write(document: SheetDocument, path: string, value: unknown): Promise<unknown> {
  const writable: { update(changes: object): Promise<unknown> } = document;
  const uses = "uses" in document.system ? document.system.uses : undefined;
  // A power that has all its uses keeps them all, so that giving it a limit does not leave it used up.
  const isFull = path === "system.uses.max" && uses && uses.value >= uses.max;
  return writable.update({ [path]: value, ...(isFull && { "system.uses.value": value }) });
}

function limitsOf(document: SheetDocument, path: string): Limits | null {
  const { schema } = document.system as foundry.abstract.DataModel.Any;
  const field: unknown = schema.getField(path.replace(/^system\./, ""));
  return field instanceof foundry.data.fields.NumberField ? { min: field.min ?? 0, max: field.max ?? 0 } : null;
}

/** `+3` and `-3` count from the hit points as they are now, whatever the field showed. */
function readHitPoints({ system: { hp } }: Actor.Implementation, typed: string): number | null {
  const change = /^\s*[-+−–]/.test(typed) ? typedNumber(typed, ANY_SIZE) : null;
  return change === null ? typedNumber(typed, { min: 0, max: hp.max }) : clamp(hp.value + change, 0, hp.max);
}

/** The value to store, or undefined after telling the user what is wrong. */
function readInput(document: SheetDocument, path: string, input: HTMLInputElement): unknown {
  if (input.type === "checkbox") return input.checked;
  const typed = input.value;
  const reject = (problem: string): undefined => {
    notify("warn", `${problem} ${t("EMBATE.Sheet.stays", { value: input.defaultValue })}`);
  };
  if (path === "name") return typed.trim() || reject(t("EMBATE.Sheet.blankName"));
  const limits = limitsOf(document, path);
  if (!limits) return typed;
  if (path.includes(".bonuses.") && !typed.trim()) return 0;
  const label = input.ariaLabel ?? input.labels?.[0]?.textContent.trim() ?? "";
  if (document instanceof Actor && path === "system.hp.value")
    return readHitPoints(document, typed) ?? reject(describeLimits(label, { min: 0, max: document.system.hp.max }));
  return typedNumber(typed, limits) ?? reject(describeLimits(label, limits));
}

/** A field is named by its data path; an owned item's, on its actor's sheet, by `items.<id>.` and its path. */
export async function saveField(owner: SheetDocument, field: Element): Promise<void> {
  const [, itemId, path = ""] = /^(?:items\.(\w+)\.)?(.*)$/.exec(field.getAttribute("name") ?? "") ?? [];
  const document = itemId && owner instanceof Actor ? owner.items.get(itemId) : owner;
  if (!document || !("value" in field)) return;
  let { value } = field;
  if (isTag(field, "select") && limitsOf(document, path)) value = Number(value);
  if (isTag(field, "input")) {
    value = readInput(document, path, field);
    if (typeof value === "number") field.value = String(value);
  }
  if (value === undefined || !(await write(document, path, value))) resetField(field);
}
