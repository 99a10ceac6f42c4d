// `[[/fightlog <combat id>]]` on an archived fight's page opens its log, to be copied.
import { parseHtml } from "../dom.ts";
import { t } from "../i18n.ts";
import { openFightLog } from "../log/open-log.ts";
import { isPress } from "../shortcuts/keyboard-focus.ts";

/** Not a button, which Foundry disables in a journal that the reader cannot edit. */
const LINK_MARKUP =
  '<a class="embate-test-link" role="button" tabindex="0"><i class="fa-solid fa-scroll" aria-hidden="true"></i></a>';

async function drawLink([, combat = ""]: RegExpMatchArray): Promise<HTMLElement | null> {
  const link = parseHtml(LINK_MARKUP).querySelector("a");
  link?.setAttribute("data-combat", combat);
  link?.append(t("EMBATE.Archive.link"));
  return link;
}

function follow(event: MouseEvent | KeyboardEvent): void {
  if ("key" in event && !isPress(event)) return;
  event.preventDefault();
  event.stopPropagation();
  void openFightLog({ id: (event.currentTarget as HTMLElement).getAttribute("data-combat") }, true);
}

export function registerArchive(): void {
  const config = {
    id: "embate-log",
    pattern: /\[\[\/fightlog (\w{16})\]\]/g,
    enricher: drawLink,
    onRender(element: HTMLElement): void {
      const link = element.querySelector("a");
      link?.addEventListener("click", follow);
      link?.addEventListener("keydown", follow);
    },
  };
  CONFIG.TextEditor.enrichers.push(config);
}
