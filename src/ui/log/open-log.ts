import { isOneOf } from "../../rules/core/vocabulary.ts";
import { extensionOf, LOG_FORMATS } from "../../text/fight-log.ts";
import { t } from "../i18n.ts";
import type { FollowsFight } from "../live.ts";
import { notify } from "../notices.ts";
import { EmbateWindow, templatePath } from "../window.ts";
import { fightLog, readableCards, roundName, roundsIn, type Log, type LogOptions } from "./read-log.ts";

const ID = "embate-log";
/** In place of a combat's id, in the record of copies. */
const OUTSIDE = "outside";

/** `part` is `all`, `since`, or a round's number. */
type Choice = Omit<LogOptions, "round" | "since"> & { part: string };
type Option = { value: string; label: string; selected: boolean };
type LogView = Record<"log" | "empty", string> &
  Record<"rolls" | "full" | "isGM", boolean> &
  Record<"formats" | "fights" | "parts", Option[]>;

function optionsOf(choices: [value: string, label: string][], chosen: string): Option[] {
  return choices.map(([value, label]) => ({ value, label, selected: value === chosen }));
}

/** The serial of the latest thing that this user has copied or saved of a fight. */
export function lastCopy(combat: string): number | undefined {
  return game.user.getFlag("embate", "logCopied")?.[combat || OUTSIDE];
}

function partChoices(combat: string): [value: string, label: string][] {
  const rounds = combat ? roundsIn(combat) : [];
  return [
    ["all", t("EMBATE.Log.whole")],
    ["since", t("EMBATE.Log.since")],
    ...rounds.map((round): [string, string] => [String(round), roundName(combat, round)]),
  ];
}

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

  choice: Choice = { combat: "", format: "text", rolls: false, full: false, part: "all" };
  #shown: Log = { text: "", serial: 0 };

  #read(): Log {
    const { part, ...options } = this.choice;
    if (part === "since") return fightLog({ ...options, since: lastCopy(options.combat) ?? 0 });
    return fightLog({ ...options, round: part === "all" ? undefined : Number(part) });
  }

  protected override async _prepareContext(): Promise<LogView> {
    const { combat, format, rolls, full, part } = this.choice;
    const fights = fightChoices();
    if (!fights.has(combat)) fights.set(combat, t(combat ? "EMBATE.Log.thisFight" : "EMBATE.Log.outside"));
    const formats = LOG_FORMATS.map((value): [string, string] => [value, t(`EMBATE.LogFormat.${value}`)]);
    this.#shown = this.#read();
    return {
      log: this.#shown.text,
      empty: t(part === "since" ? "EMBATE.Log.nothingNew" : "EMBATE.Log.empty"),
      rolls,
      full,
      isGM: game.user.isGM,
      formats: optionsOf(formats, format),
      fights: optionsOf([...fights], combat),
      parts: optionsOf(partChoices(combat), part),
    };
  }

  onFightChange(): void {
    void this.renderIfChanged();
  }

  static async #onChange(this: LogWindow, _event: Event, form: HTMLFormElement): Promise<void> {
    const data = new FormData(form);
    const [combat, format, part] = [data.get("combat"), data.get("format"), data.get("part")];
    if (typeof combat !== "string" || typeof part !== "string" || !isOneOf(LOG_FORMATS, format)) return;
    const isOtherFight = combat !== this.choice.combat;
    this.choice = {
      combat,
      format,
      rolls: data.has("rolls"),
      full: data.has("full"),
      part: isOtherFight ? "all" : part,
    };
    await this.render();
  }

  async #noteCopy({ serial }: Log): Promise<void> {
    const { combat } = this.choice;
    if (serial > (lastCopy(combat) ?? 0))
      await game.user.setFlag("embate", "logCopied", { [combat || OUTSIDE]: serial });
    await this.render();
  }

  static async #onCopy(this: LogWindow): Promise<void> {
    const log = this.#shown;
    await game.clipboard.copyPlainText(log.text);
    notify("info", t("EMBATE.Log.copied"));
    await this.#noteCopy(log);
  }

  static async #onSave(this: LogWindow): Promise<void> {
    const name = `embate-log.${extensionOf(this.choice.format)}`;
    foundry.utils.saveDataToFile(this.#shown.text, "text/plain;charset=utf-8", name);
    await this.#noteCopy(this.#shown);
  }
}

/** With no combat, the latest one in the chat. */
export function latestFight(): string {
  return readableCards().findLast(({ combat }) => combat)?.combat ?? "";
}

export async function openFightLog(combat?: Combat.Implementation | null): Promise<void> {
  const open = foundry.applications.instances.get(ID);
  const window = open instanceof LogWindow ? open : new LogWindow();
  const id = combat?.id ?? latestFight();
  // Whoever posts round by round goes on where she stopped.
  window.choice = { ...window.choice, combat: id, part: lastCopy(id) === undefined ? "all" : "since" };
  await window.render({ force: true });
}
