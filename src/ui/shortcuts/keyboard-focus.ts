// Decides whether a key goes to the focused control or to Foundry's keybindings. Left alone, Foundry ignores every key
// while a button in a form has the focus, and outside a form it takes Tab, Space and the arrows from the control.
import { closestTo, isElement, isTag } from "../dom.ts";

const OUR_VIEWS = ".embate, .embate-test-link";
const SAVED_AT_ONCE = ".embate-sheet, .embate-tracker";
/** These need every key. */
const TYPED_IN = "input:not([type=checkbox]), select, textarea, prose-mirror, [contenteditable=true]";

let cameByKeyboard = false;
/** The control that has the focus only because it was clicked. */
let clicked: HTMLElement | null = null;

function onPointerDown(event: Event): void {
  const control = closestTo(event, "button, select, summary, input[type=checkbox], label, [role=button]");
  clicked = isTag(control, "label") ? control.control : control;
  cameByKeyboard = false;
}

function onFocus({ target }: Event): void {
  if (target !== clicked) clicked = null;
  cameByKeyboard = !clicked && isElement(target) && target.matches(":focus-visible");
}

/** After a choice with the mouse, N would otherwise choose "Never Defend" or "Neutral", and not end the turn. */
function onChange({ target }: Event): void {
  if (target === clicked && isTag(target, "select") && target.closest(SAVED_AT_ONCE)) target.blur();
}

function onKey({ target, key }: KeyboardEvent): void {
  if (!isElement(target) || !target.closest(OUR_VIEWS)) return;
  if (target.closest(TYPED_IN)) {
    clicked = null;
    return;
  }
  const isOurs = key === "Tab" || key === "Enter" || (cameByKeyboard && (key === " " || key.startsWith("Arrow")));
  target.dataset.keyboardFocus = String(isOurs);
  // After a click, Space pauses the game. The browser must not press the button again.
  if (key === " " && target === clicked) target.blur();
}

/** For a control that is no button: whether this key presses it. Space after a click has just taken its focus away. */
export function isPress({ key, repeat, target }: KeyboardEvent): boolean {
  const hasFocus = isElement(target) && target === target.ownerDocument.activeElement;
  return hasFocus && !repeat && (key === "Enter" || key === " ");
}

function listenOn(root: Pick<HTMLElement, "addEventListener">): void {
  root.addEventListener("pointerdown", onPointerDown, true);
  root.addEventListener("focusin", onFocus, true);
  root.addEventListener("change", onChange);
  root.addEventListener("keydown", onKey, true);
  root.addEventListener("keyup", onKey, true);
}

export function keepKeyboardOnControls(): void {
  // The system also loads with no page, and Foundry may draw its sidebar later.
  const sidebar = ui.sidebar?.element;
  if (sidebar) listenOn(sidebar.ownerDocument);
  // A window takes its own listeners along when it is detached. Adding the same listener twice does nothing.
  Hooks.on("renderApplicationV2", (_app, element) => {
    listenOn(element.ownerDocument);
    listenOn(element);
  });
}
