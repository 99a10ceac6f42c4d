import { SWITCHES } from "../../data/settings.ts";
import { INITIATIVE_METHODS, RULESET_NAMES, rulesOf } from "../../rules/content/rulesets.ts";
import { t } from "../i18n.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { EmbateWindow, templatePath } from "../window.ts";
import { asTyped, changesBetween, NUMBERS, readDraft, rulesetIn, storedDraft, type Draft } from "./draft.ts";

interface Field {
  name: string;
  label: string;
  hint: string;
  value: string;
  problem: string | undefined;
  /** What a blank stands for: `blank` in a list of `choices`, and `usual` in a number's field. */
  blank?: string;
  choices?: { value: string; label: string }[];
  usual?: string;
}

interface SettingsContext {
  rulesets: { name: string; label: string; hint: string; isChosen: boolean }[];
  options: Field[];
  switches: Field[];
}

function draftIn(form: HTMLFormElement): Draft {
  return Object.fromEntries(new FormData(form)) as Draft;
}

export class SettingsWindow extends EmbateWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: "embate-settings",
    tag: "form",
    classes: ["embate-settings"],
    window: { title: "EMBATE.Settings.title", icon: "fa-solid fa-scale-balanced", resizable: true },
    position: { width: 600, height: 680 },
    form: { handler: SettingsWindow.#onSubmit },
  };

  static override PARTS = { settings: { template: templatePath("settings/settings"), scrollable: [".options"] } };

  /** The settings when the window opened. Only what differs from them is saved. */
  readonly #opened = storedDraft();
  #draft = this.#opened;
  #problems: Draft = {};

  protected override async _prepareContext(): Promise<SettingsContext> {
    const ruleset = rulesetIn(this.#draft);
    const usual = rulesOf(ruleset);
    const field = (name: string): Field => ({
      name,
      label: t(`EMBATE.Settings.Name.${name}`),
      hint: t(`EMBATE.Settings.Hint.${name}`),
      value: this.#draft[name] ?? "",
      problem: this.#problems[name],
    });
    const choice = (name: "initiative" | "disarm", values: readonly string[]): Field => ({
      ...field(name),
      blank: t("EMBATE.Settings.usual", { value: t(`EMBATE.Settings.Choice.${usual[name]}`) }),
      choices: values.map((value) => ({ value, label: t(`EMBATE.Settings.Choice.${value}`) })),
    });
    return {
      rulesets: RULESET_NAMES.map((name) => ({
        name,
        label: t(`EMBATE.Ruleset.${name}`),
        hint: t(`EMBATE.Settings.Hint.${name}`),
        isChosen: name === ruleset,
      })),
      options: [
        choice("initiative", INITIATIVE_METHODS),
        choice("disarm", ["true", "false"]),
        ...NUMBERS.map((name) => ({ ...field(name), usual: asTyped(usual[name]) })),
      ],
      switches: SWITCHES.map(field),
    };
  }

  /** What a blank means depends on the ruleset. */
  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    const { name, form } = target as HTMLInputElement;
    if (name !== "ruleset" || !form) return;
    this.#draft = draftIn(form);
    void this.render();
  }

  static async #onSubmit(this: SettingsWindow, _event: Event, form: HTMLFormElement): Promise<void> {
    const stored = storedDraft();
    this.#draft = draftIn(form);
    const draft = { ...stored, ...changesBetween(this.#opened, this.#draft) };
    const { options, problems } = readDraft(draft);
    this.#problems = problems;
    if (Object.keys(problems).length) {
      await this.render();
      return this.element.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    }
    if (!mayNarrate()) return;
    const flipped = SWITCHES.filter((name) => Boolean(draft[name]) !== Boolean(stored[name]));
    await Promise.all([
      game.settings.set("embate", "ruleset", rulesetIn(draft)),
      game.settings.set("embate", "options", options),
      ...flipped.map((name) => game.settings.set("embate", name, Boolean(draft[name]))),
    ]);
    await this.close();
  }
}
