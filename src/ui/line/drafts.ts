// What the user has typed and not yet saved, carried across the reload that follows a break.
import { isElement, isTag } from "../dom.ts";
import { showsSentHitPoints } from "../sheets/save-field.ts";
import { saveEdits, unconfirmedEdits, type TextEdit } from "../sheets/save-text.ts";
import { restoreDrafts, type Draft } from "./restore-drafts.ts";

/** In session storage. */
const DRAFTS = "embate.drafts";
const EDITS = "embate.edits";

const typedIn = new Set<HTMLElement>();
let lastTyped = 0;

function isTextField(target: EventTarget | null): target is HTMLElement {
  if (isTag(target, "input")) return target.type === "text" || target.type === "number";
  return isTag(target, "textarea") || (isElement(target) && target.isContentEditable);
}

function onInput({ target }: Event): void {
  if (!isTextField(target)) return;
  for (const field of typedIn) if (!field.isConnected) typedIn.delete(field);
  typedIn.add(target);
  lastTyped = Date.now();
}

export function sinceLastTyped(): number {
  return Date.now() - lastTyped;
}

function draftOf(field: HTMLElement): Draft[] {
  const app = [...foundry.applications.instances.values()].find(
    (each) => each.rendered && each.element.contains(field),
  );
  const sheet = app instanceof foundry.applications.api.DocumentSheetV2 ? app : undefined;
  const isPlain = isTag(field, "input") || isTag(field, "textarea");
  const text = isPlain ? field.value : field.innerText;
  const isBeingEdited = isPlain && field === field.ownerDocument.activeElement && text !== field.defaultValue;
  // Such a sheet saves a field when the user leaves it.
  const isSaved = isPlain && sheet?.options.form?.submitOnChange && !isBeingEdited;
  const isSent = isTag(field, "input") && showsSentHitPoints(field);
  if (!field.isConnected || !text.trim() || isSaved || isSent) return [];
  const editor = field.closest<HTMLElement>("prose-mirror");
  const { tab, group } = field.closest<HTMLElement>(".tab[data-tab]")?.dataset ?? {};
  const name = (editor ?? field).getAttribute("name") ?? "";
  const draft: Draft = { text, title: app?.title ?? "", id: field.id, name, sheet: sheet?.document.uuid, tab, group };
  if (editor && "value" in editor) {
    const start = editor.closest<HTMLElement>("[data-keep]")?.dataset.keep;
    const stored: unknown = sheet && foundry.utils.getProperty(sheet.document._source, name);
    draft.editor = { html: String(editor.value), start: start ?? (typeof stored === "string" ? stored : "") };
  }
  return [draft];
}

export function keepDrafts(): void {
  sessionStorage.setItem(DRAFTS, JSON.stringify([...typedIn].flatMap(draftOf)));
  sessionStorage.setItem(EDITS, JSON.stringify(unconfirmedEdits()));
}

function takeKept<Kept>(key: string): Kept[] {
  const kept = JSON.parse(sessionStorage.getItem(key) ?? "[]") as Kept[];
  sessionStorage.removeItem(key);
  return kept;
}

export function watchTyping(): void {
  // Adding the same listener again does nothing, and a window may be in a browser window of its own.
  Hooks.on("renderApplicationV2", (_app, element) => element.ownerDocument.addEventListener("input", onInput, true));
  Hooks.once("ready", () => {
    const drafts = takeKept<Draft>(DRAFTS);
    void saveEdits(takeKept<TextEdit>(EDITS)).finally(() => restoreDrafts(drafts));
  });
}
