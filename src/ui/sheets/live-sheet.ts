// What the actor's and the item's sheets share: they save one field at a time, and redraw around the user.
import { isElement, isTag } from "../dom.ts";
import { isInWorld, type FollowsFight } from "../live.ts";
import { isPress } from "../shortcuts/keyboard-focus.ts";
import { redrawsInPlace, singleClick, type Action } from "../window.ts";
import { saveField, write, type SheetDocument } from "./save-field.ts";
import { noteOpened, saveText } from "./save-text.ts";

type App = foundry.applications.api.DocumentSheetV2<SheetDocument>;

/** Plain data: all that a sheet shows. `text` is the raw HTML of its notes or description. */
export interface View {
  text?: string;
}

interface SheetContext {
  view: View;
  enriched?: string;
}

/** A sheet's class once it has been through `redrawsInPlace`. */
declare class InPlaceSheet extends foundry.applications.api.DocumentSheetV2<SheetDocument, SheetContext> {
  renderIfChanged(): Promise<void>;
}

/** For an `actions` table: the handler does nothing for a user who may only look. */
export function ifEditable<Sheet extends { isEditable: boolean }>(
  handler: Action<Sheet>,
): (this: Sheet, event: PointerEvent, target: HTMLElement) => void {
  return function (event, target) {
    if (this.isEditable) void handler.call(this, event, target);
  };
}

function bonusPicker(button: HTMLElement): HTMLSelectElement | null | undefined {
  return button.closest(".bonuses")?.querySelector("select");
}

async function addBonus(this: App, _event: Event, button: HTMLElement): Promise<void> {
  const name = bonusPicker(button)?.value;
  if (name) await write(this.document, `${button.dataset.path}.${name}`, 1);
}

async function removeBonus(this: App, _event: Event, button: HTMLElement): Promise<void> {
  // The button is about to go, and the focus would go with it.
  bonusPicker(button)?.focus();
  await write(this.document, button.dataset.path ?? "", 0);
}

/** Lets the keyboard press the portrait, which is an image and not a button. */
function pressPortrait(event: KeyboardEvent): void {
  if (!isPress(event) || !isTag(event.target, "img")) return;
  event.preventDefault();
  event.stopPropagation();
  event.target.click();
}

/** So that what is typed next replaces the number: on entering the field, and after Enter in it. */
function selectNumber(field: EventTarget | null): void {
  if (isTag(field, "input") && field.matches(".number")) field.select();
}

function isEditor(target: EventTarget | null): target is HTMLElement {
  return isElement(target) && target.localName === "prose-mirror";
}

/** Adds Handlebars too. The subclass puts a `View` in its context, as `view`. */
export function liveSheet<Base>(base: Base): Base {
  const InPlace: unknown = redrawsInPlace(base as typeof foundry.applications.api.ApplicationV2);
  class LiveSheet extends (InPlace as typeof InPlaceSheet) implements FollowsFight {
    static override DEFAULT_OPTIONS = {
      classes: ["embate-sheet"],
      window: { resizable: true },
      // Foundry's picture picker saves only on a form that submits by itself.
      form: { submitOnChange: true },
      actions: { addBonus: ifEditable(singleClick(addBonus)), removeBonus: ifEditable(singleClick(removeBonus)) },
    };

    /** A module may show a document that was never stored. */
    readonly #wasInWorld = isInWorld(this.document);

    /** It closes once its user may no longer see it, or its document has gone with its actor or its token. */
    async onFightChange(): Promise<void> {
      const isGone = this.#wasInWorld && !isInWorld(this.document);
      await (isGone || !this.isVisible ? this.close() : this.renderIfChanged());
    }

    protected override async _preRender(...[context, options]: Parameters<InPlaceSheet["_preRender"]>): Promise<void> {
      await super._preRender(context, options);
      const { document } = this;
      context.enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(context.view?.text ?? "", {
        secrets: document.isOwner,
        relativeTo: document,
        rollData: (document instanceof Actor ? document : document.actor)?.getRollData(),
      });
    }

    /** Controls marked `data-viewing` change nothing, so they work for an observer. */
    protected override _toggleDisabled(disabled: boolean): void {
      super._toggleDisabled(disabled);
      for (const control of this.element.querySelectorAll("[data-viewing]")) control.removeAttribute("disabled");
    }

    protected override _onChangeForm(...args: Parameters<App["_onChangeForm"]>): void {
      const { target } = args[1];
      if (isTag(target, "input") || isTag(target, "select")) {
        if (this.isEditable && target.name) void saveField(this.document, target);
      } else if (!isEditor(target)) super._onChangeForm(...args);
      else if (this.isEditable) void saveText(this.document, target);
    }

    /** Of a whole form, only a newly picked portrait is taken. */
    protected override _processFormData(...[, form, data]: Parameters<App["_processFormData"]>): { img?: unknown } {
      const portrait = form.querySelector<HTMLElement>("img[data-edit]");
      const isPicked = portrait && portrait.getAttribute("src") !== portrait.dataset.drawn;
      return isPicked ? { img: data.object.img } : {};
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      const { element } = this;
      element.addEventListener("keydown", pressPortrait);
      element.addEventListener("focusin", ({ target }) => selectNumber(target));
      element.addEventListener("keyup", ({ key, target }) => key === "Enter" && selectNumber(target));
      // Captured, because the editor's events may not bubble.
      element.addEventListener("open", ({ target }) => isEditor(target) && noteOpened(target), true);
      // An open editor is never redrawn, so on closing it may show an old text.
      element.addEventListener("save", () => void this.render(), true);
    }

    /** Closing saves what is still being typed. */
    protected override async _preClose(...args: Parameters<App["_preClose"]>): Promise<void> {
      await super._preClose(...args);
      const { document, element } = this;
      const editor = element.querySelector("prose-mirror:has([contenteditable=true])");
      const exists = await fromUuid(document.uuid);
      if (!exists || !this.isEditable) return;
      element.querySelector<HTMLElement>("input:focus")?.blur();
      if (editor) void saveText(document, editor);
    }
  }
  return LiveSheet as Base;
}
