import { cardOf } from "../../data/card-data.ts";
import { isOneOf } from "../../rules/core/vocabulary.ts";
import { extensionOf, LOG_FORMATS } from "../../text/fight-log.ts";
import { findLatestCard, refereedCard } from "../../world/card-index.ts";
import { openArchive } from "../archive/archive-window.ts";
import { archivedFights, sourcesOf } from "../archive/read-archive.ts";
import { t } from "../i18n.ts";
import type { FollowsFight } from "../live.ts";
import { notify } from "../notices.ts";
import { EmbateWindow, templatePath } from "../window.ts";
import { fightLog, roundName, roundsIn, type Log, type LogOptions } from "./read-log.ts";
import { fightName, isReadable, serialOf, type Sources } from "./sources.ts";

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

/** A copy with the secrets is the narrator's own, and the players have still to read all that it holds. */
function recordOf(combat: string, full: boolean): string {
  return (combat || OUTSIDE) + (full && game.user.isGM ? "-full" : "");
}

/** The serial of the latest thing that this user has copied or saved of a fight. */
export function lastCopy(combat: string, full: boolean): number | undefined {
  return game.user.getFlag("embate", "logCopied")?.[recordOf(combat, full)];
}

function partChoices(combat: string, sources: Sources): [value: string, label: string][] {
  const rounds = combat ? roundsIn(sources) : [];
  return [
    ["all", t("EMBATE.Log.whole")],
    ["since", t("EMBATE.Log.since")],
    ...rounds.map((round): [string, string] => [String(round), roundName(combat, round)]),
  ];
}

/** When each fight in the chat or in the journal began, oldest first. */
function fightsOnRecord(): Map<string, number> {
  const fights = archivedFights();
  for (const message of game.messages) {
    const card = cardOf(message);
    if (!card?.isRefereed || !isReadable(card)) continue;
    fights.set(card.combat, Math.min(serialOf(message), fights.get(card.combat) ?? Infinity));
  }
  return new Map([...fights].sort(([, a], [, b]) => a - b));
}

function fightChoices(): Map<string, string> {
  return new Map(
    [...fightsOnRecord()].map(([combat, began]) => [combat, combat ? fightName(began) : t("EMBATE.Log.outside")]),
  );
}

class LogWindow extends EmbateWindow implements FollowsFight {
  static override DEFAULT_OPTIONS = {
    id: ID,
    tag: "form",
    classes: ["embate-log"],
    window: { title: "EMBATE.Log.title", icon: "fa-solid fa-scroll", resizable: true },
    position: { width: 560, height: 560 },
    form: { handler: LogWindow.#onChange, submitOnChange: true },
    actions: { copy: LogWindow.#onCopy, save: LogWindow.#onSave, archive: () => void openArchive() },
  };

  static override PARTS = { body: { template: templatePath("log/log"), scrollable: ["textarea"] } };

  choice: Choice = { combat: "", format: "text", rolls: false, full: false, part: "all" };
  #shown: Log = { text: "", serial: 0 };

  #read({ part, ...options }: Choice, sources: Sources): Log {
    if (part === "since") return fightLog({ ...options, since: lastCopy(options.combat, options.full) ?? 0 }, sources);
    return fightLog({ ...options, round: part === "all" ? undefined : Number(part) }, sources);
  }

  protected override async _prepareContext(): Promise<LogView> {
    const { choice } = this;
    const { combat, format, rolls, full, part } = choice;
    const sources = await sourcesOf(combat);
    // An archive takes a moment to unpack, and she may have chosen again.
    if (choice !== this.choice) return this._prepareContext();
    const fights = fightChoices();
    if (!fights.has(combat)) fights.set(combat, t(combat ? "EMBATE.Log.thisFight" : "EMBATE.Log.outside"));
    const formats = LOG_FORMATS.map((value): [string, string] => [value, t(`EMBATE.LogFormat.${value}`)]);
    this.#shown = this.#read(choice, sources);
    return {
      log: this.#shown.text,
      empty: t(part === "since" ? "EMBATE.Log.nothingNew" : "EMBATE.Log.empty"),
      rolls,
      full,
      isGM: game.user.isGM,
      formats: optionsOf(formats, format),
      fights: optionsOf([...fights], combat),
      parts: optionsOf(partChoices(combat, sources), part),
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
    const { combat, full } = this.choice;
    if (serial > (lastCopy(combat, full) ?? 0))
      await game.user.setFlag("embate", "logCopied", { [recordOf(combat, full)]: serial });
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

/** The fight of the latest card, unless an archived one began after that. */
export function latestFight(): string {
  const latest = refereedCard(findLatestCard((card) => Boolean(card.combat) && isReadable(card)) ?? "");
  const fights = [...archivedFights(), ...(latest ? [[latest.combat, serialOf(latest.parent)] as const] : [])];
  return fights.sort(([, a], [, b]) => b - a)[0]?.[0] ?? "";
}

export async function openFightLog(combat?: { id: string | null } | null, isWhole = false): Promise<void> {
  const open = foundry.applications.instances.get(ID);
  const window = open instanceof LogWindow ? open : new LogWindow();
  const id = combat?.id ?? latestFight();
  // Whoever posts round by round goes on where she stopped.
  const part = isWhole || lastCopy(id, window.choice.full) === undefined ? "all" : "since";
  window.choice = { ...window.choice, combat: id, part };
  await window.render({ force: true });
}
