// Saves a `prose-mirror` editor: only if its user has changed the text, and on top of what others have saved meanwhile.
import { refereeStatus } from "../../referee/send.ts";
import { t } from "../i18n.ts";
import { notify } from "../notices.ts";
import { mergeText } from "./merge-text.ts";
import { write, type SheetDocument } from "./save-field.ts";

export interface TextEdit {
  uuid: string;
  path: string;
  /** The stored text when the editor was drawn, the editor's own when the user began, and the user's now. */
  drawn: string;
  start: string;
  mine: string;
}

const unconfirmed = new Set<TextEdit>();

/** Each editor's text when it was opened or last saved. The editor tidies markup, so this can differ from what is stored. */
const startingTexts = new WeakMap<Element, string>();

function textIn(editor: Element): string {
  return "value" in editor ? String(editor.value) : "";
}

export function noteOpened(editor: Element): void {
  startingTexts.set(editor, textIn(editor));
}

function storedText(document: SheetDocument, path: string): string {
  return String(foundry.utils.getProperty(document._source, path));
}

/** Writes a text. Returns another user's if that reached the server in between, and so has been overwritten. */
async function writeAndWatch(document: SheetDocument, path: string, text: string): Promise<string | undefined> {
  let overwritten: string | undefined;
  const watch = (updated: SheetDocument, changes: unknown, _options: unknown, userId: string): void => {
    const isTheirText = userId !== game.user.id && foundry.utils.getProperty(changes ?? {}, path) !== undefined;
    if (updated.uuid === document.uuid && isTheirText) overwritten = storedText(updated, path);
  };
  const hookName = document instanceof Actor ? "updateActor" : "updateItem";
  const hook = Hooks.on(hookName, watch);
  await write(document, path, text).finally(() => Hooks.off(hookName, hook));
  return overwritten;
}

async function saveEdit(document: SheetDocument, { path, drawn, start, mine }: TextEdit): Promise<void> {
  const stored = storedText(document, path);
  let theirs = stored === drawn || stored === start ? undefined : stored;
  let text = mine;
  do {
    if (theirs !== undefined) text = mergeText(start, mine, theirs);
    theirs = await writeAndWatch(document, path, text);
  } while (theirs !== undefined && theirs !== text);
  if (text !== mine) notify("info", t("EMBATE.Sheet.merged", { name: document.name }));
}

export async function saveText(document: SheetDocument, editor: Element): Promise<void> {
  const path = editor.getAttribute("name") ?? "";
  const drawn = editor.closest<HTMLElement>("[data-keep]")?.dataset.keep ?? "";
  const [start, mine] = [startingTexts.get(editor) ?? drawn, textIn(editor)];
  if (mine === start) return;
  startingTexts.set(editor, mine);
  const edit = { uuid: document.uuid, path, drawn, start, mine };
  unconfirmed.add(edit);
  // After a break this tab cannot see what others have saved, so the edit waits for the reload.
  if (refereeStatus() !== "offline") await saveEdit(document, edit).finally(() => unconfirmed.delete(edit));
}

export function unconfirmedEdits(): TextEdit[] {
  return [...unconfirmed];
}

/** For the edits from before a reload. One that did arrive merges to the same text. */
export async function saveEdits(edits: TextEdit[]): Promise<void> {
  for (const edit of edits) {
    const document: unknown = await fromUuid(edit.uuid);
    const isWritable = (document instanceof Actor || document instanceof Item) && document.isOwner;
    if (isWritable && storedText(document, edit.path) !== edit.mine) await saveEdit(document, edit);
  }
}
