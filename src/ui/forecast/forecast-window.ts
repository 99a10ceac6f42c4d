import { FORECAST_DEFAULTS, type Forecast } from "../../rules/forecast/forecast.ts";
import { isTag } from "../dom.ts";
import { openSaved, saveLineUp } from "../encounters/save.ts";
import { compareNames, formatChance, t } from "../i18n.ts";
import type { FollowsFight } from "../live.ts";
import { resetField } from "../morph.ts";
import { amountIn, settleAmount } from "../typed-number.ts";
import { EmbateWindow, singleClick, templatePath } from "../window.ts";
import { chartsOf } from "./charts.ts";
import { readEncounter, type Encounter } from "./encounter.ts";
import { runForecast, type ForecastProblem } from "./run-forecast.ts";

type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;

/** The forecast itself says which limit a number breaks. */
const ANY_COUNT = { min: 0, max: Infinity };
const ARROW_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

interface SideView {
  label: string;
  troops: Pick<Encounter["troops"][number], "id" | "name" | "img" | "isNpc" | "count">[];
}

/** Enough to tell that a fight has gone on, and quick to read. */
function stateOf(combat: Encounter["combat"]): string {
  const fighters = combat?.turns.map(({ id, actor, isDefeated }) => [id, actor?.system.hp?.value, isDefeated]);
  return JSON.stringify([combat?.round, combat?.turn, fighters]);
}

export class ForecastWindow extends EmbateWindow implements FollowsFight {
  static override DEFAULT_OPTIONS = {
    classes: ["embate-forecast"],
    window: { title: "EMBATE.Forecast.title", icon: "fa-solid fa-chart-column", resizable: true },
    position: { width: 680, height: 600 },
    actions: { toggleRun: singleClick(ForecastWindow.#onToggleRun), save: singleClick(ForecastWindow.#onSave) },
  };

  static override PARTS = {
    setup: { template: templatePath("forecast/setup") },
    results: { template: templatePath("forecast/results") },
    tactics: { template: templatePath("forecast/tactics") },
  };

  #source = (): Encounter => readEncounter({ actors: [] });
  #encounter = this.#source();
  #state = "";
  /** What the narrator has typed: counts by troop, `seed` and `fights`. */
  #numbers: Record<string, number> = {};
  #outcome: Forecast | ForecastProblem | null = null;
  #run: AbortController | null = null;

  /** Reads the world afresh. Numbers that were typed for the same source stay. */
  async show(source: () => Encounter): Promise<void> {
    this.#stop();
    // A fight that has ended cannot be read again.
    if (source !== this.#source || !this.#hasEnded()) {
      this.#encounter = source();
      this.#state = stateOf(this.#encounter.combat);
    }
    const kept = source === this.#source ? ["seed", "fights", ...this.#encounter.troops.map(({ id }) => id)] : [];
    const typed = Object.entries(this.#numbers).filter(([, value]) => !Number.isNaN(value));
    this.#numbers = Object.fromEntries(typed.filter(([field]) => kept.includes(field)));
    if (!kept.length) this.#outcome = null;
    this.#source = source;
    await this.render({ force: true });
    // A redraw leaves in a field what was entered, though it may have been dropped here.
    for (const field of this.element?.querySelectorAll("input") ?? []) resetField(field);
    void this.#forecast();
  }

  onFightChange(): void {
    if (this.#encounter.combat) void this.render({ parts: ["tactics"] });
  }

  #hasEnded(): boolean {
    const { combat } = this.#encounter;
    return Boolean(combat && !game.combats.has(combat.id ?? ""));
  }

  #outdatedNote(): string | false {
    if (this.#hasEnded()) return t("EMBATE.Forecast.ended");
    const hasGoneOn = this.#state !== stateOf(this.#encounter.combat);
    return hasGoneOn && t("EMBATE.Forecast.outdated", { name: t("EMBATE.Forecast.again") });
  }

  protected override async _prepareContext(): Promise<RenderContext> {
    const { rules, isRunning, isFromMap, isRested }: Encounter = this.#encounter;
    const outcome = this.#outcome;
    const context = {
      sides: (["party", "enemy"] as const).map((side) => this.#describeSide(side)),
      ...FORECAST_DEFAULTS,
      ...this.#numbers,
      charts: outcome && "win" in outcome && outcome.fights > 0 && chartsOf(outcome),
      problem: outcome && "message" in outcome && outcome.message,
      outdated: this.#outdatedNote(),
      isRunning,
      isFromMap,
      isRested,
      zones: rules.zones,
      points: rules.budget === "actionPoints",
    };
    return context as RenderContext;
  }

  #describeSide(side: "party" | "enemy"): SideView {
    const troops = this.#encounter.troops
      .filter(({ members }) => members[0].side === side)
      .sort((a, b) => Number(a.isNpc) - Number(b.isNpc) || compareNames(a.name, b.name))
      .map(({ id, name, img, isNpc, count }) => ({ id, name, img, isNpc, count: this.#numbers[id] ?? count }));
    return { label: t(`EMBATE.Side.${side}`), troops };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      if (isTag(target, "input")) this.#read(target);
    });
    this.element.addEventListener("change", ({ target }) => {
      if (isTag(target, "input") && target.type === "text") settleAmount(target, ANY_COUNT);
    });
    this.element.addEventListener("keydown", (event) => this.#stepByArrow(event));
  }

  #read(input: HTMLInputElement): void {
    const typed = input.type === "checkbox" ? Number(input.checked) : amountIn(input, ANY_COUNT);
    this.#numbers[input.name] = typed ?? NaN;
    void this.#forecast();
  }

  #stepByArrow(event: KeyboardEvent): void {
    const { key, target } = event;
    const step = ARROW_STEPS[key];
    if (!step || !isTag(target, "input") || target.type !== "text") return;
    event.preventDefault();
    target.value = target.defaultValue = String(Math.max(0, (amountIn(target, ANY_COUNT) ?? 0) + step));
    this.#read(target);
  }

  protected override _onClose(options: foundry.applications.api.ApplicationV2.RenderOptions): void {
    super._onClose(options);
    this.#stop();
  }

  static #onToggleRun(this: ForecastWindow): void {
    if (this.#run) this.#run.abort();
    else void this.show(this.#source);
  }

  static async #onSave(this: ForecastWindow): Promise<void> {
    const { seed: _seed, fights: _fights, ...counts } = this.#numbers;
    await openSaved(saveLineUp(this.#encounter, { counts }));
  }

  /** Drops the run in progress, whose result nobody wants any more. */
  #stop(): void {
    this.#run?.abort();
    this.#run = null;
  }

  /** Redraws only the results, so that the field being typed in is never touched. */
  async #forecast(): Promise<void> {
    this.#stop();
    // Not `rendered`, which is also false while the results are being redrawn.
    if (!this.element) return;
    const run = (this.#run = new AbortController());
    const { seed, fights, ...counts } = this.#numbers;
    const progress = this.element.querySelector("progress");
    const onProgress = (played: number, all: number): void => progress?.setAttribute("value", String(played / all));
    onProgress(0, 1);
    this.#showStatus(t("EMBATE.Forecast.running"));
    const outcome = await runForecast(this.#encounter, { seed, fights, counts, signal: run.signal, onProgress });
    if (this.#run !== run) return;
    this.#outcome = outcome;
    await this.render({ parts: ["results"] });
    if (this.#run !== run) return;
    this.#run = null;
    if ("message" in outcome) this.#showStatus("", outcome.field);
    else if (run.signal.aborted) this.#showStatus(t("EMBATE.Forecast.stopped"));
    else this.#showStatus(t("EMBATE.Forecast.done", { chance: formatChance(outcome.win.chance) }));
  }

  #showStatus(text: string, badField?: string): void {
    const write = (selector: string, words: string): void =>
      this.element.querySelector(selector)?.replaceChildren(words);
    write("[role=status]", text);
    write("[data-action=toggleRun]", t(this.#run ? "EMBATE.Term.cancel" : "EMBATE.Forecast.again"));
    this.element.classList.toggle("running", Boolean(this.#run));
    for (const input of this.element.querySelectorAll("input"))
      input.setAttribute("aria-invalid", String(input.name === badField));
  }
}
