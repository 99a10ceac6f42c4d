import { locate } from "../../data/participants.ts";
import { recordOf } from "../../rules/core/vocabulary.ts";
import { isBoosting, setBoosting } from "../actions/boost.ts";
import { clickAction } from "../actions/click.ts";
import { CLICK_ACTIONS } from "../actions/intent.ts";
import { openGrowth } from "../advancement/growth-window.ts";
import { isTag } from "../dom.ts";
import { handOver, isHandover } from "../loot/drop.ts";
import { offerGift } from "../loot/give-window.ts";
import { openCopy } from "../import/copy-window.ts";
import { openMaker } from "../maker/maker-window.ts";
import { applyConditionItem } from "../narrator/set-condition.ts";
import { notifyRefusal } from "../notices.ts";
import { EDITOR_TEMPLATES, RuleEditor } from "../rules/editor.ts";
import { supplyNewOwner } from "../rules/supplies.ts";
import { listenForTags } from "../rules/tags.ts";
import { startRollDrag } from "../shortcuts/hotbar.ts";
import { singleClick, templatePath } from "../window.ts";
import { actingTokensOf, chooseWhoActs } from "./acting-token.ts";
import { EDIT_ACTIONS, equipInCompendium, openSheet } from "./actor-edits.ts";
import { actorView, nameInPublic } from "./actor-view.ts";
import { clickOf } from "./buttons.ts";
import { showHint } from "./hint.ts";
import { ifEditable, liveSheet } from "./live-sheet.ts";

const { ActorSheetV2 } = foundry.applications.sheets;

type Sheet = foundry.applications.sheets.ActorSheetV2;

const PARTIALS = [
  "header",
  "growth",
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
  "pool",
];

export class EmbateActorSheet extends liveSheet(ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["embate-actor"],
    position: { width: 560, height: 720 },
    actions: {
      ...EDIT_ACTIONS,
      ...recordOf(CLICK_ACTIONS, () => ifEditable(singleClick(EmbateActorSheet.#onAct))),
      createItem: EmbateActorSheet.#onCreateItem,
      boost: ifEditable(EmbateActorSheet.#onBoost),
      give: ifEditable(singleClick(EmbateActorSheet.#onGive)),
      copySheet: singleClick(EmbateActorSheet.#onCopy),
      makeHero: ifEditable(singleClick(EmbateActorSheet.#onMakeHero)),
      openGrowth: ifEditable(singleClick(EmbateActorSheet.#onOpenGrowth)),
      openToken: singleClick(EmbateActorSheet.#onOpenToken),
    },
  };

  static PARTS = {
    sheet: {
      template: templatePath("sheets/actor"),
      templates: [...PARTIALS.map((name) => templatePath(`sheets/${name}`)), ...EDITOR_TEMPLATES],
    },
  };

  static override TABS = {
    sheet: {
      tabs: ["fight", "items", "effects", "notes"].map((id) => ({ id, label: `EMBATE.Sheet.Tab.${id}` })),
      initial: "fight",
    },
  };

  #search = "";
  readonly #editor = new RuleEditor(this, () => this.actor);

  override get title(): string {
    return this.actor.limited ? nameInPublic(this.actor) : super.title;
  }

  protected override async _prepareContext(
    ...args: Parameters<Sheet["_prepareContext"]>
  ): ReturnType<Sheet["_prepareContext"]> {
    const view = actorView(this.actor, this.isEditable, this.#search);
    if (!this.actor.limited)
      Object.assign(view, { ruleEditor: this.#editor.view(this.isEditable), tags: this.actor.system.tags.join(", ") });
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
    this.#editor.listen();
    listenForTags(element, () => this.actor);
    for (const type of ["pointerover", "focusin"])
      element.addEventListener(type, ({ target }) => showHint(element, this.#by, target));
    for (const type of ["pointerleave", "focusout"]) element.addEventListener(type, () => showHint(element, this.#by));
    element.addEventListener("input", ({ target }) => {
      if (!isTag(target, "input") || target.type !== "search") return;
      this.#search = target.value;
      void this.render();
    });
    element.addEventListener("dragstart", (event) => {
      const { target } = event;
      if (isTag(target, "button")) startRollDrag(event, clickOf(this.actor.uuid, target), target.dataset.label ?? "");
    });
  }

  protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    showHint(this.element, this.#by);
  }

  /** A gift may be dropped on a sheet that its giver can only look at. */
  protected override _canDragDrop(): boolean {
    return this.isEditable || !this.actor.pack;
  }

  protected override async _onDropDocument<Dropped extends foundry.applications.sheets.ActorSheetV2.DroppableDocument>(
    event: DragEvent,
    dropped: Dropped,
  ): Promise<Dropped | null> {
    if (dropped instanceof Item && dropped.actor !== this.actor && dropped.type !== "condition") this.#clearSearch();
    if (dropped instanceof Item && isHandover(event, dropped, this.actor)) await handOver(dropped, this.actor);
    else if (this.isEditable) return super._onDropDocument(event, dropped);
    else notifyRefusal({ reason: dropped instanceof Item && dropped.actor ? "not-goods" : "not-owner" });
    return null;
  }

  /** A condition is applied, not carried. Any other copy brings the mana or the ammunition that it needs. */
  protected override async _onDropItem(...args: Parameters<Sheet["_onDropItem"]>): ReturnType<Sheet["_onDropItem"]> {
    const [, item] = args;
    if (item.type === "condition") {
      if (!this.actor.pack) await applyConditionItem(this.actor, item);
      return null;
    }
    const dropped = await super._onDropItem(...args);
    // An item that was only sorted comes back as itself.
    if (dropped && dropped !== item) await supplyNewOwner(dropped);
    return dropped;
  }

  /** Before an item is added, which a search would hide. */
  #clearSearch(): void {
    if (!this.#search) return;
    this.#search = "";
    void this.render();
  }

  /** Whom the buttons are drawn for: the one token that fights for this actor, or else the actor. */
  get #by(): string {
    const [token, another] = actingTokensOf(this.actor);
    return token && !another ? token.id : this.actor.uuid;
  }

  static async #onAct(this: EmbateActorSheet, event: PointerEvent, button: HTMLElement): Promise<void> {
    const { actor } = this;
    if (actor.pack) return equipInCompendium(actor, button);
    const by = await chooseWhoActs(actor);
    if (!by) return;
    if (by !== this.#by && by !== actor.uuid && isBoosting(actor.uuid)) {
      setBoosting(actor.uuid, false);
      setBoosting(by, true);
    }
    await clickAction({ ...clickOf(by, button), ask: event.shiftKey });
  }

  static async #onGive(this: EmbateActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const giver = this.actor;
    const id = button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
    const item = giver.items.get(id ?? "");
    if (!giver.pack && (item || !id)) await offerGift({ giver, item });
  }

  static #onCreateItem(this: EmbateActorSheet, event: PointerEvent, button: HTMLElement): void {
    this.#clearSearch();
    EDIT_ACTIONS.createItem.call(this, event, button);
  }

  static #onMakeHero(this: EmbateActorSheet): void {
    void openMaker(this.actor);
  }

  static #onOpenGrowth(this: EmbateActorSheet): void {
    void openGrowth(this.actor);
  }

  static #onBoost(this: EmbateActorSheet): void {
    setBoosting(this.#by, !isBoosting(this.#by));
  }

  static #onCopy(this: EmbateActorSheet): Promise<void> {
    return openCopy(this.actor);
  }

  static async #onOpenToken(this: EmbateActorSheet): Promise<void> {
    openSheet(locate((await chooseWhoActs(this.actor)) ?? "")?.actor);
  }
}
