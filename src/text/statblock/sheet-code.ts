// A copied sheet ends in a code with what sentences cannot carry back: its items' data and rules. The code lists a hash
// of each line that it stands for, so a line that was changed or removed on the forum is read as it now is.
import * as v from "valibot";
import { asNote, type Line, stripMarkup } from "./lines.ts";
import { type Problem, problem } from "./problem.ts";
import { ITEM_TYPES, type ItemType } from "./vocabulary.ts";

const FIELDS = v.record(v.string(), v.unknown());
const NAME = v.pipe(v.string(), v.regex(/\S/));
/** Only a path in Foundry's own files: a pasted text must not make browsers call on other sites. */
const PICTURE = v.fallback(v.optional(v.pipe(v.string(), v.regex(/^\w[^:\\]*\.\w+$/))), undefined);
const EFFECTS = v.optional(
  v.array(
    v.object({
      name: NAME,
      img: PICTURE,
      changes: v.optional(v.array(FIELDS)),
      system: v.optional(FIELDS),
      transfer: v.optional(v.boolean()),
      disabled: v.optional(v.boolean()),
    }),
  ),
);
const ITEM = v.object({ name: NAME, type: v.picklist(ITEM_TYPES), img: PICTURE, system: FIELDS, effects: EFFECTS });
const ROLE = v.object({
  name: v.optional(NAME),
  item: v.optional(ITEM),
  section: v.optional(v.picklist(ITEM_TYPES)),
  isNote: v.optional(v.boolean()),
});
const CODE = v.object({ system: FIELDS, lines: v.array(v.tuple([v.number(), v.optional(ROLE)])) });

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

function hashOf(line: string): number {
  let hash = 0;
  for (const letter of stripMarkup(line).replace(/\s/g, ""))
    hash = (hash * 31 + (letter.codePointAt(0) ?? 0)) % 99_999_989;
  return hash;
}

/** Only the fields that a code may hold. */
export function itemToCopy({ effects, ...item }: ItemData): ItemData {
  return v.parse(ITEM, effects?.length ? { ...item, effects } : item);
}

/** Base64 has nothing that a forum takes for markup or a smiley. */
export function writeCode(system: ActorExtras["system"], lines: { text: string; role: Role }[]): string {
  const hashed = lines.map(({ text, role }) => (Object.keys(role).length > 0 ? [hashOf(text), role] : [hashOf(text)]));
  const bytes = new TextEncoder().encode(JSON.stringify({ system, lines: hashed }));
  return `${OPENING}${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}.`;
}

function readCode(base64: string): v.InferOutput<typeof CODE> | undefined {
  try {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    return v.parse(CODE, JSON.parse(new TextDecoder().decode(bytes)));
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
    for (const piece of lines.slice(index, index + pieces.length)) piece.known = {};
    if (code) markLines(lines.slice(from, index), code.lines);
    const items = code?.lines.flatMap(([, role]) => role?.item ?? []) ?? [];
    line.known = code ? { extras: { system: code.system, items } } : { problem: problem("badCode", line.number) };
    from = index + pieces.length;
  }
  return lines;
}
