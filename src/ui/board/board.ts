import { withSeatsIndexed } from "../../data/seats.ts";
import { closestTo, isTag } from "../dom.ts";
import type { FollowsFight } from "../live.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { openConditions } from "../narrator/set-condition.ts";
import { toggleBoardMark } from "../targets.ts";
import { SeenFight, select } from "../tracker/seen-fight.ts";
import { toggleRepositioning } from "../tracker/reposition.ts";
import { EmbateWindow, isRepeatClick, singleClick, templatePath } from "../window.ts";
import { moveRefusal, moveTo, startOf } from "./moves.ts";
import { boardView, type BoardView } from "./view.ts";

const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function nearest(event: Event, attribute: string): string {
  return closestTo(event, `[${attribute}]`)?.getAttribute(attribute) ?? "";
}

export function boardId(combat: Combat.Implementation): string {
  return `embate-board-${combat.id}`;
}

export class Board extends EmbateWindow implements FollowsFight {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["embate-board"],
    window: { title: "EMBATE.Board.title", icon: "fa-solid fa-table-cells-large", resizable: true },
    position: { width: 660, top: 60, left: 120 },
    actions: {
      select: Board.#onSelect,
      mark: singleClick(Board.#onMark),
      conditions: singleClick(Board.#onConditions),
      move: singleClick(Board.#onMove),
      reposition: singleClick(Board.#onReposition),
      flag: singleClick(Board.#onFlag),
      // Quick clicks on a stepper all count.
      resize: Board.#onFlag,
    },
  };

  static override PARTS = {
    board: { template: templatePath("board/board"), templates: [templatePath("board/piece")], scrollable: [".areas"] },
  };

  readonly #combat: Combat.Implementation;
  #dragged: Combatant.Implementation | undefined;

  constructor(combat: Combat.Implementation) {
    super({ id: boardId(combat) });
    this.#combat = combat;
  }

  protected override async _prepareContext(): Promise<BoardView> {
    return boardView(this.#combat);
  }

  onFightChange(): void {
    if (!game.combats.has(this.#combat.id ?? "")) void this.close();
    // A redraw would take the piece out of the user's hand.
    else if (!this.#dragged) void this.render();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    element.addEventListener("keydown", (event) => this.#onArrow(event));
    element.addEventListener("change", ({ target }) => {
      if (isTag(target, "input") && target.dataset.area) void this.#nameArea(target.dataset.area, target.value);
    });
    element.addEventListener("dragstart", (event) => this.#pickUp(event));
    element.addEventListener("dragend", () => this.#putDown());
    element.addEventListener("dragover", (event) => {
      if (this.#dragged && nearest(event, "data-place")) event.preventDefault();
    });
    element.addEventListener("drop", (event) => {
      const place = nearest(event, "data-place");
      event.preventDefault();
      if (this.#dragged && place) void moveTo(this.#dragged, place);
      this.#putDown();
    });
  }

  async #nameArea(area: string, name: string): Promise<void> {
    if (mayNarrate()) await this.#combat.update({ flags: { embate: { areaNames: { [area]: name.trim() } } } });
  }

  #pickUp(event: DragEvent): void {
    const combatant = this.#pieceAt(event);
    if (!combatant?.isOwner) return event.preventDefault();
    this.#dragged = combatant;
    event.dataTransfer?.setData("application/x-embate-piece", combatant.uuid);
    select(combatant);
    withSeatsIndexed(() => {
      const fight = new SeenFight(this.#combat);
      for (const spot of this.element.querySelectorAll<HTMLElement>("[data-place]")) {
        const { place = "" } = spot.dataset;
        spot.classList.toggle("open", place !== startOf(combatant, fight) && !moveRefusal(fight, combatant, place));
      }
    });
  }

  #putDown(): void {
    this.#dragged = undefined;
    this.onFightChange();
  }

  /** Arrows go from a piece to the spots that it could be moved to. Only Enter moves it, as a Move has a cost. */
  #onArrow(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    const spots = [...this.element.querySelectorAll<HTMLElement>("[data-place]")];
    const here = spots.findIndex(({ dataset }) => dataset.place === nearest(event, "data-place"));
    if (!step || here < 0) return;
    event.preventDefault();
    event.stopPropagation();
    const ahead = step > 0 ? spots.slice(here + 1) : spots.slice(0, here).reverse();
    ahead
      .map((spot) => spot.querySelector<HTMLElement>("[data-action=move]"))
      .find(Boolean)
      ?.focus();
  }

  #pieceAt(event: Event): Combatant.Implementation | undefined {
    return this.#combat.combatants.get(nearest(event, "data-piece"));
  }

  /** A double click opens the piece's sheet. */
  static #onSelect(this: Board, event: Event): void {
    const combatant = this.#pieceAt(event);
    if (!combatant) return;
    if (!isRepeatClick(event)) select(combatant);
    else if (combatant.isOwner) void combatant.actor?.sheet?.render(true);
  }

  static #onMark(this: Board, event: PointerEvent): void {
    const combatant = this.#pieceAt(event);
    if (combatant) toggleBoardMark(combatant, event.shiftKey);
  }

  static #onConditions(this: Board, event: Event): Promise<void> {
    return openConditions(this.#pieceAt(event)?.actor);
  }

  static async #onMove(this: Board, event: Event): Promise<void> {
    const combatant = withSeatsIndexed(() => new SeenFight(this.#combat)).selected?.combatant;
    if (!combatant) return;
    // The button that was pressed is about to go, and the focus follows the piece.
    this.element.querySelector<HTMLElement>(`[name="piece-${combatant.id}"]`)?.focus();
    await moveTo(combatant, nearest(event, "data-place"));
  }

  static async #onReposition(this: Board): Promise<void> {
    await toggleRepositioning(this.#combat);
  }

  /** Sets one of the combat's flags: a size of the board, or whether the fight uses it. */
  static async #onFlag(this: Board, _event: Event, { dataset: { flag, value = "" } }: HTMLElement): Promise<void> {
    if (!flag || !mayNarrate()) return;
    await this.#combat.update({ flags: { embate: { [flag]: JSON.parse(value) as number | boolean } } });
  }
}
