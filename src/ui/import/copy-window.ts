import { isOneOf } from "../../rules/core/vocabulary.ts";
import { LOG_FORMATS, type LogFormat } from "../../text/fight-log.ts";
import { writeSheet } from "../../text/statblock/write.ts";
import { t } from "../i18n.ts";
import { isInWorld, type FollowsFight } from "../live.ts";
import { notify } from "../notices.ts";
import { EmbateWindow, templatePath } from "../window.ts";
import { sheetText } from "./sheet-text.ts";

const ID = "embate-copy-sheet";

/** A sheet as text for a forum. Blank for a user who may not read it. */
export function exportSheet(actor: Actor.Implementation, format: LogFormat, withCode = true): string {
  return actor.testUserPermission(game.user, "OBSERVER") ? writeSheet(sheetText(actor), format, withCode) : "";
}

class CopyWindow extends EmbateWindow implements FollowsFight {
  static override DEFAULT_OPTIONS = {
    id: ID,
    tag: "form",
    classes: ["embate-copy"],
    window: { title: "EMBATE.Copy.title", icon: "fa-solid fa-copy", resizable: true },
    position: { width: 520, height: 520 },
    form: { handler: CopyWindow.#onChange, submitOnChange: true },
    actions: { copy: CopyWindow.#onCopy },
  };

  static override PARTS = { body: { template: templatePath("import/copy") } };

  actor: Actor.Implementation | undefined;
  #format: LogFormat = "text";
  #withCode = true;

  get #text(): string {
    return this.actor ? exportSheet(this.actor, this.#format, this.#withCode) : "";
  }

  protected override async _prepareContext(): Promise<{ text: string; withCode: boolean; formats: unknown[] }> {
    const formats = LOG_FORMATS.map((value) => ({
      value,
      label: t(`EMBATE.LogFormat.${value}`),
      selected: value === this.#format,
    }));
    return { text: this.#text, withCode: this.#withCode, formats };
  }

  /** It closes once its actor is gone, or its user may no longer read it. */
  onFightChange(): void {
    const { actor } = this;
    const exists = actor && (actor.pack || isInWorld(actor));
    void (exists && actor.testUserPermission(game.user, "OBSERVER") ? this.renderIfChanged() : this.close());
  }

  static async #onChange(this: CopyWindow, _event: Event, form: HTMLFormElement): Promise<void> {
    const data = new FormData(form);
    const format = data.get("format");
    if (isOneOf(LOG_FORMATS, format)) this.#format = format;
    this.#withCode = data.has("code");
    await this.render();
  }

  static async #onCopy(this: CopyWindow): Promise<void> {
    await game.clipboard.copyPlainText(this.#text);
    notify("info", t("EMBATE.Copy.copied"));
  }
}

export async function openCopy(actor: Actor.Implementation): Promise<void> {
  const open = foundry.applications.instances.get(ID);
  const window = open instanceof CopyWindow ? open : new CopyWindow();
  window.actor = actor;
  await window.render({ force: true });
}
