import { worldRules } from "../../data/settings.ts";
import { clamp } from "../../rules/core/vocabulary.ts";
import { checkEntry } from "../../text/statblock/check.ts";
import { decode, ENCODINGS } from "../../text/statblock/decode.ts";
import type { Problem } from "../../text/statblock/problem.ts";
import { proposeStatblocks } from "../../text/statblock/read.ts";
import { plural, t } from "../i18n.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { notify } from "../notices.ts";
import { EmbateWindow, templatePath } from "../window.ts";
import { catalogFor } from "./catalog.ts";
import { bytesOf, createActors, describeImportProblem } from "./import-statblocks.ts";
import { correct, rowView, type RowView } from "./preview.ts";
import { isReady, needsLook, RowList } from "./rows.ts";

const ID = "embate-import";
const PAUSE_MS = 200;
const PAGE = 20;

interface Context {
  encodings: string[];
  problem: string | undefined;
  rows: RowView[];
  pages: string | false;
  assumesHp: boolean;
  unready: string | false;
  create: string | false;
}

class ImportWindow extends EmbateWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: ID,
    tag: "form",
    classes: ["embate-import"],
    window: { title: "EMBATE.Narrator.Title.import", icon: "fa-solid fa-file-import", resizable: true },
    position: { width: 640, height: 680 },
    actions: {
      pick: ImportWindow.#onPick,
      showLine: ImportWindow.#onShowLine,
      turnPage: ImportWindow.#onTurnPage,
      showUnready: ImportWindow.#onShowUnready,
      create: ImportWindow.#onCreate,
    },
    // Enter in a field must not create anything half corrected.
    form: { handler: async () => {} },
  };

  /** Only the preview is ever redrawn, so the text and its caret stay as they are. */
  static override PARTS = {
    source: { template: templatePath("import/source") },
    preview: { template: templatePath("import/preview") },
  };

  /** A file's bytes stand until its text is edited: as UTF-8, the text could be past the limit that the file keeps to. */
  #source: string | Uint8Array = "";
  #encoding = "";
  #type: "npc" | "character" = "npc";
  #lines: string[] = [];
  readonly #list = new RowList();
  #problem: Problem | undefined;
  #page = 0;
  #isStale = false;
  #isNewText = false;
  #isBusy = false;
  #pause: ReturnType<typeof setTimeout> | undefined;

  get #textarea(): HTMLTextAreaElement | null {
    return this.element.querySelector("[name=text]");
  }

  #read(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    this.#lines = this.#textarea?.value.split("\n") ?? [];
    const proposal = proposeStatblocks(this.#source, this.#encoding);
    this.#problem = proposal.ok || !this.#source.length ? undefined : proposal.problem;
    this.#list.replace(proposal.ok ? proposal.entries : [], this.#isNewText);
    this.#isNewText = false;
  }

  protected override async _prepareContext(): Promise<Context> {
    this.#read();
    const pages = Math.ceil(this.#list.rows.length / PAGE);
    this.#page = clamp(this.#page, 0, pages - 1);
    const shown = this.#list.rows.slice(this.#page * PAGE, (this.#page + 1) * PAGE);
    const catalog = await catalogFor(shown.flatMap(({ entry }) => entry.items));
    const startingHp = worldRules()[this.#type === "npc" ? "npcHp" : "characterHp"];
    const [ready, unready] = [this.#list.rows.filter(isReady).length, this.#list.rows.filter(needsLook).length];
    return {
      encodings: ENCODINGS,
      problem: this.#problem && describeImportProblem(this.#problem),
      rows: shown.map((row) => rowView(row, this.#lines, catalog, startingHp)),
      pages: pages > 1 && `${this.#page + 1} / ${pages}`,
      assumesHp: shown.some(({ entry }) => !entry.values.hp?.text),
      unready: unready > 0 && t("EMBATE.Import.unready", { count: unready }),
      create: ready > 0 && plural("EMBATE.Import.create", ready),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      const input = target as HTMLInputElement;
      const [field, ...path] = input.name.split(".");
      const row = this.#list.rows.find(({ key }) => String(key) === field);
      if (field === "file") return void this.#load(input);
      if (row) correct(row, path, input);
      if (field === "type") this.#type = input.value === "npc" ? "npc" : "character";
      if (field === "encoding") this.#encoding = input.value;
      if (field === "text" || field === "encoding") this.#take(field === "text" ? input.value : this.#source);
      this.#preview();
    });
  }

  #preview(): void {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => void this.#redraw(), PAUSE_MS);
  }

  async #redraw(): Promise<void> {
    await this.render({ parts: ["preview"] });
  }

  #take(source: string | Uint8Array): void {
    const textarea = this.#textarea;
    if (textarea && typeof source !== "string") textarea.value = decode(source, this.#encoding) ?? "";
    this.#isNewText ||= source !== this.#source;
    [this.#source, this.#isStale] = [source, true];
  }

  async #load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    // So that the same file can be picked again once it is mended.
    input.value = "";
    const bytes = file && (await bytesOf(file));
    if (!bytes) return;
    if (decode(bytes, this.#encoding) === undefined) return notify("warn", t("EMBATE.Statblock.Problem.notText"));
    this.#take(bytes);
    this.#preview();
  }

  static #onPick(this: ImportWindow): void {
    this.element.querySelector<HTMLInputElement>("[name=file]")?.click();
  }

  static #onShowLine(this: ImportWindow, _event: Event, { dataset }: HTMLElement): void {
    const [textarea, lines] = [this.#textarea, this.#lines];
    if (!textarea) return;
    const index = Number(dataset.line) - 1;
    const start = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0);
    textarea.focus();
    textarea.setSelectionRange(start, start + (lines[index]?.length ?? 0));
    textarea.scrollTop = (textarea.scrollHeight * (index - 1)) / lines.length;
  }

  static async #onTurnPage(this: ImportWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    this.#page += Number(dataset.by);
    await this.#redraw();
  }

  static async #onShowUnready(this: ImportWindow): Promise<void> {
    const index = this.#list.rows.findIndex(needsLook);
    this.#page = Math.floor(index / PAGE);
    await this.#redraw();
    const row = this.element.querySelector(`[data-key="${this.#list.rows[index]?.key}"]`);
    (row?.querySelector<HTMLElement>("[aria-invalid]") ?? row?.querySelector("input"))?.focus();
  }

  /** Those that are not ready stay in the window. */
  static async #onCreate(this: ImportWindow): Promise<void> {
    this.#read();
    const ready = new Set(this.#list.rows.filter(isReady));
    if (this.#isBusy || ready.size === 0 || !mayNarrate()) return;
    this.#isBusy = true;
    try {
      const statblocks = [...ready].map(({ entry }) => checkEntry(entry).statblock);
      if ((await createActors(statblocks, this.#type)).length === 0) return;
      this.#list.remove(ready);
      clearTimeout(this.#pause);
      await (this.#list.rows.some(({ skipped }) => !skipped) ? ImportWindow.#onShowUnready.call(this) : this.close());
    } finally {
      this.#isBusy = false;
    }
  }
}

export async function openImport(): Promise<void> {
  const open = foundry.applications.instances.get(ID);
  if (open) await open.render({ force: true });
  else if (mayNarrate()) await new ImportWindow().render({ force: true });
}
