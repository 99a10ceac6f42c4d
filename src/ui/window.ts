// There is one way to redraw a window or a sheet: change its state and call `render()`. The new markup is morphed into
// the old, so drafts, the focus and scroll positions stay. Markup inside Foundry's own views goes through `morph`.
import { morphParts, type Parts } from "./morph.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export function templatePath(name: string): string {
  return `systems/embate/templates/${name}.hbs`;
}

export function renderTemplate(name: string, context: object): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

/** A sheet's context also holds whole documents, so only its `view` counts. */
function snapshotOf(context: object): string {
  return JSON.stringify("view" in context ? context.view : context);
}

/** What windows and sheets share. The class is typed as a window; `liveSheet` gives it a sheet's type. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- The type of a mixin's class has no name.
export function redrawsInPlace(base: typeof ApplicationV2) {
  class InPlaceApplication extends HandlebarsApplicationMixin(base)<object> {
    static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = { classes: ["embate"] };

    #drawn = "";

    /** For `onFightChange`, since most changes in the world do not show in a given window. */
    async renderIfChanged(): Promise<void> {
      const context = await this._prepareContext({ isFirstRender: false });
      if (snapshotOf(context) !== this.#drawn) await this.render();
    }

    protected override async _preRender(context: object, options: object): Promise<void> {
      await super._preRender(context, options);
      this.#drawn = snapshotOf(context);
    }

    protected override _replaceHTML(parts: Parts, content: HTMLElement, options: object): void {
      super._replaceHTML(morphParts(this.parts, parts), content, options);
    }
  }
  return InPlaceApplication;
}

/** The base of every window that is not a document's sheet. */
export class EmbateWindow extends redrawsInPlace(ApplicationV2) {}

/** The second click of a double click, which must not act again. */
export function isRepeatClick(event: Event): boolean {
  return "detail" in event && Number(event.detail) > 1;
}

export type Action<App> = (this: App, event: PointerEvent, target: HTMLElement) => unknown;

/** For an `actions` table: the handler runs once for a double click. */
export function singleClick<App>(handler: Action<App>): (this: App, event: PointerEvent, target: HTMLElement) => void {
  return function (event, target) {
    if (!isRepeatClick(event)) void handler.call(this, event, target);
  };
}
