// v14 can move a window into a browser window of its own. There `instanceof Element` can be false, and the global
// `document` is another page, so the linter refuses both. These work in any window.

export function isElement(target: EventTarget | null | undefined): target is HTMLElement {
  return Boolean(target && "localName" in target && "classList" in target);
}

export function isTag<Tag extends keyof HTMLElementTagNameMap>(
  target: EventTarget | null | undefined,
  tag: Tag,
): target is HTMLElementTagNameMap[Tag] {
  return isElement(target) && target.localName === tag;
}

/** The element at or around an event's target that matches the selector. */
export function closestTo({ target }: Event, selector: string): HTMLElement | null {
  return isElement(target) ? target.closest<HTMLElement>(selector) : null;
}

/** The markup inside a new `div`, which can be put into any window. */
export function parseHtml(html: string): HTMLElement {
  const page = new DOMParser().parseFromString("", "text/html");
  return Object.assign(page.createElement("div"), { innerHTML: html });
}

/** The control that has the focus, in whichever browser window is in front. */
export function focusedElement(): HTMLElement | null {
  const apps = [...foundry.applications.instances.values()];
  const pages = apps.flatMap((app) => (app.rendered ? app.element.ownerDocument : []));
  const page = pages.find((each) => each.hasFocus()) ?? pages[0];
  return isElement(page?.activeElement) && page.activeElement !== page.body ? page.activeElement : null;
}
