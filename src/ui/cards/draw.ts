import { cardOf, type CardData } from "../../data/card-data.ts";
import { isOn } from "../../data/settings.ts";
import { adjustable } from "../../rules/actions/adjust.ts";
import type { Command } from "../../rules/core/commands.ts";
import { act } from "../act.ts";
import { t } from "../i18n.ts";
import { drawWelcome } from "../welcome/card.ts";
import { isRepeatClick, renderTemplate } from "../window.ts";
import { AdjustWindow } from "./adjust-window.ts";
import { promptsOf } from "./prompts.ts";
import { isRolling } from "./visibility.ts";
import { cardViewOf, type CardView } from "./card-view.ts";

/** Foundry rebuilds a message on every update, so what the reader has unfolded is kept here. */
const unfolded = new Set<string>();
/** The few drawn cards that can change without their message changing: those that wait, for an answer or for dice. */
const restless = new Map<Element, { card: CardData; steps: number; html: string }>();

function controlsOf(card: CardData, view: CardView | null): { canUndo: boolean; canAdjust: boolean } {
  if (!view || view.undone || !card.isRefereed || isRolling(card)) return { canUndo: false, canAdjust: false };
  const { modifier, impacts } = adjustable(card.events);
  const isOwn = isOn("playerUndo") && card.steps[0]?.sender === game.user.id;
  return { canUndo: game.user.isGM || isOwn, canAdjust: game.user.isGM && (modifier || impacts.length > 0) };
}

function bind(content: Element, card: CardData, commands: Command[]): void {
  const id = card.parent.id ?? "";
  const onClick = (button: Element | null, handler: () => unknown): void =>
    button?.addEventListener("click", (event) => isRepeatClick(event) || handler());
  const buttons = content.querySelectorAll("[data-choice]");
  commands.forEach((command, index) => onClick(buttons.item(index), () => act(command)));
  onClick(content.querySelector("[data-card-action=undo]"), () => act({ do: "undo", card: id }));
  onClick(content.querySelector("[data-card-action=adjust]"), () => AdjustWindow.open(card));
  const details = content.querySelector("details");
  details?.toggleAttribute("open", unfolded.has(id));
  details?.addEventListener("toggle", () => (details.open ? unfolded.add(id) : unfolded.delete(id)));
}

async function fill(content: Element, card: CardData): Promise<void> {
  const view = cardViewOf(card);
  const prompts = promptsOf(card, Boolean(view));
  const rolling = isRolling(card);
  const html = await renderTemplate("cards/card", { view, prompts, rolling, ...controlsOf(card, view) });
  if (html !== restless.get(content)?.html) {
    content.innerHTML = html;
    bind(
      content,
      card,
      prompts.flatMap(({ choices }) => choices.map(({ command }) => command)),
    );
  }
  if (rolling || prompts.length) restless.set(content, { card, steps: card.steps.length, html });
  else restless.delete(content);
}

export function refreshRestlessCards(): void {
  for (const [content, { card, steps }] of restless) {
    const current = cardOf(game.messages.get(card.parent.id ?? ""));
    // One that is not on the page may only be on its way there, unless its message has changed since.
    if (current && (content.isConnected || current.steps.length === steps)) void fill(content, current);
    else restless.delete(content);
  }
}

export async function drawCard(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  const content = element.querySelector(".message-content");
  const card = cardOf(message);
  if (message.type === "welcome") content?.replaceChildren(await drawWelcome());
  if (!content || !card) return;
  try {
    await fill(content, card);
  } catch (error) {
    // A player can post a card of any shape, and it must not break anyone's chat.
    if (card.isRefereed) console.error("Embate |", error);
    content.textContent = t("EMBATE.Card.unreadable");
  }
}
