// Where a list of rules is stored, and how one rule in it is changed without touching the others.
import { worldRules } from "../../data/settings.ts";
import { problemOfRules } from "../../rules/abilities/rule.ts";
import type { Place } from "../../rules/abilities/warnings.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { notifyRuleProblem } from "../notices.ts";
import { write, type SheetDocument } from "../sheets/save-field.ts";
import { contextOf, type RuleContext } from "./sentence.ts";

/** `house` stands for the world's house rules. */
export type Holder = SheetDocument | "house";

/** One rule changed. With no `before` it is added, and with no `after` it is deleted. */
export interface RuleChange {
  before?: unknown;
  after?: unknown;
  /** Where `before` was. It tells two equal rules apart. */
  index?: number;
}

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

/** -1 if the list no longer has that rule. */
export function findRule(rules: unknown[], rule: unknown, index = 0): number {
  const texts = rules.map((each) => JSON.stringify(each));
  return texts[index] === JSON.stringify(rule) ? index : texts.indexOf(JSON.stringify(rule));
}

/** Tells the user why, if the list may not be stored. */
export function mayStore(rules: unknown, stored: unknown[]): boolean {
  const problem = problemOfRules(rules, stored);
  if (problem) notifyRuleProblem(problem);
  return !problem;
}

export async function saveRules(holder: Holder, rules: unknown[]): Promise<boolean> {
  if (!mayStore(rules, storedRules(holder))) return false;
  if (holder !== "house") return Boolean(await write(holder, "system.rules", rules));
  return mayNarrate() && Boolean(await game.settings.set("embate", "houseRules", rules));
}

async function applyChange(holder: Holder, { before, after, index }: RuleChange): Promise<boolean> {
  const rules = storedRules(holder);
  const added = after === undefined ? [] : [after];
  if (before === undefined) return saveRules(holder, [...rules, ...added]);
  const at = findRule(rules, before, index);
  return at >= 0 && saveRules(holder, rules.toSpliced(at, 1, ...added));
}

/** Foundry stores a list whole, so of two saves that cross the later erases the earlier. Its author makes it again. */
function repeatIfErased(holder: Holder, change: RuleChange): void {
  const hook = holder === "house" ? "updateSetting" : holder instanceof Item ? "updateItem" : "updateActor";
  const copiesOf = (rule: unknown): number =>
    storedRules(holder).filter((each) => JSON.stringify(each) === JSON.stringify(rule)).length;
  const saved = { before: copiesOf(change.before), after: copiesOf(change.after) };
  const id = Hooks.on(hook, (_document: unknown, _changed: unknown, _options: unknown, userId: string) => {
    const isOldBack = change.before === undefined || copiesOf(change.before) > saved.before;
    const isNewGone = change.after === undefined || copiesOf(change.after) < saved.after;
    if (!isOldBack || !isNewGone) return;
    Hooks.off(hook, id);
    if (userId !== game.user.id) void applyChange(holder, change);
  });
  setTimeout(() => Hooks.off(hook, id), CROSSING_MS);
}

/** Changes the list as it is now, whatever the sheet showed. */
export async function changeRule(holder: Holder, change: RuleChange): Promise<boolean> {
  const isSaved = await applyChange(holder, change);
  if (isSaved) repeatIfErased(holder, change);
  return isSaved;
}
