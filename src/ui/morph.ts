// Redraws by changing only what differs. Replacing the markup would lose drafts, carets and half-made clicks.
//
// For templates:
// - Siblings are matched by tag, `name`, `data-key`, `data-item-id`, `data-effect-id` and `data-action`, then by order.
//   Give a `data-key` to whatever can come, go or move.
// - A field keeps what the user entered until the markup gives it another value. One being typed in always keeps it.
// - An element with `data-keep` draws its own content, which stays until that attribute changes and no editor is open.
// - A `details` stays open or shut as the user left it.
import { isElement, isTag } from "./dom.ts";

export type Parts = Record<string, HTMLElement>;

function keyOf(node: Node): string {
  if (!isElement(node)) return node.nodeName;
  const { key, itemId, effectId, action } = node.dataset;
  return [node.nodeName, node.getAttribute("name"), key, itemId, effectId, action].join();
}

function defaultChoice(select: HTMLSelectElement): string {
  const option = [...select.options].find(({ defaultSelected }) => defaultSelected) ?? select.options[0];
  return option?.value ?? "";
}

/** Shows what the markup says, in place of what the user entered. */
export function resetField(field: Element): void {
  if (isTag(field, "select")) field.value = defaultChoice(field);
  if (!isTag(field, "input")) return;
  if (field.type === "checkbox" || field.type === "radio") field.checked = field.defaultChecked;
  else field.value = field.defaultValue;
}

/** What the markup says that a field holds. */
function drawnValue(field: Element): string | undefined {
  if (isTag(field, "select")) return defaultChoice(field);
  return isTag(field, "input") ? `${field.defaultChecked} ${field.defaultValue}` : undefined;
}

function copyAttributes(shown: Element, fresh: Element): void {
  if (isTag(shown, "details")) fresh.toggleAttribute("open", shown.open);
  for (const name of shown.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

/** Pairs each fresh child with the shown one that it stands for, and removes the shown ones that are left over. */
function pairChildren(shown: Element, fresh: Element): { child: ChildNode; match: ChildNode | undefined }[] {
  const unmatched = new Map<string, ChildNode[]>();
  for (const child of shown.childNodes) {
    const key = keyOf(child);
    if (!unmatched.get(key)?.push(child)) unmatched.set(key, [child]);
  }
  const pairs = [...fresh.childNodes].map((child) => ({ child, match: unmatched.get(keyOf(child))?.shift() }));
  for (const child of [...unmatched.values()].flat()) child.remove();
  return pairs;
}

function morphChildren(shown: Element, fresh: Element): void {
  const pairs = pairChildren(shown, fresh);
  let next = shown.firstChild;
  for (const { child, match } of pairs) {
    // Text is moved out of an element's way, because a moved element loses its focus and its scroll position.
    while (isElement(match) && next && !isElement(next)) {
      const text = next;
      next = text.nextSibling;
      text.remove();
    }
    if (match === next) next = next.nextSibling;
    else shown.insertBefore(match ?? child, next);
    if (isElement(match) && isElement(child)) morphElement(match, child);
    else if (match && match.nodeValue !== child.nodeValue) match.nodeValue = child.nodeValue;
  }
}

function morphElement(shown: Element, fresh: Element): void {
  if (fresh.hasAttribute("data-keep")) {
    const isOutdated = fresh.getAttribute("data-keep") !== shown.getAttribute("data-keep");
    if (isOutdated && !shown.querySelector("[contenteditable=true]")) shown.replaceWith(fresh);
    return;
  }
  // Not `:focus`, which does not match while another browser window is in front.
  const focused = isTag(shown, "input") && shown === shown.ownerDocument.activeElement ? shown : null;
  const isDraft = focused && focused.value !== focused.defaultValue;
  const isAllSelected = focused?.selectionStart === 0 && focused.selectionEnd === focused.value.length;
  const before = drawnValue(shown);
  copyAttributes(shown, fresh);
  morphChildren(shown, fresh);
  if (isDraft || before === drawnValue(shown)) return;
  resetField(shown);
  if (isAllSelected) focused.select();
}

/** Makes `shown` look like `fresh`, which is used up. */
export function morph(shown: Element, fresh: Element): void {
  const page = shown.ownerDocument;
  const focused = page.activeElement;
  morphElement(shown, fresh);
  if (!isElement(focused) || focused === page.activeElement) return;
  // A control that was moved has lost the focus. One that has a new parent is a new element, known by its name.
  const name = focused.getAttribute("name");
  const successor = name ? shown.querySelector<HTMLElement>(`[name="${CSS.escape(name)}"]`) : null;
  (focused.isConnected ? focused : successor)?.focus();
}

/** Morphs the parts that are on show, and returns the others. */
export function morphParts(shown: Parts, fresh: Parts): Parts {
  const others: Parts = {};
  for (const [name, part] of Object.entries(fresh)) {
    const prior = shown[name];
    if (prior?.isConnected) morph(prior, part);
    else others[name] = part;
  }
  return others;
}
