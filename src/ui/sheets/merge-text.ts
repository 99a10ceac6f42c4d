// Joins two users' edits of one rich text, paragraph by paragraph.
import { isElement, parseHtml } from "../dom.ts";

/** The markup of each paragraph, list or table. A repeated one is numbered, so that each has a key of its own. */
function blocksOf(html: string): Map<string, string> {
  const blocks = new Map<string, string>();
  for (const node of parseHtml(html).childNodes) {
    const markup = isElement(node) ? node.outerHTML : foundry.utils.escapeHTML(node.textContent?.trim() ?? "");
    let number = 0;
    while (blocks.has(`${number} ${markup}`)) number++;
    if (markup) blocks.set(`${number} ${markup}`, markup);
  }
  return blocks;
}

/** Makes in `theirs` the changes that led from `base` to `mine`. A paragraph that both have changed comes twice. */
export function mergeText(base: string, mine: string, theirs: string): string {
  const [before, own, other] = [blocksOf(base), blocksOf(mine), blocksOf(theirs)];
  const merged = [...other].filter(([key]) => own.has(key) || !before.has(key));
  /** Where my next new paragraph goes: after whatever stands for the one that comes before it in my text. */
  let next = 0;
  for (const [key, markup] of own) {
    const place = merged.findIndex(([each]) => each === key);
    const [following] = merged[next] ?? [];
    if (place >= 0) next = place + 1;
    else if (!before.has(key)) merged.splice(next++, 0, [key, markup]);
    // They have deleted this one, or put their own version in its place.
    else if (following && !before.has(following)) next++;
  }
  return merged.map(([, markup]) => markup).join("");
}
