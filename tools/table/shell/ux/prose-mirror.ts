import { cleanHTML, el, iconButton, parseHTML } from "../dom.ts";
import { label } from "../labels.ts";

/** The real editor writes a text in its own way, so merely opening one can change its value. Loose text shows that here. */
function inParagraphs(html: string): Node[] {
  const nodes = [...parseHTML(cleanHTML(html)).childNodes];
  const isLoose = (node: Node): boolean => node.nodeType === Node.TEXT_NODE && Boolean(node.nodeValue?.trim());
  return nodes.length && !nodes.some(isLoose) ? nodes : [el("p", {}, ...nodes)];
}

/** Stands in for the rich text editor: the same element, value and events, over a plain editable area. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #saved = "";
  #editor: HTMLElement | undefined;
  #started = false;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editor ? cleanHTML(this.#editor.innerHTML) : this.#saved;
  }

  connectedCallback(): void {
    if (this.#started) return;
    this.#started = true;
    this.#saved = this.getAttribute("value") ?? "";
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    if (this.hasAttribute("toggled")) this.#show([...this.childNodes]);
    else this.#edit();
  }

  formDisabledCallback(disabled: boolean): void {
    for (const button of this.querySelectorAll<HTMLButtonElement>(":scope > button")) button.disabled = disabled;
    if (this.#editor) this.#editor.contentEditable = String(!disabled);
  }

  #show(view: Node[]): void {
    this.#editor = undefined;
    const onclick = (): void => this.#edit().focus();
    this.#draw(
      el("div", { class: "editor-content" }, ...view),
      iconButton("pen-to-square", label("edit"), { class: "icon toggle", onclick }),
    );
  }

  #edit(): HTMLElement {
    const attributes = {
      class: "editor-content ProseMirror",
      role: "textbox",
      "aria-multiline": "true",
      "aria-label": this.ariaLabel ?? label("text"),
    };
    this.#editor = el("div", attributes, ...inParagraphs(this.#saved));
    this.#draw(
      this.#editor,
      iconButton("floppy-disk", label("save"), { "data-action": "save", onclick: () => this.#save() }),
    );
    this.dispatchEvent(new Event("open"));
    return this.#editor;
  }

  #draw(content: HTMLElement, button: HTMLElement): void {
    this.replaceChildren(content, button);
    this.classList.toggle("active", Boolean(this.#editor));
    this.classList.toggle("inactive", !this.#editor);
    this.formDisabledCallback(this.matches(":disabled"));
  }

  #save(): void {
    this.dispatchEvent(new Event("save"));
    const isChanged = this.#saved !== this.value;
    this.#saved = this.value;
    if (isChanged) this.dispatchEvent(new Event("change", { bubbles: true }));
    if (this.hasAttribute("toggled")) this.#show([parseHTML(this.#saved)]);
  }
}
