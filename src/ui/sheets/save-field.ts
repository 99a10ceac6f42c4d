// One changed field becomes one update, so a stale form overwrites nothing.
import { MAX_COUNT } from "../../data/fields.ts";
import { combatantOf } from "../../data/seats.ts";
import { worldRules } from "../../data/settings.ts";
import { changeHitPoints } from "../../referee/send.ts";
import { RECIPES } from "../../rules/content/recipes.ts";
import { clamp } from "../../rules/core/vocabulary.ts";
import { isTag } from "../dom.ts";
import { t } from "../i18n.ts";
import { resetField } from "../morph.ts";
import { notify } from "../notices.ts";
import { describeLimits, typedAmount, typedChange, typedNumber, type Limits } from "../typed-number.ts";
import { keepingAmmo } from "./keep-ammo.ts";

export type SheetDocument = Actor.Implementation | Item.Implementation;

/** Numbers on their way to the server. A second `+1` typed meanwhile counts from these. */
const unsaved = new WeakMap<HTMLInputElement, number>();

/** Whether the field shows what a difference in hit points, already sent, should come to. Entering it again would erase a hit. */
export function showsSentHitPoints(input: HTMLInputElement): boolean {
  return input.name === "system.hp.value" && String(unsaved.get(input)) === input.value;
}

/** Until its hit points are first changed, a new actor has the ruleset's, and one typed number replaces both. */
function hasStartingHitPoints(document: SheetDocument): boolean {
  if (!(document instanceof Actor) || combatantOf(document)?.parent?.started) return false;
  const { value, max } = document.system._source.hp;
  return value === max && max === worldRules()[document.type === "npc" ? "npcHp" : "characterHp"];
}

const RESOURCE_PATH = /^system\.resources\.([^.]+)\.(value|max)$/;

/** A resource may not be stored yet, so both its numbers are written. One that is full stays full. */
function resourceChanges(actor: Actor.Implementation, path: string, typed: number): Record<string, number> {
  const [, key = "", part] = RESOURCE_PATH.exec(path) ?? [];
  if (!key) return {};
  const { value, max } = actor.system._source.resources[key] ?? { value: 0, max: 0 };
  const base = `system.resources.${key}`;
  if (part === "value") return { [`${base}.max`]: max };
  // Effects may add to the maximum.
  const shownMax = actor.system.resources[key]?.max ?? max;
  const newMax = Math.max(0, typed + shownMax - max);
  return { [`${base}.value`]: value >= shownMax ? newMax : Math.min(value, newMax) };
}

export function write(document: SheetDocument, path: string, value: unknown): Promise<unknown> {
  const changes: Record<string, unknown> = { [path]: value };
  const uses = "uses" in document.system ? document.system.uses : undefined;
  // A power that has all its uses keeps them all, so that giving it a limit does not leave it used up.
  if (path === "system.uses.max" && uses && uses.value >= uses.max) changes["system.uses.value"] = value;
  // An area with one target would catch nobody else.
  if (path === "system.area" && value && "targets" in document.system && document.system.targets === 1)
    changes["system.targets"] = RECIPES.areaBlast.fields.targets;
  if (path === "system.hp.max" && hasStartingHitPoints(document)) changes["system.hp.value"] = value;
  if (document instanceof Actor) Object.assign(changes, resourceChanges(document, path, Number(value)));
  const writable: { update(data: typeof changes): Promise<unknown> } = document;
  return writable.update(changes);
}

function limitsOf(document: SheetDocument, path: string): Limits | null {
  const [, key, part] = RESOURCE_PATH.exec(path) ?? [];
  if (key && document instanceof Actor)
    return { min: 0, max: part === "max" ? MAX_COUNT : (document.system.resources[key]?.max ?? 0) };
  if (path === "system.uses.value" && "uses" in document.system) return { min: 0, max: document.system.uses?.max ?? 0 };
  if (path.startsWith("system.spends.")) return { min: 0, max: MAX_COUNT };
  const { schema } = document.system as foundry.abstract.DataModel.Any;
  const field: unknown = schema.getField(path.replace(/^system\./, ""));
  return field instanceof foundry.data.fields.NumberField ? { min: field.min ?? 0, max: field.max ?? 0 } : null;
}

function reject(input: HTMLInputElement, problem: string): void {
  notify("warn", `${problem} ${t("EMBATE.Sheet.stays", { value: input.defaultValue })}`);
  resetField(input);
}

function rejectNumber(input: HTMLInputElement, limits: Limits): void {
  reject(input, describeLimits(input.ariaLabel ?? input.labels?.[0]?.textContent.trim() ?? "", limits));
}

/** Shows the number at once, and takes it back unless `saving` says that it is stored. */
async function showWhileSaving(input: HTMLInputElement, value: number, saving: Promise<unknown>): Promise<void> {
  input.value = String(value);
  unsaved.set(input, value);
  const isSaved = await saving.finally(() => {
    if (unsaved.get(input) === value) unsaved.delete(input);
  });
  if (!isSaved && input.value === String(value)) resetField(input);
}

/** Sent as a difference, so that a hit which lands at the same moment counts too. */
async function saveHitPoints(actor: Actor.Implementation, input: HTMLInputElement): Promise<void> {
  const limits = { min: 0, max: actor.system.hp.max };
  const now = unsaved.get(input) ?? actor.system.hp.value;
  const change = typedChange(input.value);
  const typed = change === null ? typedNumber(input.value, limitsOf(actor, "system.hp.max") ?? limits) : null;
  if (typed !== null && typed > limits.max && hasStartingHitPoints(actor)) {
    return showWhileSaving(input, typed, write(actor, "system.hp.max", typed));
  }
  const value = change === null ? typedNumber(input.value, limits) : clamp(now + change, 0, limits.max);
  if (value === null) return rejectNumber(input, limits);
  if (value === now) return resetField(input);
  const saving = actor.pack ? write(actor, "system.hp.value", value) : changeHitPoints(actor, change ?? value - now);
  // A hit may have landed meanwhile, and then the field must show what came of both.
  await showWhileSaving(
    input,
    value,
    saving.then(() => actor.system.hp.value === value),
  );
}

/** What is spent and regained in play. As with hit points, a difference stops at its limits. */
const POOL_PATH = /^system\.(hp\.shield|uses\.value|resources\.[^.]+\.value)$/;

async function saveNumber(
  document: SheetDocument,
  path: string,
  input: HTMLInputElement,
  limits: Limits,
): Promise<void> {
  const now = unsaved.get(input) ?? Number(foundry.utils.getProperty(document._source, path) ?? 0);
  const isClearedBonus = path.includes(".bonuses.") && !input.value.trim();
  const change = POOL_PATH.test(path) ? typedChange(input.value) : null;
  const amount =
    change === null ? typedAmount(input.value, now, limits) : clamp(Math.min(now, limits.max) + change, 0, limits.max);
  const value = isClearedBonus ? 0 : amount;
  if (value === null) rejectNumber(input, limits);
  else await showWhileSaving(input, value, write(document, path, value));
}

/** A field is named by its data path; an owned item's, on its actor's sheet, by `items.<id>.` and its path. */
export async function saveField(owner: SheetDocument, field: HTMLInputElement | HTMLSelectElement): Promise<void> {
  const [, itemId, path = ""] = /^(?:items\.(\w+)\.)?(.*)$/.exec(field.name) ?? [];
  const document = itemId && owner instanceof Actor ? owner.items.get(itemId) : owner;
  if (!document) return;
  const limits = limitsOf(document, path);
  const save = async (value: unknown): Promise<void> => {
    if (!(await write(document, path, value))) resetField(field);
  };
  if (!isTag(field, "input")) return save(limits ? Number(field.value) : field.value);
  if (field.type === "checkbox") return save(field.checked);
  if (document instanceof Actor && path === "system.hp.value") return saveHitPoints(document, field);
  if (limits) return saveNumber(document, path, field, limits);
  if (path !== "name") return save(field.value);
  const name = field.value.trim();
  return name ? keepingAmmo(document, () => save(name)) : reject(field, t("EMBATE.Sheet.blankName"));
}
