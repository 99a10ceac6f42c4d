import DOMPurify from "dompurify";

type Listener = (event: never) => unknown;
type Attributes = Record<string, string | number | boolean | null | undefined | Listener>;
export type Child = Node | string | false | null | undefined;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

/** Builds an element. Strings become text, never markup; a function under `onclick` and the like is a listener. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function icon(name: string): HTMLElement {
  return el("i", { class: name.includes(" ") ? name : `fa-solid fa-${name}`, "aria-hidden": "true" });
}

export function iconButton(name: string, text: string, attributes: Attributes = {}): HTMLButtonElement {
  return el(
    "button",
    { type: "button", class: "icon", "aria-label": text, "data-tooltip-text": text, ...attributes },
    icon(name),
  );
}

export function textButton(name: string, text: string, attributes: Attributes = {}): HTMLButtonElement {
  return el("button", { type: "button", ...attributes }, icon(name), el("span", {}, text));
}

export function select(attributes: Attributes, choices: [string, string][], chosen?: string): HTMLSelectElement {
  return el(
    "select",
    attributes,
    ...choices.map(([value, text]) => el("option", { value, selected: value === chosen }, text)),
  );
}

export function formGroup(text: string, control: HTMLElement, hint?: string): HTMLElement {
  return el(
    "div",
    { class: "form-group" },
    el("label", {}, el("span", {}, text), control),
    hint ? el("p", { class: "hint" }, hint) : null,
  );
}

/** Without `instanceof`, which is false for an element in a detached window. */
export function closest({ target }: Event, selector: string): HTMLElement | null {
  return target && "closest" in target ? (target as Element).closest<HTMLElement>(selector) : null;
}

export function parseHTML(html: string): DocumentFragment {
  const template = el("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, {
    SANITIZE_DOM: false,
    FORBID_TAGS: ["style"],
    ADD_TAGS: ["prose-mirror"],
    ADD_ATTR: ["autofocus", "toggled"],
  });
}

/** Replaces an element's children, and hands focus to the new element with the same `data-focus` key. */
export function redraw(parent: Element, ...children: Child[]): void {
  const key = parent.contains(document.activeElement) ? document.activeElement?.getAttribute("data-focus") : null;
  parent.replaceChildren();
  fill(parent, {}, children);
  if (key) parent.querySelector<HTMLElement>(`[data-focus="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}
