import { placeOf } from "../../data/encounter-data.ts";
import { closestTo, isTag } from "../dom.ts";
import { openLineUp } from "../forecast/open-forecast.ts";
import { t } from "../i18n.ts";
import { notify } from "../notices.ts";
import { ifEditable, liveSheet } from "../sheets/live-sheet.ts";
import { singleClick, templatePath } from "../window.ts";
import { difficultyViews, proposalView, type Proposal } from "./balance-view.ts";
import { balanceEncounter, entrantsOf, isDifficulty } from "./balance.ts";
import { characters, readCast, rowsOf, usualParty, type EncounterItem } from "./cast.ts";
import { addNpc, editRows, editsSaved, removeRow, saveRowField } from "./edits.ts";
import { startEncounter } from "./start.ts";
import { areaFields, npcChoices, placeOptions, rowView } from "./view.ts";

const { ItemSheetV2 } = foundry.applications.sheets;

type Sheet = foundry.applications.sheets.ItemSheetV2;

export class EncounterSheet extends liveSheet(ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["embate-encounter"],
    position: { width: 560 },
    actions: {
      addNpc: ifEditable(EncounterSheet.#onAdd),
      removeRow: ifEditable(singleClick(EncounterSheet.#onRemove)),
      start: singleClick(EncounterSheet.#onStart),
      forecast: singleClick(EncounterSheet.#onForecast),
      balance: singleClick(EncounterSheet.#onBalance),
      accept: singleClick(EncounterSheet.#onAccept),
      dismiss: singleClick(EncounterSheet.#onDismiss),
      putBack: singleClick(EncounterSheet.#onPutBack),
    },
  };

  static PARTS = {
    sheet: {
      template: templatePath("encounters/sheet"),
      templates: ["encounters/rows", "encounters/balance", "sheets/options", "sheets/text", "sheets/portrait"].map(
        templatePath,
      ),
    },
  };

  /** The characters whose box the narrator has ticked or cleared, by uuid. */
  readonly #ticked = new Map<string, boolean>();
  #isRested = true;
  /** Accepted numbers that a locked compendium cannot store. */
  #counts: number[] | undefined;
  #run: AbortController | null = null;
  #proposal: Proposal | null = null;
  #problem = "";
  /** The rows and the party that the search, its proposal and `#counts` were for. */
  #basis = { rows: "", party: "" };

  get #encounter(): EncounterItem {
    return this.item as EncounterItem;
  }

  get #party(): Actor.Implementation[] {
    const usual = usualParty();
    return characters().filter((actor) => this.#ticked.get(actor.uuid) ?? usual.includes(actor));
  }

  protected override async _prepareContext(
    ...args: Parameters<Sheet["_prepareContext"]>
  ): ReturnType<Sheet["_prepareContext"]> {
    this.#dropWhatIsOutdated();
    const { name, img, system } = this.#encounter;
    const partyPlace = placeOf({ side: "party", place: system.partyPlace });
    const counted = rowsOf(this.#encounter).map((row, index) => ({
      ...row,
      count: this.#counts?.[index] ?? row.count,
    }));
    const rows = await Promise.all(counted.map((row) => rowView(row, partyPlace)));
    const party = this.#party;
    const view = {
      name,
      img,
      text: system.description,
      rows,
      choices: this.isEditable && npcChoices(),
      grouped: system.grouped,
      areas: areaFields(system.areaNames),
      partyPlaces: placeOptions(partyPlace),
      heroes: characters().map((actor) => ({ uuid: actor.uuid, name: actor.name, isChosen: party.includes(actor) })),
      isRested: this.#isRested,
      difficulties: difficultyViews(),
      isBalancing: Boolean(this.#run),
      proposal: this.#proposal && proposalView(this.#proposal, rows),
      problem: this.#problem,
      isUnsaved: Boolean(this.#counts),
    };
    return Object.assign(await super._prepareContext(...args), { view });
  }

  #dropWhatIsOutdated(): void {
    const { partyPlace, grouped } = this.#encounter.system;
    const rows = JSON.stringify([rowsOf(this.#encounter), partyPlace, grouped, this.isEditable]);
    const party = JSON.stringify([this.#party.map(({ id }) => id), this.#isRested]);
    if (rows !== this.#basis.rows) this.#counts = undefined;
    if (rows !== this.#basis.rows || party !== this.#basis.party) this.#stopBalancing();
    this.#basis = { rows, party };
  }

  #stopBalancing(): void {
    this.#run?.abort();
    this.#run = this.#proposal = null;
    this.#problem = "";
  }

  protected override _onChangeForm(...args: Parameters<Sheet["_onChangeForm"]>): void {
    const [, event] = args;
    const { target } = event;
    if (isTag(target, "input") && "viewing" in target.dataset) {
      if (target.name === "rested") this.#isRested = target.checked;
      else this.#ticked.set(target.value, target.checked);
      void this.render();
    } else if ((isTag(target, "input") || isTag(target, "select")) && closestTo(event, "[data-row]")) {
      if (this.isEditable) void saveRowField(this.#encounter, target);
    } else super._onChangeForm(...args);
  }

  /** Foundry's item sheet takes no drops on v13. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      // In the description, a drop makes a link.
      if (closestTo(event, "[contenteditable=true]")) return;
      const { uuid }: { uuid?: unknown } = Object(
        foundry.applications.ux.TextEditor.implementation.getDragEventData(event),
      );
      if (typeof uuid !== "string") return;
      event.preventDefault();
      if (this.isEditable) void addNpc(this.#encounter, uuid);
      else notify("warn", t("EMBATE.Encounter.locked"));
    });
  }

  protected override _onClose(...args: Parameters<Sheet["_onClose"]>): void {
    super._onClose(...args);
    this.#stopBalancing();
    this.#counts = undefined;
  }

  /** For a button that is about to go, since the focus would go with it. */
  #focus(selector: string): void {
    this.element.querySelector<HTMLElement>(selector)?.focus();
  }

  async #request(): Promise<{ party: Actor.Implementation[]; counts: number[] | undefined }> {
    await editsSaved(this.#encounter);
    this.#dropWhatIsOutdated();
    return { party: this.#party, counts: this.#counts };
  }

  static async #onAdd(this: EncounterSheet): Promise<void> {
    const uuid = this.element.querySelector<HTMLSelectElement>(".add select")?.value;
    if (uuid) await addNpc(this.#encounter, uuid);
  }

  static async #onRemove(this: EncounterSheet, _event: Event, button: HTMLElement): Promise<void> {
    this.#focus(".add select");
    await removeRow(this.#encounter, button);
  }

  static async #onStart(this: EncounterSheet, _event: Event, button: HTMLElement): Promise<void> {
    const combat = await startEncounter(this.#encounter, { ...(await this.#request()), on: button.dataset.on });
    if (!combat) return;
    ui.combat?.activate();
    await this.close();
  }

  static async #onForecast(this: EncounterSheet): Promise<void> {
    const cast = await readCast(this.#encounter, await this.#request());
    if ("message" in cast) notify("warn", cast.message);
    else await openLineUp(entrantsOf(cast, this.#isRested));
  }

  static async #onBalance(this: EncounterSheet, _event: Event, button: HTMLElement): Promise<void> {
    const { difficulty } = button.dataset;
    if (!isDifficulty(difficulty)) return;
    const request = await this.#request();
    this.#stopBalancing();
    const run = (this.#run = new AbortController());
    await this.render();
    const outcome = await balanceEncounter(this.#encounter, {
      ...request,
      difficulty,
      rested: this.#isRested,
      signal: run.signal,
      onProgress: (share) => this.element?.querySelector("progress")?.setAttribute("value", String(share)),
    });
    if (this.#run !== run) return;
    this.#run = null;
    if ("message" in outcome) this.#problem = outcome.message;
    else this.#proposal = { ...outcome, difficulty };
    if (this.element.querySelector("[data-action=dismiss]:focus")) button.focus();
    await this.render();
  }

  static async #onAccept(this: EncounterSheet): Promise<void> {
    const counts = this.#proposal?.counts;
    if (!counts) return;
    this.#focus("[data-action=start]");
    this.#stopBalancing();
    if (this.isEditable)
      await editRows(this.#encounter, (rows) => rows.forEach((row, index) => (row.count = counts[index] ?? row.count)));
    else this.#counts = counts;
    await this.render();
  }

  static async #onDismiss(this: EncounterSheet): Promise<void> {
    this.#focus("[data-action=balance]");
    this.#stopBalancing();
    await this.render();
  }

  static async #onPutBack(this: EncounterSheet): Promise<void> {
    this.#focus("[data-action=balance]");
    this.#stopBalancing();
    this.#counts = undefined;
    await this.render();
  }
}
