// The one window in which the narrator chooses actors, whatever for.
import { fold } from "../../rules/core/attribute-names.ts";
import { isTag } from "../dom.ts";
import { compareNames, t } from "../i18n.ts";
import { EmbateWindow, templatePath } from "../window.ts";
import { mayNarrate } from "./checks.ts";
import { COUNT_LIMITS, type Entrant } from "./copies.ts";
import { amountIn, describeLimits, settleAmount } from "../typed-number.ts";

interface Choice {
  entrants: Entrant[];
  /** What is typed or chosen in one of the task's own fields. */
  field: (name: string) => string;
  /** The button that was pressed. Blank for Enter in a field, if the task has several. */
  verb: string;
}

interface TaskFields {
  mayHide?: boolean;
  mayGroup?: boolean;
  sides?: Record<"value" | "label", string>[];
  places?: Record<"value" | "label", string>[];
  hasAmount?: boolean;
  hasExperience?: boolean;
  damageTypes?: Record<"value" | "label", string>[];
  conditions?: Record<"value" | "label", string>[];
  tests?: Record<"value" | "label" | "group", string>[];
}

interface Row {
  name: string;
  where: string;
  img: string | null;
  hp: { value: number; max: number };
  /** What a search looks in. */
  words: string;
  countLabel: string | false | undefined;
  isChosen: boolean;
}

interface PickerContext extends TaskFields {
  rows: Row[];
  verbs: { verb: string; label: string; isPrimary: boolean }[];
  hint: string;
}

export interface Task {
  icon: string;
  /** Its submit buttons. */
  verbs: string[];
  candidates(): Actor.Implementation[];
  isChosenAtFirst(actor: Actor.Implementation): boolean;
  isCounted?: (actor: Actor.Implementation) => boolean;
  /** What the template needs for the task's own fields. */
  fields?(): TaskFields;
  /** True closes the window. A string says what is wrong; false means that a notice has said so. */
  run(choice: Choice): Promise<boolean | string>;
}

const ID = "embate-picker";

/** Without case or accents. Ё is typed as Е, but Й is a letter of its own. */
function searchable(text: string): string {
  return text.normalize().toLowerCase().replace(/[^й]+/g, fold);
}

function nameOf(actor: Actor.Implementation): string {
  return actor.token?.name ?? actor.name;
}

class Picker extends EmbateWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: ID,
    tag: "form",
    classes: ["embate-picker"],
    window: { resizable: true },
    position: { width: 440, height: 540 },
    form: { handler: Picker.#onSubmit },
  };

  static override PARTS = { picker: { template: templatePath("narrator/picker") } };

  readonly #candidates: Actor.Implementation[];
  #isBusy = false;

  constructor(
    readonly purpose: string,
    readonly task: Task,
    readonly first?: Actor.Implementation,
  ) {
    super({ window: { title: `EMBATE.Narrator.Title.${purpose}`, icon: `fa-solid fa-${task.icon}` } });
    const isChosen = (actor: Actor.Implementation): number => Number(task.isChosenAtFirst(actor) || actor === first);
    this.#candidates = task
      .candidates()
      .sort((a, b) => isChosen(b) - isChosen(a) || compareNames(a.type, b.type) || compareNames(nameOf(a), nameOf(b)));
  }

  protected override async _prepareContext(): Promise<PickerContext> {
    const { task, first } = this;
    const rows = this.#candidates.map((actor) => {
      const name = nameOf(actor);
      const where = actor.isToken ? t("EMBATE.Narrator.token") : (actor.folder?.name ?? "");
      const isCounted = task.isCounted?.(actor);
      return {
        name,
        where,
        img: actor.img,
        hp: actor.system.hp,
        words: searchable(`${name} ${where}`),
        countLabel: isCounted && t("EMBATE.Narrator.howMany", { name }),
        // For a fight, an actor that was right-clicked joins the party. For anything else it is meant alone.
        isChosen: actor === first || ((!first || Boolean(task.isCounted)) && task.isChosenAtFirst(actor)),
      };
    });
    const verbs = task.verbs.map((verb) => ({
      verb,
      label: t(`EMBATE.Narrator.Verb.${verb}`),
      isPrimary: task.verbs.length === 1,
    }));
    return { rows, verbs, hint: t(`EMBATE.Narrator.Hint.${this.purpose}`), ...task.fields?.() };
  }

  #all<Found extends HTMLElement = HTMLInputElement>(selector: string): Found[] {
    return [...this.element.querySelectorAll<Found>(selector)];
  }

  #say(selector: string, text: string): void {
    for (const line of this.#all<HTMLElement>(selector)) line.textContent = text;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => this.#onInput(target as HTMLInputElement));
    this.element.addEventListener("change", ({ target }) => {
      if (isTag(target, "input") && target.name.startsWith("count-")) settleAmount(target, COUNT_LIMITS);
    });
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Enter in a field would press the first button, which is only right when there is no other. */
  #onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key !== "Enter" || !isTag(target, "input")) return;
    if (target.name === "search") event.preventDefault();
    else if (this.task.verbs.length > 1) {
      event.preventDefault();
      target.form?.requestSubmit();
    }
  }

  protected override async _onRender(): Promise<void> {
    this.#tally();
  }

  #onInput(input: HTMLInputElement): void {
    if (input.name === "search") {
      const words = searchable(input.value).split(/\s+/);
      for (const row of this.#all("[data-words]"))
        row.hidden = !words.every((word) => row.dataset.words?.includes(word));
    } else if (input.name === "all") {
      for (const box of this.#all("li:not([hidden]) [type=checkbox]")) box.checked = input.checked;
    } else if (input.name.startsWith("count-")) {
      const box = input.closest("li")?.querySelector("input");
      if (box) box.checked = input.value !== "" && amountIn(input, { ...COUNT_LIMITS, min: 0 }) !== 0;
    }
    this.#say(".problem", "");
    this.#tally();
  }

  #tally(): void {
    const shown = this.#all("li:not([hidden]) [type=checkbox]");
    for (const all of this.#all("[name=all]")) all.checked = shown.length > 0 && shown.every(({ checked }) => checked);
    this.#say(".tally", t("EMBATE.Narrator.chosen", { count: this.#all("li :checked").length }));
  }

  static async #onSubmit(this: Picker, event: Event, form: HTMLFormElement): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    const verb = (event as SubmitEvent).submitter?.getAttribute("value") ?? "";
    const outcome = await this.#run(new FormData(form), verb).finally(() => (this.#isBusy = false));
    if (outcome === true) await this.close();
    else if (outcome && this.rendered) this.#say(".problem", outcome);
  }

  async #run(data: FormData, verb: string): Promise<boolean | string> {
    const field = (name: string): string => (data.get(name) as string | null) ?? "";
    const entrants: Entrant[] = [];
    for (const [index, actor] of this.#candidates.entries()) {
      if (!data.has(`chosen-${index}`)) continue;
      const [input] = this.#all(`[name=count-${index}]`);
      const count = input ? amountIn(input, COUNT_LIMITS) : 1;
      if (!count) return describeLimits(nameOf(actor), COUNT_LIMITS);
      entrants.push({ actor, count });
    }
    return entrants.length ? this.task.run({ entrants, field, verb }) : t("EMBATE.Narrator.nobody");
  }
}

/** `purpose` names the task's texts. */
export async function openPicker(purpose: string, task: Task, first?: Actor.Implementation): Promise<void> {
  if (!mayNarrate()) return;
  await foundry.applications.instances.get(ID)?.close();
  await new Picker(purpose, task, first).render({ force: true });
}
