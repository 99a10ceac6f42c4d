// Foundry replaces a message's element on every update, which would drop the keyboard's place in it.
import { focusedElement } from "../dom.ts";

/** Foundry may draw a message and then not show it. */
const LONGEST_WAIT_MS = 5000;

/** The control that takes the place of another in a redrawn card. Never a different button, which Enter would press. */
export function successorIn(content: Element, old: Element): HTMLElement | null {
  const name = old.getAttribute("name");
  const twin = name ? content.querySelector<HTMLElement>(`[name="${CSS.escape(name)}"]`) : null;
  return twin ?? content.querySelector<HTMLElement>("summary") ?? content.querySelector<HTMLElement>(".embate-card");
}

/** If the focus is in a copy of this message, it moves to `fresh` once that has taken the copy's place. */
export function passFocusTo(fresh: Element, messageId: string): void {
  const old = focusedElement();
  // A message can be on show several times: in the log, in a popout and as a notification.
  const host = old?.closest(`[data-message-id="${messageId}"]`)?.parentElement?.closest("[id]");
  if (!old?.closest(".embate-card") || !host) return;
  const observer = new MutationObserver(() => {
    if (!host.contains(fresh)) return;
    observer.disconnect();
    const { activeElement, body } = host.ownerDocument;
    if (activeElement === body) successorIn(fresh, old)?.focus({ preventScroll: true });
  });
  observer.observe(host, { childList: true, subtree: true });
  setTimeout(() => observer.disconnect(), LONGEST_WAIT_MS);
}
