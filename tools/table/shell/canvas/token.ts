import { client, type Actor, type TokenDoc } from "../client.ts";
import { el, redraw, type Child } from "../dom.ts";
import { listenToToken } from "./token-input.ts";

const SIDES: Record<number, string> = { [-1]: "hostile", 1: "friendly" };
/** The display modes that show bars to everyone: on hover, and always. */
const PUBLIC_MODES = [30, 50];

/** A token on the viewed scene. Lengths are in scene pixels, which the board's `--px` scales to the screen. */
export class Token {
  readonly element = el("button", { type: "button", class: "token" });
  readonly renderFlags = { set: (_flags: object): void => this.refresh() };
  controlled = false;

  constructor(readonly document: TokenDoc) {
    this.element.dataset.tokenId = document.id;
    listenToToken(this);
  }

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get isVisible(): boolean {
    return !this.document.hidden || client.game.user.isGM;
  }
  get visible(): boolean {
    return this.isVisible;
  }
  get isTargeted(): boolean {
    return client.game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner || !this.isVisible) return false;
    if (releaseOthers) for (const other of client.canvas.tokens.controlled) if (other !== this) other.release();
    this.#setControlled(true);
    return true;
  }

  release(): void {
    this.#setControlled(false);
  }

  #setControlled(controlled: boolean): void {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    this.element.ariaPressed = String(controlled);
    client.Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted: boolean = true, { releaseOthers = true } = {}): void {
    const { user } = client.game;
    if (releaseOthers)
      for (const other of user.targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (this.isTargeted === targeted) return;
    if (targeted) user.targets.add(this);
    else user.targets.delete(this);
    this.element.classList.toggle("targeted", targeted);
    client.Hooks.callAll("targetToken", user, this, targeted);
  }

  drawBars(): void {
    this.refresh();
  }

  refresh(): void {
    const { _source, width, height, hidden, disposition, texture } = this.document;
    const { element } = this;
    const size = client.canvas.grid?.size ?? 0;
    const box = { left: _source.x, top: _source.y, width: width * size, height: height * size };
    for (const [side, length] of Object.entries(box)) element.style.setProperty(side, `calc(${length} * var(--px))`);
    element.hidden = !this.isVisible;
    element.ariaPressed = String(this.controlled);
    element.dataset.side = SIDES[disposition] ?? "neutral";
    element.classList.toggle("concealed", hidden);
    const statuses = [...client.CONFIG.statusEffects].filter(({ id }) => this.actor?.statuses.has(id));
    element.title = statuses.map(({ name }) => client.game.i18n.localize(name)).join(", ");
    redraw(
      element,
      el("img", { class: "token-art", src: texture.src, alt: "", draggable: "false" }),
      el("span", { class: "nameplate" }, this.name),
      el(
        "span",
        { class: "statuses" },
        ...statuses.map(({ id, img, name }) =>
          el("img", { src: img, alt: client.game.i18n.localize(name), "data-status-id": id, draggable: "false" }),
        ),
      ),
      this.#bar("bar1"),
      this.#bar("bar2"),
    );
    if (this.isVisible) return;
    this.release();
    this.setTarget(false, { releaseOthers: false });
  }

  #bar(name: string): Child {
    const { value = 0, max = 0 } = this.document.getBarAttribute(name) ?? {};
    const shown = max > 0 && (this.isOwner || PUBLIC_MODES.includes(this.document.displayBars));
    return (
      shown &&
      el("span", {
        class: `bar ${name}`,
        "data-value": value,
        "data-max": max,
        style: `--fill: ${(100 * value) / max}%`,
      })
    );
  }
}
