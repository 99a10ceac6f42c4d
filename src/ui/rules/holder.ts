// Where a list of rules is stored, and how one rule in it is changed without touching the others.
import { worldRules } from "../../data/settings.ts";
import { problemOfRules } from "../../rules/abilities/rule.ts";
import type { Place } from "../../rules/abilities/warnings.ts";
import { t } from "../i18n.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { notify, notifyRuleProblem } from "../notices.ts";
import { write, type SheetDocument } from "../sheets/save-field.ts";
import type { ListEdit } from "./list-edits.ts";
import { contextOf, type RuleContext } from "./sentence.ts";

/** `house` stands for the world's house rules. */
export type Holder = SheetDocument | "house";

/** For how long after a save another user's save may have been made without knowing of it. */
const CROSSING_MS = 3000;

export function storedRules(holder: Holder): unknown[] {
  const rules: unknown = holder === "house" ? game.settings.get("embate", "houseRules") : holder._source.system.rules;
  return Array.isArray(rules) ? foundry.utils.deepClone(rules) : [];
}

export function contextOfHolder(holder: Holder): RuleContext {
  if (holder === "house") return "house";
  return holder instanceof Item ? contextOf(holder) : "actor";
}

export function placeOf(holder: Holder): Place {
  const context = contextOfHolder(holder);
  const place = { rules: worldRules(), isCondition: context === "condition" };
  if (context !== "used" || !(holder instanceof Item)) return place;
  const { system, type } = holder;
  const isLimited = type === "gear" || ("uses" in system && Boolean(system.cooldown || system.uses?.max));
  return { ...place, isUsed: true, isLimited, attacks: !("effect" in system) || system.effect === "attack" };
}

/** Tells the user why, if the list may not be stored. */
export function mayStore(rules: unknown, stored: unknown[]): boolean {
  const problem = problemOfRules(rules, stored);
  if (problem) notifyRuleProblem(problem);
  return !problem;
}

async function saveRules(holder: Holder, rules: unknown[]): Promise<boolean> {
  if (!mayStore(rules, storedRules(holder))) return false;
  if (holder !== "house") return Boolean(await write(holder, "system.rules", rules));
  return mayNarrate() && Boolean(await game.settings.set("embate", "houseRules", rules));
}

async function applyEdit(holder: Holder, edit: ListEdit): Promise<boolean> {
  const rules = edit.apply(storedRules(holder));
  if (!rules) notify("warn", t("EMBATE.Editor.crossed"));
  return rules !== null && saveRules(holder, rules);
}

/** Call it once an edit is saved. A list is stored whole, so another user's save that crosses it would erase it. */
export function repeatIfErased(holder: Holder, edit: ListEdit): void {
  const hook = holder === "house" ? "updateSetting" : holder instanceof Item ? "updateItem" : "updateActor";
  const saved = storedRules(holder);
  const id = Hooks.on(hook, (_document: unknown, _changed: unknown, _options: unknown, userId: string) => {
    if (!edit.isErased(saved, storedRules(holder))) return;
    Hooks.off(hook, id);
    if (userId !== game.user.id) void applyEdit(holder, edit);
  });
  setTimeout(() => Hooks.off(hook, id), CROSSING_MS);
}

/** Changes the list as it is now, whatever the sheet showed. */
export async function editRules(holder: Holder, edit: ListEdit): Promise<boolean> {
  const isSaved = await applyEdit(holder, edit);
  if (isSaved) repeatIfErased(holder, edit);
  return isSaved;
}
