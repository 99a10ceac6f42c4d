// A copied sheet ends in a code with what sentences cannot carry back: its items' data and rules. The code lists a hash
// of each line that it stands for, so a line that was changed or removed on the forum is read as it now is.
import * as v from "valibot";
import { asNote, type Line, stripMarkup } from "./lines.ts";
import { type Problem, problem } from "./problem.ts";
import { ITEM_TYPES, type ItemType } from "./vocabulary.ts";

/** Foundry would read a key with a dot as a path to some other field. */
const FIELDS = v.record(v.pipe(v.string(), v.regex(/^\w+$/)), v.unknown());
const NAME = v.pipe(v.string(), v.regex(/\S/));
/** Only a path in Foundry's own files: a pasted text must not make browsers call on other sites. */
const PICTURE = v.fallback(v.optional(v.pipe(v.string(), v.regex(/^\w[^:\\]*\.\w+$/))), undefined);
/** An effect may change figures, and no picture, name or text. */
const CHANGES = v.optional(
  v.pipe(
    v.array(FIELDS),
    v.filterItems(({ key }) => typeof key === "string" && /^system\.(?!notes)/.test(key)),
  ),
);
const EFFECTS = v.optional(
  v.array(
    v.object({
      name: NAME,
      img: PICTURE,
      changes: CHANGES,
      system: v.optional(v.object({ changes: CHANGES })),
      transfer: v.optional(v.boolean()),
      disabled: v.optional(v.boolean()),
    }),
  ),
);
const ITEM_SYSTEM = v.pipe(
  FIELDS,
  v.transform(({ description, ...others }): Record<string, unknown> =>
    typeof description === "string" ? { ...others, description: bareMarkup(description) } : others,
  ),
);
/** The notes and the main figures come only from the text, where they can be seen. */
const ACTOR_SYSTEM = v.pipe(
  FIELDS,
  v.transform(({ notes: _notes, hp, resources, ...others }): Record<string, unknown> => {
    const [{ shield }, { mana: _mana, ...pools }] = [Object(hp), Object(resources)];
    return { ...others, ...(shield && { hp: { shield } }), ...(Object.keys(pools).length > 0 && { resources: pools }) };
  }),
);
const ITEM = v.object({
  name: NAME,
  type: v.picklist(ITEM_TYPES),
  img: PICTURE,
  system: ITEM_SYSTEM,
  effects: EFFECTS,
});
const ROLE = v.object({
  name: v.optional(NAME),
  item: v.optional(ITEM),
  section: v.optional(v.picklist(ITEM_TYPES)),
  isNote: v.optional(v.boolean()),
});
const CODE = v.strictObject({ system: ACTOR_SYSTEM, lines: v.array(v.tuple([v.number(), v.optional(ROLE)])) });

export type ItemData = v.InferOutput<typeof ITEM>;
/** What a line stands for. One with no role only repeats the data in words. */
export type Role = v.InferOutput<typeof ROLE>;

export interface ActorExtras {
  system: Record<string, unknown>;
  /** Also those whose lines were changed. */
  items: ItemData[];
}

export interface Known {
  name?: string | undefined;
  item?: ItemData | undefined;
  section?: ItemType | undefined;
  note?: string | undefined;
  extras?: ActorExtras;
  problem?: Problem;
}

const OPENING = "EMBATE1:";

const TEXT_TAG = /^(?:p|br|hr|b|i|u|s|em|strong|su[bp]|[uo]l|li|h[1-6]|blockquote|code|pre|table|thead|tbody|t[rdh])$/i;

/** Leaves only the tags that format text, without their attributes: no picture, link or script. */
function bareMarkup(html: string): string {
  return html.replace(/<(\/?)(\w+)\b[^<>]*>|</g, (_, slash: string, tag?: string) => {
    if (!tag) return "&lt;";
    return TEXT_TAG.test(tag) ? `<${slash}${tag}>` : "";
  });
}

function checksumOf(text: string): number {
  let sum = 0;
  for (const letter of text) sum = (sum * 31 + (letter.codePointAt(0) ?? 0)) % 99_999_989;
  return sum;
}

function hashOf(line: string): number {
  return checksumOf(stripMarkup(line).replace(/\s/g, ""));
}

/** Only the fields that a code may hold. */
export function itemToCopy({ effects, ...item }: ItemData): ItemData {
  return v.parse(ITEM, effects?.length ? { ...item, effects } : item);
}

/** Base64 has nothing that a forum takes for markup or a smiley. */
export function writeCode(system: ActorExtras["system"], lines: { text: string; role: Role }[]): string {
  const hashed = lines.map(({ text, role }) => (Object.keys(role).length > 0 ? [hashOf(text), role] : [hashOf(text)]));
  const code = { system, lines: hashed };
  const bytes = new TextEncoder().encode(JSON.stringify({ ...code, sum: checksumOf(JSON.stringify(code)) }));
  return `${OPENING}${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}.`;
}

function readCode(base64: string): v.InferOutput<typeof CODE> | undefined {
  try {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const { sum, ...code } = JSON.parse(new TextDecoder().decode(bytes));
    // Older codes have no checksum.
    const checksum = checksumOf(JSON.stringify(code));
    return (sum ?? checksum) === checksum ? v.parse(CODE, code) : undefined;
  } catch {
    return undefined;
  }
}

/** Marks the lines above a code, from the bottom up to the sheet's name. */
function markLines(above: Line[], lines: v.InferOutput<typeof CODE>["lines"]): void {
  const roles = new Map<number, Role[]>();
  for (const [hash, role = {}] of lines) (roles.get(hash) ?? roles.set(hash, []).get(hash))?.push(role);
  for (const line of above.toReversed()) {
    const role = /[^\s`]/.test(line.text) ? roles.get(hashOf(line.text))?.pop() : undefined;
    if (role)
      line.known = {
        ...role,
        note: role.isNote ? asNote(line.text).replaceAll("［", "[").replaceAll("］", "]") : undefined,
      };
    if (role?.name) return;
  }
}

/** Sets `known` on each code and the lines that it stands for. A forum may have broken the code over many lines. */
export function applyCodes(lines: Line[]): Line[] {
  let from = 0;
  for (const [index, line] of lines.entries()) {
    if (index < from || !line.text.includes(OPENING)) continue;
    const pieces = [line.text.slice(line.text.indexOf(OPENING) + OPENING.length)];
    for (
      let next;
      !pieces.at(-1)?.includes(".") &&
      /^[\s>]*[a-z\d+/=][a-z\d+/= ]*(?:\.|$)/i.test((next = lines[index + pieces.length]?.text ?? ""));
    )
      pieces.push(next);
    const code = readCode(pieces.join("").split(".", 1)[0]?.replace(/[\s>]/g, "") ?? "");
    // A code that was cut short must not swallow the sheet after it.
    for (const [offset, piece] of lines.slice(index, index + pieces.length).entries())
      if (code || offset === 0 || /[a-z\d+/=]{30}/i.test(piece.text)) piece.known = {};
    if (code) markLines(lines.slice(from, index), code.lines);
    const items = code?.lines.flatMap(([, role]) => role?.item ?? []) ?? [];
    line.known = code ? { extras: { system: code.system, items } } : { problem: problem("badCode", line.number) };
    from = index + pieces.length;
  }
  return lines;
}
