import { client, onAnyChange, type Actor, type Doc, type Scene } from "../client.ts";
import { el, redraw } from "../dom.ts";
import { label } from "../labels.ts";
import { importEntry } from "../sidebar/entry-list.ts";
import { acceptDrops, droppedDocument, type DragData } from "../ux/drag.ts";
import { Token } from "./token.ts";
import { drawWalls } from "./walls.ts";

/** A grid square's side on the screen. */
const SQUARE_PX = 60;

class TokenLayer {
  placeables: Token[] = [];

  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  }

  get(id: string | undefined): Token | undefined {
    return this.placeables.find((token) => token.id === id);
  }

  releaseAll(): void {
    for (const token of this.controlled) token.release();
  }
}

/** The viewed scene as a grid of ordinary elements. It has no vision, lighting or ruler. */
export class Canvas {
  readonly tokens = new TokenLayer();
  readonly element = el("div", { id: "board" }, el("p", { class: "hint" }, label("noScene")));
  readonly #walls = el("div", { class: "walls" });
  readonly #grid = el("div", { class: "grid" }, this.#walls);
  scene: Scene | null = null;

  get ready(): boolean {
    return this.scene !== null;
  }
  get grid(): Scene["grid"] | null {
    return this.scene?.grid ?? null;
  }
  get scale(): number {
    return SQUARE_PX / (this.grid?.size ?? SQUARE_PX);
  }

  snap(x: number, y: number): { x: number; y: number } {
    const square = this.grid?.size ?? 1;
    const step = this.grid?.type === 0 ? 1 : square;
    const within = (value: number, length: number): number =>
      Math.max(0, Math.min(Math.round(value / step) * step, length - square));
    const { width = 0, height = 0 } = this.scene?.dimensions ?? {};
    return { x: within(x, width), y: within(y, height) };
  }

  listen(): void {
    // Combat changes are left out on purpose: Foundry does not redraw bars for them either.
    onAnyChange(["Token", "Actor", "ActorDelta", "Item", "ActiveEffect"], (changed) => this.#refreshTokensOf(changed));
    onAnyChange(["Wall"], () => this.#drawWalls());
    client.Hooks.on("updateScene", () => this.#refresh());
    client.Hooks.on("deleteScene", (scene: Scene) => {
      if (scene === this.scene) this.draw(null);
    });
    acceptDrops(this.#grid, (data, event) => this.#onDrop(data, event));
    this.#grid.addEventListener("pointerdown", (event) => {
      if (event.target === this.#grid) this.tokens.releaseAll();
    });
  }

  draw(scene: Scene | null): void {
    if (this.scene) client.Hooks.callAll("canvasTearDown", this);
    this.scene = scene;
    this.#refresh();
    this.element.replaceChildren(scene ? this.#grid : el("p", { class: "hint" }, label("noScene")));
    this.tokens.placeables
      .find(({ isVisible }) => isVisible)
      ?.element.scrollIntoView({ block: "center", inline: "center" });
    if (scene) client.Hooks.callAll("canvasReady", this);
  }

  /** Makes the placeables match the scene's tokens. */
  sync(): void {
    const documents = this.scene?.tokens.contents ?? [];
    for (const gone of this.tokens.placeables.filter(({ document }) => !documents.includes(document))) {
      gone.release();
      gone.setTarget(false, { releaseOthers: false });
      gone.element.remove();
    }
    this.tokens.placeables = documents.map(
      (document) => this.tokens.placeables.find((token) => token.document === document) ?? new Token(document),
    );
    this.#grid.append(
      ...this.tokens.placeables.map(({ element }) => element).filter(({ parentElement }) => !parentElement),
    );
  }

  #refresh(): void {
    this.sync();
    if (!this.scene) return;
    const { width, height } = this.scene.dimensions;
    this.#grid.style.cssText = `--px: ${this.scale}px; --square: ${SQUARE_PX}px; width: ${width * this.scale}px; height: ${height * this.scale}px`;
    this.#grid.classList.toggle("gridless", this.scene.grid.type === 0);
    this.#drawWalls();
    for (const token of this.tokens.placeables) token.refresh();
  }

  #drawWalls(): void {
    if (!this.scene) return;
    const { width, height } = this.scene.dimensions;
    redraw(this.#walls, ...drawWalls(this.scene, width, height));
  }

  /** Only the tokens that show the document, or whatever holds it. */
  #refreshTokensOf(changed: Doc): void {
    if (changed.parent && changed.documentName !== "Token") return this.#refreshTokensOf(changed.parent);
    this.sync();
    for (const token of this.tokens.placeables) {
      if (token.document === changed || token.document.actorId === changed.id) token.refresh();
    }
  }

  async #onDrop(data: DragData, event: DragEvent): Promise<void> {
    const { left, top } = this.#grid.getBoundingClientRect();
    const [x, y] = [(event.clientX - left) / this.scale, (event.clientY - top) / this.scale];
    const { scene } = this;
    if (!client.Hooks.call("dropCanvasData", this, { ...data, x, y }, event)) return;
    const dropped = await droppedDocument(data);
    if (!scene || dropped?.documentName !== "Actor" || !client.game.user.can("TOKEN_CREATE")) return;
    const actor = (dropped.pack ? await importEntry(dropped) : dropped) as Actor | undefined;
    const half = scene.grid.size / 2;
    const token = await actor?.getTokenDocument(this.snap(x - half, y - half), { parent: scene });
    if (token) await scene.createEmbeddedDocuments("Token", [token.toObject()]);
  }
}
