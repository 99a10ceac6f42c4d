import { isOneOf } from "../../rules/core/vocabulary.ts";
import { extensionOf, LOG_FORMATS } from "../../text/fight-log.ts";
import { t } from "../i18n.ts";
import type { FollowsFight } from "../live.ts";
import { notify } from "../notices.ts";
import { EmbateWindow, templatePath } from "../window.ts";
import { fightLog, readableCards, type LogOptions } from "./read-log.ts";

const ID = "embate-log";

/** Each fight in the chat, named by when it began. */
function fightChoices(): Map<string, string> {
  const fights = new Map<string, string>();
  for (const { combat, steps } of readableCards()) {
    if (fights.has(combat)) continue;
    const time = new Date(steps[0]?.serial ?? 0).toLocaleString(game.i18n.lang, {
      dateStyle: "short",
      timeStyle: "short",
    });
    fights.set(combat, combat ? t("EMBATE.Log.fight", { time }) : t("EMBATE.Log.outside"));
  }
  return fights;
}

class LogWindow extends EmbateWindow implements FollowsFight {
  static override DEFAULT_OPTIONS = {
    id: ID,
    tag: "form",
    classes: ["embate-log"],
    window: { title: "EMBATE.Log.title", icon: "fa-solid fa-scroll", resizable: true },
    position: { width: 560, height: 560 },
    form: { handler: LogWindow.#onChange, submitOnChange: true },
    actions: { copy: LogWindow.#onCopy, save: LogWindow.#onSave },
  };

  static override PARTS = { body: { template: templatePath("log/log"), scrollable: ["textarea"] } };

  choice: LogOptions = { combat: "", format: "text", rolls: false };
  #shown = "";

  protected override async _prepareContext(): Promise<{ log: string }> {
    const { combat, format, rolls } = this.choice;
    const fights = fightChoices();
    if (!fights.has(combat)) fights.set(combat, t(combat ? "EMBATE.Log.thisFight" : "EMBATE.Log.outside"));
    const formats = LOG_FORMATS.map((value) => ({
      value,
      label: t(`EMBATE.LogFormat.${value}`),
      selected: value === format,
    }));
    this.#shown = fightLog(this.choice);
    const context = {
      log: this.#shown,
      rolls,
      formats,
      fights: [...fights].map(([value, label]) => ({ value, label, selected: value === combat })),
    };
    return context;
  }

  onFightChange(): void {
    if (fightLog(this.choice) !== this.#shown) void this.render();
  }

  static async #onChange(this: LogWindow, _event: Event, form: HTMLFormElement): Promise<void> {
    const data = new FormData(form);
    const [combat, format] = [data.get("combat"), data.get("format")];
    if (typeof combat === "string" && isOneOf(LOG_FORMATS, format))
      this.choice = { combat, format, rolls: data.has("rolls") };
    await this.render();
  }

  static async #onCopy(this: LogWindow): Promise<void> {
    await game.clipboard.copyPlainText(this.#shown);
    notify("info", t("EMBATE.Log.copied"));
  }

  static #onSave(this: LogWindow): void {
    foundry.utils.saveDataToFile(
      this.#shown,
      "text/plain;charset=utf-8",
      `embate-log.${extensionOf(this.choice.format)}`,
    );
  }
}

/** With no combat, the latest one in the chat. */
export function latestFight(): string {
  return readableCards().findLast(({ combat }) => combat)?.combat ?? "";
}

export async function openFightLog(combat?: Combat.Implementation | null): Promise<void> {
  const open = foundry.applications.instances.get(ID);
  const window = open instanceof LogWindow ? open : new LogWindow();
  window.choice.combat = combat?.id ?? latestFight();
  await window.render({ force: true });
}
