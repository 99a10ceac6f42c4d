import { GRANT_ACTIONS, grantsView, listenForGrants } from "../advancement/class-grants.ts";
import { isTag } from "../dom.ts";
import { EDITOR_TEMPLATES, RuleEditor } from "../rules/editor.ts";
import { outlookView, type Pairing } from "../rules/outlook.ts";
import { templatePath } from "../window.ts";
import { itemView } from "./item-view.ts";
import { liveSheet } from "./live-sheet.ts";

const { ItemSheetV2 } = foundry.applications.sheets;

type Sheet = foundry.applications.sheets.ItemSheetV2;

const PARTIALS = ["item-fields", "bonuses", "options", "text", "portrait", "class-grants"];

export class EmbateItemSheet extends liveSheet(ItemSheetV2) {
  static override DEFAULT_OPTIONS = { classes: ["embate-item"], position: { width: 460 }, actions: GRANT_ACTIONS };

  static PARTS = {
    sheet: {
      template: templatePath("sheets/item"),
      templates: [...PARTIALS.map((name) => templatePath(`sheets/${name}`)), ...EDITOR_TEMPLATES],
    },
  };

  readonly #editor = new RuleEditor(this, () => this.item);
  readonly #pairing: Pairing = { user: "", target: "" };

  protected override async _prepareContext(
    ...args: Parameters<Sheet["_prepareContext"]>
  ): ReturnType<Sheet["_prepareContext"]> {
    const { item } = this;
    const rules = !item.limited && {
      ruleEditor: this.#editor.view(this.isEditable),
      grants: await grantsView(this),
      outlook: outlookView(item, this.#pairing),
    };
    return Object.assign(await super._prepareContext(...args), { view: { ...itemView(item), ...rules } });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#editor.listen();
    listenForGrants(this);
    this.element.addEventListener("change", ({ target }) => {
      if (!isTag(target, "select") || !target.dataset.pairing) return;
      this.#pairing[target.dataset.pairing === "user" ? "user" : "target"] = target.value;
      void this.render();
    });
  }
}
