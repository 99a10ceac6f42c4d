// Outside a form Foundry's own bindings take Tab, Space and the arrows, unless the focused element claims the keyboard.
const OUR_CONTROLS = ".embate, .embate-test-link";

let cameByKeyboard = false;

function claimKey({ target, key }: KeyboardEvent): void {
  if (!(target instanceof HTMLElement) || !target.closest(OUR_CONTROLS)) return;
  // After a click on a button, Space still pauses the game and the arrows still move a token.
  const isOurs = key === "Tab" || (cameByKeyboard && (key === " " || key.startsWith("Arrow")));
  if (isOurs) target.dataset.keyboardFocus = "true";
  else delete target.dataset.keyboardFocus;
}

export function keepKeyboardOnControls(): void {
  // The system also loads with no page.
  if (typeof document === "undefined") return;
  document.addEventListener("focusin", ({ target }) => {
    cameByKeyboard = target instanceof Element && target.matches(":focus-visible");
  });
  document.addEventListener("keydown", claimKey, { capture: true });
}
