import { cardOf, type CardData } from "../../data/card-data.ts";
import { isOn } from "../../data/settings.ts";
import { latestActionFor } from "../../world/permission.ts";
import { adjustable } from "../../rules/actions/adjust.ts";
import { act } from "../act.ts";
import { ActionDialog } from "../actions/action-dialog.ts";
import { drawDeclaration } from "../declared/card.ts";
import { actOrDeclare } from "../declared/declare.ts";
import { chooseAttack } from "../defend/defend-window.ts";
import { closestTo, isTag, parseHtml } from "../dom.ts";
import { t } from "../i18n.ts";
import { morph } from "../morph.ts";
import { drawWelcome } from "../welcome/card.ts";
import { isRepeatClick, renderTemplate } from "../window.ts";
import { AdjustWindow } from "./adjust-window.ts";
import { cardViewOf } from "./card-view.ts";
import { passFocusTo, successorIn } from "./keep-focus.ts";
import { promptsOf, type Choice, type Prompt } from "./prompts.ts";
import { isRolling } from "./visibility.ts";

/** One copy of a card on the page. */
interface DrawnCard {
  id: string;
  content: Element;
  drawnAt: number;
  prompts: Prompt[];
  /** It waits for an answer or for dice. */
  isWaiting: boolean;
  /** It was this player's latest action when it was drawn. */
  wasLatest: boolean;
  sight: string;
}

/** A copy that is still not on the page after this long never will be. */
const ATTACH_MS = 10_000;

/** Foundry rebuilds a message on every update, so the cards whose rolls the reader has unfolded are kept here. */
const unfolded = new Set<string>();
/** A copy can change while its message does not: its prompts, a player's Undo, and what she may see. */
const copies = new Set<DrawnCard>();
let ownershipChanges = 0;

export function noteOwnership(_actor: Actor.Implementation, changed: object): void {
  // The key has a prefix where the whole record is replaced.
  if (Object.keys(changed).some((key) => key.endsWith("ownership"))) ownershipChanges++;
}

/** Differs once a player may see more of a card, or less. */
function currentSight(): string {
  return game.user.isGM ? "" : `${isOn("showNpcNumbers")} ${ownershipChanges}`;
}

function cardWithId(id: string): CardData | null {
  return cardOf(game.messages.get(id));
}

/** The one card that a player may undo. */
function undoableByPlayer(): string | undefined {
  return !game.user.isGM && isOn("playerUndo") ? latestActionFor(game.user) : undefined;
}

/** By `data-card-action`: a `data-action` would go to Foundry's chat log. */
const ACTIONS: Record<string, (card: CardData) => unknown> = {
  undo: (card) => act({ do: "undo", card: card.parent.id ?? "" }),
  adjust: (card) => AdjustWindow.open(card),
};

/** With Shift it asks for a modifier first, as the sheet's buttons do. */
function answer({ text }: Prompt, { command, defender }: Choice, event: Event): unknown {
  if (!command) return defender && chooseAttack(defender);
  if (!("shiftKey" in event && event.shiftKey)) return actOrDeclare(command);
  return ActionDialog.open({ title: text, start: command, anySpell: false, mayDeclare: true });
}

function onClick({ id, prompts }: DrawnCard, event: Event): void {
  const [button, card] = [closestTo(event, "button"), cardWithId(id)];
  if (!button || !card || isRepeatClick(event)) return;
  const prompt = prompts.find(({ key }) => key === button.parentElement?.dataset.key);
  const choice = prompt?.choices.find(({ key }) => key === button.dataset.choice);
  if (prompt && choice) answer(prompt, choice, event);
  else ACTIONS[button.dataset.cardAction ?? ""]?.(card);
}

function onToggle({ id }: DrawnCard, { target }: Event): void {
  if (isTag(target, "details") && target.open) unfolded.add(id);
  else unfolded.delete(id);
}

function show(content: Element, html: string): void {
  const [shown, fresh] = [content.querySelector(".embate-card"), parseHtml(html).firstElementChild];
  if (!fresh) return;
  if (!shown) return content.replaceChildren(fresh);
  const focused = content.ownerDocument.activeElement;
  const hadFocus = focused && shown.contains(focused);
  morph(shown, fresh);
  if (hadFocus && !focused.isConnected) successorIn(content, focused)?.focus({ preventScroll: true });
}

async function fill(drawn: DrawnCard, card: CardData): Promise<void> {
  const { isGM, id: userId } = game.user;
  const [view, rolling] = [cardViewOf(card), isRolling(card)];
  const isOpenToChange = Boolean(view && !view.undone && card.isRefereed && !rolling);
  const { modifier, impacts } = adjustable(isGM && isOpenToChange ? card.events : []);
  drawn.prompts = promptsOf(card, Boolean(view));
  drawn.isWaiting = rolling || drawn.prompts.length > 0;
  drawn.wasLatest = card.steps[0]?.sender === userId && undoableByPlayer() === drawn.id;
  drawn.sight = currentSight();
  copies.add(drawn);
  const html = await renderTemplate("cards/card", {
    view,
    rolling,
    prompts: drawn.prompts,
    isUnfolded: unfolded.has(drawn.id),
    canUndo: isOpenToChange && (isGM || drawn.wasLatest),
    canAdjust: modifier || impacts.length > 0,
  });
  show(drawn.content, html);
}

export function refreshCards(): void {
  const [latest, sight] = [undoableByPlayer(), currentSight()];
  for (const drawn of copies) {
    const card = cardWithId(drawn.id);
    const isGone = !drawn.content.isConnected && Date.now() - drawn.drawnAt > ATTACH_MS;
    if (!card || isGone) copies.delete(drawn);
    else if (drawn.isWaiting || drawn.wasLatest !== (drawn.id === latest) || drawn.sight !== sight)
      void fill(drawn, card);
  }
}

export async function drawCard(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  const content = element.querySelector(".message-content");
  const card = cardOf(message);
  if (message.type === "welcome") content?.replaceChildren(await drawWelcome());
  if (message.type === "declaration") content?.replaceChildren(await drawDeclaration(message.id ?? ""));
  if (!content || !card) return;
  const id = message.id ?? "";
  const drawn: DrawnCard = {
    id,
    content,
    drawnAt: Date.now(),
    prompts: [],
    isWaiting: false,
    wasLatest: false,
    sight: "",
  };
  content.replaceChildren();
  content.addEventListener("click", (event) => onClick(drawn, event));
  // This event does not bubble.
  content.addEventListener("toggle", (event) => onToggle(drawn, event), { capture: true });
  try {
    await fill(drawn, card);
    passFocusTo(content, id);
  } catch (error) {
    // A player can post a card of any shape, and it must not break anyone's chat.
    copies.delete(drawn);
    if (card.isRefereed) console.error("Embate |", error);
    content.textContent = t("EMBATE.Card.unreadable");
  }
}
