import { formatList, t } from "./i18n.ts";

interface Deletion {
  /** A key of the language files. */
  title: string;
  question: string;
  going: string[];
  staying: string[];
}

/** Whatever deletes several things asks with this, so that each is named first. */
export async function askToDelete({ title, question, going, staying }: Deletion): Promise<boolean> {
  const { escapeHTML } = foundry.utils;
  const rows = going.map((name) => `<li>${escapeHTML(name)}</li>`).join("");
  const spared = staying.length ? `<p>${escapeHTML(describeSpared(staying))}</p>` : "";
  const content = `<p>${escapeHTML(question)}</p><ul class="embate-deletions" tabindex="0">${rows}</ul>${spared}`;
  return Boolean(await foundry.applications.api.DialogV2.confirm({ window: { title }, content }));
}

export function describeSpared(names: string[]): string {
  return t("EMBATE.Narrator.spared", { names: formatList(names) });
}
