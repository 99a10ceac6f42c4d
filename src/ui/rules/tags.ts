// An actor's tags are typed in one field, with commas between them.
import { isTag } from "../dom.ts";
import { write } from "../sheets/save-field.ts";

export function listenForTags(element: HTMLElement, actor: () => Actor.Implementation): void {
  element.addEventListener("change", ({ target }) => {
    if (!isTag(target, "input") || !target.matches(".tags-field")) return;
    const tags = target.value.split(/[,;]/).map((tag) => tag.trim());
    void write(actor(), "system.tags", [...new Set(tags.filter(Boolean))]);
  });
}
