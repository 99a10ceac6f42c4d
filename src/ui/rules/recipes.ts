// Offers the recipes that fit a holder, and applies one with all that it needs.
import { conditionTypes } from "../../data/content.ts";
import type { Rule } from "../../rules/abilities/rule.ts";
import { RECIPES, type Recipe, type RecipeHolder } from "../../rules/content/recipes.ts";
import { t } from "../i18n.ts";
import { notify } from "../notices.ts";
import { contextOfHolder, editRules, mayStore, repeatIfErased, storedRules, type Holder } from "./holder.ts";
import { adding } from "./list-edits.ts";
import { supply } from "./supplies.ts";

const ALL: Record<string, Recipe> = RECIPES;

function kindOf(holder: Holder): RecipeHolder {
  if (holder === "house" || contextOfHolder(holder) !== "used") return "passive";
  return holder.type === "weapon" ? "weapon" : "power";
}

export function recipesFor(holder: Holder): { key: string; name: string; hint: string }[] {
  const isGear = holder !== "house" && holder.type === "gear";
  return Object.keys(ALL)
    .filter((key) => ALL[key]?.fits.includes(kindOf(holder)) && !(isGear && key === "cooldown"))
    .map((key) => ({ key, name: t(`EMBATE.Recipe.Name.${key}`), hint: t(`EMBATE.Recipe.Hint.${key}`) }));
}

/** Tags are free text, so a table writes them in its own language. */
function withLocalTags(rule: Rule): Rule {
  const tests = rule.if?.map((test) => (test.tag === "undead" ? { ...test, tag: t("EMBATE.Editor.undeadTag") } : test));
  return foundry.utils.deepClone(tests ? { ...rule, if: tests } : rule);
}

async function createConditions({ conditions = {} }: Recipe): Promise<boolean> {
  const missing = Object.entries(conditions).filter(([key]) => !Object.hasOwn(conditionTypes(), key));
  if (!missing.length) return true;
  if (!game.user.isGM) {
    notify("warn", t("EMBATE.Editor.needsNarrator"));
    return false;
  }
  const items = missing.map(([key, { harmful, rules }]) => ({
    type: "condition" as const,
    name: t(`EMBATE.Recipe.Condition.${key}`),
    system: { key, harmful, rules: foundry.utils.deepClone([...rules]) },
  }));
  await Item.implementation.createDocuments(items);
  return true;
}

function usualFormula({ system }: Item.Implementation): unknown {
  return (system as foundry.abstract.DataModel.Any).schema.getField("formula")?.initial;
}

/** Whether the narrator has already made something of this item, which a recipe must not undo. */
function isWorkedOn(item: Item.Implementation): boolean {
  const { system } = item;
  const hasOwnFormula = "formula" in system && system.formula !== usualFormula(item);
  return hasOwnFormula || Boolean(system.rules?.length);
}

function fieldsFor(item: Item.Implementation, { fields = {} }: Recipe): Record<string, unknown> {
  const { system } = item;
  const wanted: Record<string, unknown> = { ...fields };
  if (fields.ammo !== undefined) wanted.ammo = ("ammo" in system && system.ammo) || t("EMBATE.Editor.ammo");
  if (fields.effect === "attack" && "formula" in system && !system.formula)
    wanted.formula = usualFormula(item) || "1d6";
  const kept = fields.effect === "utility" && isWorkedOn(item) ? ["effect", "formula", "reach"] : [];
  return Object.fromEntries(Object.entries(wanted).filter(([name]) => name in system && !kept.includes(name)));
}

export async function applyRecipe(holder: Holder, key: string): Promise<void> {
  const recipe = ALL[key];
  if (!recipe) return;
  const added = recipe.rules.map(withLocalTags);
  const rules = (): unknown[] => [...storedRules(holder), ...added];
  if (!mayStore(rules(), storedRules(holder)) || !(await createConditions(recipe))) return;
  if (holder instanceof Item) {
    const item: { update(data: { system: Record<string, unknown> }): Promise<unknown> } = holder;
    await item.update({ system: { ...fieldsFor(holder, recipe), rules: rules() } });
    repeatIfErased(holder, adding(...added));
    await supply(holder);
  } else await editRules(holder, adding(...added));
}
