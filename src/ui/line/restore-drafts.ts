// Puts each draft back where it was being typed. One whose place is gone is shown, to be copied.
import { isTag } from "../dom.ts";
import { t } from "../i18n.ts";
import { mergeText } from "../sheets/merge-text.ts";

export interface Draft {
  text: string;
  /** Of its window. */
  title: string;
  /** The field's `id` and `name`. Either may be empty. */
  id: string;
  name: string;
  /** The uuid of the document whose sheet it was on. */
  sheet?: string;
  tab?: string;
  group?: string;
  /** For a rich text: its markup, and the stored text from which the user began. */
  editor?: { html: string; start: string };
}

/** Foundry's editor takes a moment to open. */
const OPENING_MS = 300;

/** As typing does, so that the field reports a change when the user leaves it. */
function type(field: HTMLElement | null | undefined, text: string): boolean {
  if (!field) return false;
  const page = field.ownerDocument;
  field.focus();
  if (page.activeElement === field) {
    page.execCommand("selectAll");
    if (page.execCommand("insertText", false, text)) return true;
  }
  if (!isTag(field, "textarea")) return false;
  field.value = text;
  return field.dispatchEvent(new globalThis.Event("input", { bubbles: true }));
}

async function fillEditor(editor: HTMLElement, html: string): Promise<boolean> {
  const area = (): HTMLElement | null => editor.querySelector("[contenteditable=true]");
  if (!area()) editor.querySelector<HTMLElement>("button.toggle")?.click();
  if (!area()) await new Promise((resolve) => void setTimeout(resolve, OPENING_MS));
  const opened = area();
  if (!opened) return false;
  opened.innerHTML = html;
  return opened.dispatchEvent(new globalThis.Event("input", { bubbles: true }));
}

async function restoreOnSheet({ sheet: uuid = "", name, tab, group, text, editor }: Draft): Promise<boolean> {
  const document: unknown = await fromUuid(uuid);
  if (!(document instanceof Actor || document instanceof Item) || !name) return false;
  const { sheet } = document;
  if (!(sheet instanceof foundry.applications.api.ApplicationV2)) return false;
  await sheet.render({ force: true });
  if (tab && group) sheet.changeTab(tab, group);
  const field = sheet.element.querySelector<HTMLElement>(`[name="${CSS.escape(name)}"]`);
  if (!field || !editor) return type(field, text);
  const stored = String(foundry.utils.getProperty(document._source, name));
  return fillEditor(field, stored === editor.start ? editor.html : mergeText(editor.start, editor.html, stored));
}

async function restore(draft: Draft): Promise<boolean> {
  if (draft.sheet) return restoreOnSheet(draft);
  const page = ui.sidebar?.element.ownerDocument;
  return !draft.editor && type(page?.getElementById(draft.id), draft.text);
}

/** Resolves once the window is open. */
function showToCopy(drafts: Draft[]): Promise<unknown> {
  const { escapeHTML } = foundry.utils;
  const boxes = drafts.map(
    ({ title, text }) => `<label>${escapeHTML(title)}<textarea rows="3">${escapeHTML(text)}</textarea></label>`,
  );
  const dialog = new foundry.applications.api.DialogV2({
    window: { title: "EMBATE.Line.drafts" },
    position: { width: 400, left: 120, top: 70 },
    classes: ["embate-drafts"],
    content: `<p>${escapeHTML(t("EMBATE.Line.draftsHint"))}</p>${boxes.join("")}`,
    buttons: [{ action: "done", label: "EMBATE.Line.draftsDone" }],
  });
  return dialog.render({ force: true });
}

async function restoreAll(drafts: Draft[]): Promise<void> {
  const left: Draft[] = [];
  for (const draft of drafts) if (!(await restore(draft).catch(() => false))) left.push(draft);
  if (left.length) await showToCopy(left);
}

export async function restoreDrafts(drafts: Draft[]): Promise<void> {
  // A sheet's field comes last, because it is saved as soon as it loses the focus.
  const fields = drafts.filter(({ sheet, editor }) => sheet && !editor);
  await restoreAll(drafts.filter((draft) => !fields.includes(draft)));
  await restoreAll(fields);
}
