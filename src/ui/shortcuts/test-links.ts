// `[[/test h 8]]{Climb}` in a journal or in the chat rolls that test for whoever clicks it.
import { WorldFight } from "../../world/world-fight.ts";
import { ATTRIBUTE_NAMES, fold } from "../../rules/core/attribute-names.ts";
import { ATTRIBUTES, isOneOf, PROFICIENCIES } from "../../rules/core/vocabulary.ts";
import { preview } from "../act.ts";
import { clickAction } from "../actions/click.ts";
import { parseHtml } from "../dom.ts";
import { t } from "../i18n.ts";
import { notify } from "../notices.ts";
import { isRepeatClick } from "../window.ts";
import { isPress } from "./keyboard-focus.ts";
import { ownActor } from "./own-actor.ts";

const LINK = /\[\[\/test ([^[\]]{1,100})\]\](?:\{([^{}]+)\})?/gi;
/** Not a button, which Foundry disables in a journal that the reader cannot edit. */
const LINK_MARKUP =
  '<a class="embate-test-link" role="button" tabindex="0"><i class="fa-solid fa-dice-d6" aria-hidden="true"></i></a>';

/** An attribute by its letter or its name in any language, one of the five proficiencies, or else a proficiency item. */
function testNamed(words: string): string {
  const wanted = fold(words);
  return (
    ATTRIBUTES.find((letter) => ATTRIBUTE_NAMES[letter].includes(wanted)) ??
    PROFICIENCIES.find((name) => name === wanted || fold(t(`EMBATE.Proficiency.${name}`)) === wanted) ??
    words
  );
}

function labelOf(test: string): string {
  if (isOneOf(ATTRIBUTES, test)) return t(`EMBATE.Attribute.${test}`);
  return isOneOf(PROFICIENCIES, test) ? t(`EMBATE.Proficiency.${test}`) : test;
}

async function drawLink([, request = "", text]: RegExpMatchArray): Promise<HTMLElement | null> {
  const [, words, difficulty] = /^(.+?)(?:\s+(\d{1,3}))?$/.exec(request.trim()) ?? [];
  if (!words) return null;
  const test = testNamed(words);
  const summary = difficulty ? t("EMBATE.Shortcut.against", { test: labelOf(test), difficulty }) : labelOf(test);
  const link = parseHtml(LINK_MARKUP).querySelector("a");
  if (!link) return null;
  Object.assign(link.dataset, { test, tooltipText: summary }, difficulty && { difficulty });
  link.append(text ?? summary);
  return link;
}

function follow(event: MouseEvent | KeyboardEvent): void {
  if ("key" in event && !isPress(event)) return;
  event.preventDefault();
  event.stopPropagation();
  const { test = "", difficulty } = (event.currentTarget as HTMLElement).dataset;
  const by = !isRepeatClick(event) && ownActor();
  if (!by) return;
  const fight = new WorldFight();
  if (preview({ do: "test", by, test }, fight).refusal?.reason === "missing")
    notify("warn", t("EMBATE.Shortcut.noSuchTest", { test, name: fight.fighter(by)?.name ?? "" }));
  else void clickAction({ by, test, difficulty: difficulty ? Number(difficulty) : undefined, ask: event.shiftKey });
}

export function registerTestLinks(): void {
  const config = {
    id: "embate-test",
    pattern: LINK,
    enricher: drawLink,
    onRender(element: HTMLElement): void {
      const link = element.querySelector("a");
      link?.addEventListener("click", follow);
      link?.addEventListener("keydown", follow);
    },
  };
  CONFIG.TextEditor.enrichers.push(config);
}
