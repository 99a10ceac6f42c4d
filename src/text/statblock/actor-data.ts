import { DIE_LADDER, MAX_POINTS } from "../../rules/core/vocabulary.ts";
import type { Statblock } from "./check.ts";
import { HEALS, type ItemDraft } from "./items.ts";
import type { ItemData } from "./sheet-code.ts";
import { type ItemType, keyOf } from "./vocabulary.ts";

export interface StatblockActorData {
  name: string;
  type: "npc" | "character";
  system: Record<string, unknown> & { attributes: Statblock["attributes"] };
  items?: ItemData[];
}

/** The items that names may stand for, by `keyOf` their names. */
export type Catalog = Map<string, ItemData[]>;

/** Of several with one name and type, the first wins. */
export function catalogOf(items: ItemData[]): Catalog {
  const catalog: Catalog = new Map();
  for (const item of items) catalog.set(keyOf(item.name), [...(catalog.get(keyOf(item.name)) ?? []), item]);
  return catalog;
}

/** A sword may be listed among the gear, but a class is only ever a class. */
export function matchOf(draft: ItemDraft, catalog: Catalog, own: ItemData[] = []): ItemData | undefined {
  const { name, type, data, isTypeChosen } = draft;
  if (data) return data;
  const key = keyOf(name);
  const named = [...own.filter((item) => keyOf(item.name) === key), ...(catalog.get(key) ?? [])];
  const mayDiffer = !isTypeChosen && type !== "class";
  return named.find((item) => item.type === type) ?? named.find((item) => mayDiffer && item.type !== "class");
}

function paragraphs(lines: string[]): string {
  const escape = (text: string): string =>
    text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return lines
    .flatMap((line) => line.split("\n"))
    .map((line) => (line.trim() ? `<p>${escape(line)}</p>` : ""))
    .join("");
}

const RANGED =
  /bow|sling|gun|pistol|rifle|ranged|arco|besta|funda|distância|(?<!\p{L})лук|арбалет|пращ|пистол|ружь|дальн/iu;

/** A weapon is one die of the ladder. An attack with another formula, or one that costs mana, is a skill. */
function dieOf({ formula }: ItemDraft): number | undefined {
  const faces = Number(/^(?:[HF] ?\+ ?){0,2}1?[dкд](\d+)(?: ?[-+] ?\d+)?$/i.exec(formula.trim())?.[1]);
  return DIE_LADDER.includes(faces) ? faces : undefined;
}

/** The type of an item that matches none. */
export function newTypeOf(draft: ItemDraft): ItemType {
  const { name, type, formula, mana, text, isTypeChosen } = draft;
  if (isTypeChosen) return type;
  if (type === "weapon" && (mana || (formula && !dieOf(draft)))) return "skill";
  // Dice beside a piece of gear make it a weapon.
  return type === "gear" && dieOf(draft) && !HEALS.test(`${name} ${text}`) ? "weapon" : type;
}

function newItem(draft: ItemDraft): ItemData {
  const { name, formula, text } = draft;
  const type = newTypeOf(draft);
  const reach = RANGED.test(`${name} ${text}`) && { reach: "ranged" };
  if (type === "class" || type === "proficiency") return { name, type, system: {} };
  if (type === "weapon") return { name, type, system: { ...reach } };
  // With no formula written, none is made up.
  const effect = HEALS.test(`${name} ${text}`) ? "heal" : "attack";
  const use = formula
    ? { effect, ...reach, ...(type === "gear" && { consumable: effect === "heal" }) }
    : { effect: "utility", formula: "" };
  return { name, type, system: use };
}

/** What is written of an item goes over the one that its name matches. */
function toItemData(draft: ItemDraft, match: ItemData | undefined): ItemData {
  const item = structuredClone(match) ?? newItem(draft);
  const { system, type } = item;
  const [formula, die] = [draft.formula.trim(), dieOf(draft)];
  const isUsable = type === "skill" || type === "spell" || type === "gear";
  const count = (text: string): number | undefined => (/^\d{1,4}$/.test(text.trim()) ? Number(text) : undefined);
  const [mana, points, quantity] = [draft.mana, draft.points, draft.quantity].map(count);
  if (draft.data) item.name = draft.name;
  const described = typeof system.description === "string" ? system.description : "";
  const added = draft.text
    .split("\n")
    .map((line) => paragraphs([line]))
    .filter((html) => !described.includes(html));
  if (added.length > 0) system.description = described + added.join("");
  if (die && (type === "weapon" || type === "proficiency")) system.die = die;
  const keepsOwn = match && (draft.isFormulaLoose || formula === system.formula);
  if (formula && isUsable && !keepsOwn) Object.assign(system, { formula }, match && { tacticalFormula: "" });
  if (mana !== undefined && (isUsable || type === "weapon")) system.spends = { ...Object(system.spends), mana };
  if (points !== undefined && isUsable) system.cost = Math.min(points, MAX_POINTS);
  if (quantity !== undefined && type === "gear") system.quantity = quantity;
  return item;
}

/** Leaves out what the statblock does: without hit points in the data, the world's starting value applies. */
export function toActorData(
  statblock: Statblock,
  type: StatblockActorData["type"] = "npc",
  catalog: Catalog = new Map(),
): StatblockActorData {
  const { name, attributes, hp, mana, level, notes, extras } = statblock;
  const system: StatblockActorData["system"] = { ...structuredClone(extras?.system), attributes: { ...attributes } };
  if (hp) system.hp = { ...Object(system.hp), ...hp };
  if (mana) system.resources = { ...Object(system.resources), mana: { ...mana } };
  if (level) system.level = level;
  if (notes.some((note) => note.trim())) system.notes = paragraphs(notes);
  const items = statblock.items
    .filter((draft) => draft.name.trim())
    .map((draft) => toItemData(draft, matchOf(draft, catalog, extras?.items)));
  return { name, type, system, ...(items.length > 0 && { items }) };
}
