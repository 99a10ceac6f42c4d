// Saves a `prose-mirror` editor: only if its user has changed the text, and on top of what others have saved meanwhile.
import { t } from "../i18n.ts";
import { notify } from "../notices.ts";
import { mergeText } from "./merge-text.ts";
import { write, type SheetDocument } from "./save-field.ts";

/** Each editor's text when it was opened or last saved. The editor tidies markup, so this can differ from what is stored. */
const startingTexts = new WeakMap<Element, string>();

function textIn(editor: Element): string {
  return "value" in editor ? String(editor.value) : "";
}

export function noteOpened(editor: Element): void {
  startingTexts.set(editor, textIn(editor));
}

export async function saveText(document: SheetDocument, editor: Element): Promise<void> {
  const path = editor.getAttribute("name") ?? "";
  const drawn = editor.closest<HTMLElement>("[data-keep]")?.dataset.keep ?? "";
  const [start, mine] = [startingTexts.get(editor) ?? drawn, textIn(editor)];
  if (mine === start) return;
  startingTexts.set(editor, mine);
  const stored = String(foundry.utils.getProperty(document._source, path));
  const isCurrent = stored === drawn || stored === start;
  const text = isCurrent ? mine : mergeText(start, mine, stored);
  if (text !== mine) notify("info", t("EMBATE.Sheet.merged", { name: document.name }));
  await write(document, path, text);
}
