import { readStatblocks } from "../../text/statblock/read.ts";
import { worldRules } from "../../data/settings.ts";
import { ATTRIBUTES } from "../../rules/core/vocabulary.ts";
import { decode } from "../../text/statblock/decode.ts";
import { plural, t } from "../i18n.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { notify } from "../notices.ts";
import { EmbateWindow, templatePath } from "../window.ts";
import { bytesOf, describeImportProblem, importStatblocks } from "./import-statblocks.ts";

const ID = "embate-import";
const PAUSE_MS = 200;

/** Empty until there is a text. Then either its `problem`, or its `rows`. */
interface Preview {
  problem?: string;
  line?: number | false;
  attributes?: { letter: string; name: string }[];
  rows?: { name: string; values: number[]; hp: string }[];
  assumesHp?: boolean;
  create?: string;
}

class ImportWindow extends EmbateWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: ID,
    tag: "form",
    classes: ["embate-import"],
    window: { title: "EMBATE.Narrator.Title.import", icon: "fa-solid fa-file-import", resizable: true },
    position: { width: 560, height: 600 },
    form: { handler: ImportWindow.#onSubmit },
    actions: { pick: ImportWindow.#onPick, showLine: ImportWindow.#onShowLine },
  };

  /** Only the preview is ever redrawn, so the text and its caret stay as they are. */
  static override PARTS = {
    source: { template: templatePath("import/source") },
    preview: { template: templatePath("import/preview") },
  };

  /** A file's bytes stand until its text is edited: as UTF-8, the text could be past the limit that the file keeps to. */
  #source: string | Uint8Array = "";
  #type = "npc";
  #isBusy = false;
  #pause: ReturnType<typeof setTimeout> | undefined;

  get #textarea(): HTMLTextAreaElement | null {
    return this.element.querySelector("textarea");
  }

  protected override async _prepareContext(): Promise<Preview> {
    if (!this.#source.length) return {};
    const reading = readStatblocks(this.#source);
    if (!reading.ok) {
      const { code, line } = reading.problem;
      const hasLine = code !== "nothing" && code !== "tooLarge";
      return { problem: describeImportProblem(reading.problem), line: hasLine && line };
    }
    const { statblocks } = reading;
    const startingHp = worldRules()[this.#type === "npc" ? "npcHp" : "characterHp"];
    return {
      attributes: ATTRIBUTES.map((key) => ({ letter: key.toUpperCase(), name: t(`EMBATE.Attribute.${key}`) })),
      rows: statblocks.map(({ name, attributes, hp }) => ({
        name,
        values: ATTRIBUTES.map((key) => attributes[key]),
        hp: hp ? [...new Set([hp.value, hp.max])].join("/") : `${startingHp}*`,
      })),
      assumesHp: statblocks.some(({ hp }) => !hp),
      create: plural("EMBATE.Import.create", statblocks.length),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      const input = target as HTMLInputElement;
      if (input.name === "file") return void this.#load(input);
      if (input.name === "type") this.#type = input.value;
      else this.#source = input.value;
      this.#preview();
    });
  }

  #preview(): void {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => void this.render({ parts: ["preview"] }), PAUSE_MS);
  }

  async #load(input: HTMLInputElement): Promise<void> {
    const [file, textarea] = [input.files?.[0], this.#textarea];
    // So that the same file can be picked again once it is mended.
    input.value = "";
    const bytes = file && (await bytesOf(file));
    if (!bytes || !textarea) return;
    const text = decode(bytes);
    if (text === undefined) return notify("warn", t("EMBATE.Statblock.Problem.notText"));
    textarea.value = text;
    this.#source = bytes;
    this.#preview();
  }

  static #onPick(this: ImportWindow): void {
    this.element.querySelector<HTMLInputElement>("[name=file]")?.click();
  }

  static #onShowLine(this: ImportWindow, _event: Event, { dataset }: HTMLElement): void {
    const textarea = this.#textarea;
    if (!textarea) return;
    const lines = textarea.value.split("\n");
    const index = Number(dataset.line) - 1;
    const start = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0);
    textarea.focus();
    textarea.setSelectionRange(start, start + (lines[index]?.length ?? 0));
    textarea.scrollTop = (textarea.scrollHeight * (index - 1)) / lines.length;
  }

  static async #onSubmit(this: ImportWindow): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      if ((await importStatblocks(this.#source, { type: this.#type })).length) await this.close();
    } finally {
      this.#isBusy = false;
    }
  }
}

export async function openImport(): Promise<void> {
  const open = foundry.applications.instances.get(ID);
  if (open) open.bringToFront();
  else if (mayNarrate()) await new ImportWindow().render({ force: true });
}
