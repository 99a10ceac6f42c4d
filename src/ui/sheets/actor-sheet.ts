import { combatantOf } from "../../data/seats.ts";
import { isOneOf } from "../../rules/core/vocabulary.ts";
import { isBoosting, setBoosting } from "../actions/boost.ts";
import { clickAction } from "../actions/click.ts";
import { CLICK_ACTIONS } from "../actions/intent.ts";
import { isTag } from "../dom.ts";
import { startRollDrag } from "../shortcuts/hotbar.ts";
import { isRepeatClick, templatePath } from "../window.ts";
import { edit, openRow, rowOf } from "./actor-edits.ts";
import { actorView, nameInPublic } from "./actor-view.ts";
import { clickOf } from "./buttons.ts";
import { showHint } from "./hint.ts";
import { liveSheet } from "./live-sheet.ts";

const { ActorSheetV2 } = foundry.applications.sheets;

type Sheet = foundry.applications.sheets.ActorSheetV2;

const PARTIALS = [
  "header",
  "fight",
  "attack",
  "button",
  "equip",
  "items",
  "effects",
  "bonuses",
  "options",
  "text",
  "portrait",
];

export class EmbateActorSheet extends liveSheet(ActorSheetV2) {
  static override DEFAULT_OPTIONS = { classes: ["embate-actor"], position: { width: 560, height: 720 } };

  static PARTS = {
    sheet: {
      template: templatePath("sheets/actor"),
      templates: PARTIALS.map((name) => templatePath(`sheets/${name}`)),
    },
  };

  static override TABS = {
    sheet: {
      tabs: ["fight", "items", "effects", "notes"].map((id) => ({ id, label: `EMBATE.Sheet.Tab.${id}` })),
      initial: "fight",
    },
  };

  #search = "";

  override get title(): string {
    return this.actor.limited ? nameInPublic(this.actor) : super.title;
  }

  protected override async _prepareContext(
    ...args: Parameters<Sheet["_prepareContext"]>
  ): ReturnType<Sheet["_prepareContext"]> {
    const view = actorView(this.actor, this.isEditable, this.#search);
    return Object.assign(await super._prepareContext(...args), { view, tabs: this._prepareTabs("sheet") });
  }

  override changeTab(...args: Parameters<Sheet["changeTab"]>): void {
    super.changeTab(...args);
    for (const tab of this.element.querySelectorAll<HTMLElement>(".tabs [data-tab]"))
      tab.ariaCurrent = String(tab.dataset.tab === args[0]);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    const by = this.actor.uuid;
    for (const type of ["pointerover", "focusin"])
      element.addEventListener(type, ({ target }) => showHint(element, by, target));
    for (const type of ["pointerleave", "focusout"]) element.addEventListener(type, () => showHint(element, by));
    element.addEventListener("input", ({ target }) => {
      if (!isTag(target, "input") || target.type !== "search") return;
      this.#search = target.value;
      void this.render();
    });
    element.addEventListener("dragstart", (event) => {
      const { target } = event;
      if (isTag(target, "button")) startRollDrag(event, clickOf(by, target), target.dataset.label ?? "");
    });
  }

  protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    showHint(this.element, this.actor.uuid);
  }

  protected override _onClickAction(...[event, target]: Parameters<Sheet["_onClickAction"]>): void {
    super._onClickAction(event, target);
    const { actor } = this;
    const { action } = target.dataset;
    const isRepeatable = action === "moveUp" || action === "moveDown" || action === "boost";
    if (event.button !== 0 || (isRepeatClick(event) && !isRepeatable)) return;
    if (action === "openRow") return openRow(rowOf(actor, target));
    if (!this.isEditable) return;
    if (action === "boost") setBoosting(actor.uuid, !isBoosting(actor.uuid));
    else if (!isOneOf(CLICK_ACTIONS, action)) void edit(actor, target);
    else if (!actor.pack) void clickAction({ ...clickOf(actor.uuid, target), ask: event.shiftKey });
  }

  /** A weapon picked up during a fight is not yet in hand: taking it up has a cost. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const isPickedUp = item.type === "weapon" && item.parent !== this.actor && combatantOf(this.actor)?.parent?.started;
    const dropped = await super._onDropItem(event, item);
    if (isPickedUp) await dropped?.update({ system: { equipped: false } });
    return dropped;
  }
}
