// The editable preview of one proposed character.
import { problemOfRules } from "../../rules/abilities/rule.ts";
import { ATTRIBUTES, isOneOf } from "../../rules/core/vocabulary.ts";
import { parseFormula } from "../../rules/formula/parse.ts";
import { type Catalog, matchOf, newTypeOf, toActorData } from "../../text/statblock/actor-data.ts";
import { checkEntry, type Statblock } from "../../text/statblock/check.ts";
import { type Entry, type Slot, SLOTS } from "../../text/statblock/entry.ts";
import type { ItemDraft } from "../../text/statblock/items.ts";
import { ITEM_TYPES } from "../../text/statblock/vocabulary.ts";
import { writeSheet } from "../../text/statblock/write.ts";
import { resourceName } from "../content-names.ts";
import { t } from "../i18n.ts";
import { describeProblem } from "../notices.ts";
import { describeImportProblem } from "./import-statblocks.ts";
import type { Row } from "./rows.ts";
import { sheetText } from "./sheet-text.ts";

interface Remark {
  text: string;
  line?: number | undefined;
  source?: string | undefined;
}

export interface RowView extends Omit<Row, "entry" | "corrections" | "read" | "hasBadData"> {
  title: string;
  line: number;
  blocked: boolean;
  fields: Record<"slot" | "caption" | "label" | "value" | "mark" | "placeholder" | "source", string>[];
  remarks: Remark[];
  items: (Record<"name" | "origin", string> & { types: unknown[]; figures: unknown[]; guessed: boolean })[];
  contents: string;
  notes: string;
  /** For a sheet with a code: all that would be created, in words. */
  coded: string | undefined;
}

const ITEM_FIGURES = ["formula", "mana", "points", "quantity"] as const;
const LONGEST_QUOTE = 160;

function labelOf(slot: Slot | (typeof ITEM_FIGURES)[number]): string {
  if (isOneOf(ATTRIBUTES, slot)) return t(`EMBATE.Attribute.${slot}`);
  return slot === "mana" ? resourceName(slot) : t(`EMBATE.Import.Field.${slot}`);
}

/** `path` is a field's name: a slot, `notes`, `include`, or an item's place and one of its fields. */
export function correct(
  row: Row,
  path: string[],
  { value, checked }: Pick<HTMLInputElement, "value" | "checked">,
): void {
  const [{ entry }, [field, detail]] = [row, path];
  row.corrections.set(path.join("."), { value, checked });
  row.hasBadData = undefined;
  const item = entry.items[Number(field)];
  if (field === "include") row.skipped = !checked;
  if (field === "notes") entry.notes = value.split("\n");
  if (item && detail)
    Object.assign(
      item,
      { [detail]: value, guessed: false },
      detail === "type" && { data: undefined, isTypeChosen: true },
      detail === "formula" && { isFormulaLoose: false },
    );
  if (!isOneOf(SLOTS, field)) return;
  entry.values[field] = {
    line: entry.line,
    label: labelOf(field),
    ...entry.values[field],
    text: value,
    guessed: false,
  };
  entry.doubts = entry.doubts.filter(({ slot }) => slot !== field);
}

function itemView(item: ItemDraft, catalog: Catalog, { extras }: Entry): RowView["items"][number] {
  const match = matchOf(item, catalog, extras?.items);
  const type = match?.type ?? newTypeOf(item);
  const figures = ITEM_FIGURES.filter(
    (name) =>
      type !== "class" &&
      (name === "quantity"
        ? type === "gear"
        : name === "formula" || (type !== "proficiency" && (type !== "gear" || item[name]))),
  );
  const origin = item.data ? "copied" : match ? "matched" : "new";
  return {
    name: item.name,
    guessed: Boolean(item.guessed),
    origin: t(`EMBATE.Import.Origin.${origin}`),
    types: ITEM_TYPES.map((value) => ({ value, label: t(`TYPES.Item.${value}`), selected: value === type })),
    figures: figures.map((name) => ({ name, label: labelOf(name), value: item[name] })),
  };
}

function itemRemarks({ name, formula, line, ...item }: ItemDraft): Remark[] {
  const parsed = formula.trim() ? parseFormula(formula) : undefined;
  const notWhole = (["mana", "points", "quantity"] as const).filter((field) => !/^\s*\d{0,4}\s*$/.test(item[field]));
  return [
    ...(parsed && "cause" in parsed ? [{ text: `${name}: ${describeProblem(parsed)}` }] : []),
    ...notWhole.map((field) => ({
      text: describeImportProblem({ code: "notWhole", line, values: { field: labelOf(field), value: item[field] } }),
    })),
  ];
}

/** Anyone can write a code that says more than the words above it. Undefined where its data makes no actor. */
function inWords(statblock: Statblock, catalog: Catalog): string | undefined {
  try {
    const data = toActorData(statblock, "npc", catalog);
    // An effect has no sentence.
    const effects = data.items?.flatMap(({ effects = [] }) => effects.map((effect) => JSON.stringify(effect))) ?? [];
    const actor = new Actor.implementation(data as Actor.CreateData);
    return [writeSheet(sheetText(actor), "text", false), ...effects].join("\n");
  } catch {
    return undefined;
  }
}

/** A sound code can still hold what may not be stored, and Foundry would then refuse this actor among the others. */
export function hasBadData(row: Row): boolean {
  if (!row.entry.extras) return false;
  if (row.hasBadData !== undefined) return row.hasBadData;
  const { statblock, faults } = checkEntry(row.entry);
  if (faults.length > 0) return false;
  const { system, items = [] } = toActorData(statblock);
  const lists = [system, ...items.map((item) => item.system)].map(({ rules = [] }) => rules);
  return (row.hasBadData = lists.some((rules) => problemOfRules(rules)) || !inWords(statblock, new Map()));
}

export function rowView(row: Row, lines: string[], catalog: Catalog, startingHp: number): RowView {
  const { entry, key, skipped = false } = row;
  const { statblock, faults } = checkEntry(entry);
  const coded = entry.extras && inWords(statblock, catalog);
  const quote = (line = 0): string => lines[line - 1]?.trim().slice(0, LONGEST_QUOTE) ?? "";
  const fields = SLOTS.map((slot) => {
    const { text = "", line, guessed } = entry.values[slot] ?? {};
    const isGap = isOneOf(ATTRIBUTES, slot) && !text.trim();
    const isDoubted = guessed || entry.doubts.some((doubt) => doubt.slot === slot);
    return {
      slot,
      label: labelOf(slot),
      caption: isOneOf(ATTRIBUTES, slot) ? slot.toUpperCase() : labelOf(slot),
      value: text,
      mark: isGap || faults.some((fault) => fault.slot === slot) ? "gap" : isDoubted ? "guess" : "",
      placeholder: slot === "hp" ? `${startingHp}*` : isGap ? "?" : "",
      source: line ? `${line}: ${quote(line)}` : "",
    };
  });
  const guesses = SLOTS.flatMap((slot) => {
    const { guessed, line = 0 } = entry.values[slot] ?? {};
    return guessed ? [{ text: t("EMBATE.Import.guess", { line, field: labelOf(slot) }), line }] : [];
  });
  const unsure = entry.items.filter(({ guessed }) => guessed);
  const line = unsure[0]?.line;
  if (line)
    guesses.push({ text: t("EMBATE.Import.guess", { line, field: unsure.map(({ name }) => name).join(", ") }), line });
  const problems = [...entry.doubts, ...faults].map((each) => ({ text: describeImportProblem(each), line: each.line }));
  const remarks: Remark[] = [...problems, ...guesses, ...entry.items.flatMap(itemRemarks)];
  const isBad = hasBadData(row);
  if (entry.extras && faults.length === 0)
    remarks.push({ text: t(isBad ? "EMBATE.Import.badData" : "EMBATE.Import.coded") });
  const names = entry.items.map(({ name }) => name).filter(Boolean);
  return {
    key,
    skipped,
    title: t("EMBATE.Import.lines", { first: entry.line, last: entry.lastLine }),
    line: entry.line,
    blocked: faults.length > 0 || isBad,
    fields,
    // A line is quoted once, under the last remark on it.
    remarks: remarks.map((remark, index) => ({
      ...remark,
      source: remark.line === remarks[index + 1]?.line ? "" : quote(remark.line),
    })),
    items: entry.items.map((item) => itemView(item, catalog, entry)),
    contents: [...names, t("EMBATE.Sheet.Tab.notes")].join(" · "),
    notes: entry.notes.join("\n"),
    coded,
  };
}
