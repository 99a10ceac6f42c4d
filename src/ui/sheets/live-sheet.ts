// What the actor's and the item's sheets share: they save one field at a time, and redraw around the user.
import { isElement, isTag } from "../dom.ts";
import type { FollowsFight } from "../live.ts";
import { isRepeatClick, redrawsInPlace } from "../window.ts";
import { saveField, write, type SheetDocument } from "./save-field.ts";

type App = foundry.applications.api.DocumentSheetV2<SheetDocument>;

/** A sheet's class once it has been through `redrawsInPlace`. */
declare class InPlaceSheet extends foundry.applications.api.DocumentSheetV2<SheetDocument, object> {
  renderIfChanged(): Promise<void>;
}

/** Plain data: all that a sheet shows. `text` is the raw HTML of its notes or description. */
export interface View {
  text?: string;
}

function viewIn(context: object): View {
  return (context as { view: View }).view;
}

/** Adds Handlebars too. The subclass puts a `View` in its context, as `view`. */
export function liveSheet<Base>(base: Base): Base {
  const InPlace: unknown = redrawsInPlace(base as typeof foundry.applications.api.ApplicationV2);
  class LiveSheet extends (InPlace as typeof InPlaceSheet) implements FollowsFight {
    static override DEFAULT_OPTIONS: object = {
      classes: ["embate-sheet"],
      window: { resizable: true },
      // Foundry's picture picker saves only on a form that submits by itself.
      form: { submitOnChange: true },
    };

    onFightChange(): Promise<void> {
      return this.renderIfChanged();
    }

    protected override async _preRender(context: object, options: object): Promise<void> {
      await super._preRender(context, options);
      const { document } = this;
      const view = viewIn(context);
      const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(view.text ?? "", {
        secrets: document.isOwner,
        relativeTo: document,
        rollData: (document instanceof Actor ? document : document.actor)?.getRollData(),
      });
      Object.assign(context, { enriched });
    }

    /** Controls marked `data-viewing` change nothing, so they work for an observer. */
    protected override _toggleDisabled(disabled: boolean): void {
      super._toggleDisabled(disabled);
      for (const control of this.element.querySelectorAll("[data-viewing]")) control.removeAttribute("disabled");
    }

    protected override _onChangeForm(...args: Parameters<App["_onChangeForm"]>): void {
      const { target } = args[1];
      if (!isElement(target) || !target.matches("input, select, prose-mirror")) super._onChangeForm(...args);
      else if (this.isEditable && target.hasAttribute("name")) void saveField(this.document, target);
    }

    /** Of a whole form, only a newly picked picture is taken. */
    protected override _processFormData(...[, , { object }]: Parameters<App["_processFormData"]>): object {
      return object.img && object.img !== this.document.img ? { img: object.img } : {};
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      this.element.addEventListener("keydown", (event) => {
        const isPress = event.key === "Enter" || event.key === " ";
        if (!isPress || !isTag(event.target, "img")) return;
        event.preventDefault();
        event.stopPropagation();
        event.target.click();
      });
      this.element.addEventListener("focusin", ({ target }) => {
        if (isTag(target, "input") && target.matches(".number")) target.select();
      });
    }

    protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
      const { action, path = "" } = target.dataset;
      if (event.button !== 0 || isRepeatClick(event) || !this.isEditable) return;
      const picker = target.closest(".bonuses")?.querySelector("select");
      if (action === "addBonus" && picker?.value) void write(this.document, `${path}.${picker.value}`, 1);
      if (action !== "removeBonus") return;
      picker?.focus();
      void write(this.document, path, 0);
    }

    /** Closing saves what is still being typed. */
    protected override async _preClose(options: object): Promise<void> {
      await super._preClose(options);
      const { document, element } = this;
      const editor = element.querySelector("prose-mirror:has([contenteditable=true])");
      const exists = await fromUuid(document.uuid);
      if (!exists || !this.isEditable) return;
      element.querySelector<HTMLElement>("input:focus")?.blur();
      if (editor) void saveField(document, editor);
    }
  }
  return LiveSheet as Base;
}
