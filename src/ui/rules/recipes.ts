// Offers the recipes that fit a holder, and applies one with all that it needs.
import { conditionTypes } from "../../data/content.ts";
import type { Rule } from "../../rules/abilities/rule.ts";
import { RECIPES, type Recipe, type RecipeHolder } from "../../rules/content/recipes.ts";
import { t } from "../i18n.ts";
import { notify } from "../notices.ts";
import { canRun, fieldsFor, rulesFor, type ItemFields } from "./fit-recipe.ts";
import { contextOfHolder, editRules, mayStore, placeOf, repeatIfErased, storedRules, type Holder } from "./holder.ts";
import { adding } from "./list-edits.ts";
import { supply } from "./supplies.ts";

const ALL: Record<string, Recipe> = RECIPES;

function kindOf(holder: Holder): RecipeHolder {
  if (holder === "house" || contextOfHolder(holder) !== "used") return "passive";
  return holder.type === "weapon" ? "weapon" : "power";
}

export function recipesFor(holder: Holder): { key: string; name: string; hint: string }[] {
  const isGear = holder !== "house" && holder.type === "gear";
  const [kind, place] = [kindOf(holder), placeOf(holder)];
  return Object.entries(ALL)
    .filter(([key, recipe]) => recipe.fits.includes(kind) && canRun(recipe, place) && !(isGear && key === "cooldown"))
    .map(([key]) => ({ key, name: t(`EMBATE.Recipe.Name.${key}`), hint: t(`EMBATE.Recipe.Hint.${key}`) }));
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

function attacksFromAfar(holder: Holder): boolean {
  if (holder === "house" || !placeOf(holder).attacks) return false;
  return "reach" in holder.system && holder.system.reach !== "melee";
}

function changesTo(item: Item.Implementation, recipe: Recipe): ItemFields {
  const { name, type } = item;
  const initial: ItemFields = Object(new Item.implementation({ name, type }).toObject().system);
  const fields = fieldsFor(recipe, Object(item.toObject().system), initial);
  return "ammo" in fields ? { ...fields, ammo: t("EMBATE.Editor.ammo") } : fields;
}

export async function applyRecipe(holder: Holder, key: string): Promise<void> {
  const recipe = ALL[key];
  if (!recipe) return;
  const added = rulesFor(recipe, attacksFromAfar(holder)).map(withLocalTags);
  const rules = (): unknown[] => [...storedRules(holder), ...added];
  if (!mayStore(rules(), storedRules(holder)) || !(await createConditions(recipe))) return;
  if (holder instanceof Item) {
    const item: { update(data: { system: Record<string, unknown> }): Promise<unknown> } = holder;
    await item.update({ system: { ...changesTo(holder, recipe), rules: rules() } });
    repeatIfErased(holder, adding(...added));
    await supply(holder);
  } else await editRules(holder, adding(...added));
}
