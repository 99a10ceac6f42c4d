import { DialogV2 } from "../apps/dialog.ts";
import { saveDataToFile } from "../browser.ts";
import { client, type Doc } from "../client.ts";
import { el, formGroup } from "../dom.ts";
import { label } from "../labels.ts";
import { exportDocument, importDocument, WrongFile } from "./document-json.ts";

export function exportEntry(entry: Doc): void {
  const { fileName, text } = exportDocument(entry, client);
  saveDataToFile(text, "application/json", fileName);
}

function askForFile({ name }: Doc): Promise<unknown> {
  return DialogV2.prompt({
    window: { title: label("importData") },
    position: { width: 560 },
    content: el(
      "div",
      {},
      el("p", {}, label("importWarning", name)),
      formGroup(label("file"), el("input", { type: "file", name: "data", accept: ".json,application/json" })),
    ),
    ok: {
      label: label("import"),
      icon: "fa-solid fa-file-import",
      callback: (_event, { form }) => form?.querySelector("input")?.files?.[0],
    },
  });
}

/** A notice is HTML, and these quote the user's file. */
function notify(type: string, ...sentences: string[]): void {
  const html = el("p", {}, sentences.join(" ")).innerHTML;
  client.ui.notifications.notify(html, type, { permanent: type === "error", console: false });
}

export async function importIntoEntry(entry: Doc): Promise<void> {
  const file = await askForFile(entry);
  if (file === null) return;
  if (!(file instanceof File)) return notify("warning", label("noFile"));
  const refusal = label("notImported", file.name);
  try {
    if (await importDocument(entry, file, client)) notify("info", label("imported", entry.name));
    else notify("error", refusal);
  } catch (error) {
    notify("error", refusal, error instanceof WrongFile ? label(error.word, error.detail) : (error as Error).message);
  }
}
