// The one prompt for several attacks that wait on a fighter.
import { locate, publicName } from "../../data/participants.ts";
import type { Result } from "../../referee/send.ts";
import { preview } from "../act.ts";
import { ActionDialog } from "../actions/action-dialog.ts";
import { actOrDeclare } from "../declared/declare.ts";
import { focusedElement } from "../dom.ts";
import { t } from "../i18n.ts";
import type { FollowsFight } from "../live.ts";
import { EmbateWindow, singleClick, templatePath } from "../window.ts";
import { defendView, type DefendView } from "./view.ts";
import { attacksToAnswer } from "./waiting.ts";

/** By the actor's uuid. Foundry lists a window only once it is drawn, too late for two openings in a row. */
const windows = new Map<string, DefendWindow>();

class DefendWindow extends EmbateWindow implements FollowsFight {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["embate-defend"],
    window: { icon: "fa-solid fa-shield-halved", resizable: true },
    position: { width: 520 },
    actions: {
      answer: singleClick(DefendWindow.#onAnswer),
      letThrough: singleClick(DefendWindow.#onLetThrough),
    },
  };

  static override PARTS = { attacks: { template: templatePath("defend/window"), scrollable: [".attacks"] } };

  readonly #by: string;
  /** What the buttons on show stand for. */
  #shown: DefendView["attacks"] = [];
  #isSending = false;
  /** Gets the focus back, if a key or a button opened this window. */
  opener: HTMLElement | null = null;

  constructor(by: string) {
    super();
    this.#by = by;
  }

  override get title(): string {
    const participant = locate(this.#by);
    return t("EMBATE.Defend.title", { who: participant ? publicName(participant) : "" });
  }

  protected override async _prepareContext(): Promise<DefendView> {
    const view = defendView(this.#by);
    this.#shown = view.attacks;
    return view;
  }

  onFightChange(): void {
    if (attacksToAnswer(this.#by).length) return void this.renderIfChanged();
    if (this.element.contains(focusedElement())) this.opener?.focus();
    void this.close();
  }

  async #sendAlone(send: () => Promise<Result | null | void>): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    await send().finally(() => (this.#isSending = false));
  }

  /** With Shift it asks for a modifier first, as the sheet's buttons do. */
  static async #onAnswer(this: DefendWindow, { shiftKey }: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const attack = this.#shown.find(({ key }) => key === dataset.attack);
    const command = attack?.choices.find(({ key }) => key === dataset.choice)?.command;
    if (command?.do !== "react") return;
    if (shiftKey) await ActionDialog.open({ title: this.title, start: command, anySpell: false, mayDeclare: true });
    else await this.#sendAlone(() => actOrDeclare(command));
  }

  /** Only those on show. One of them may bring her Down, and the others are then dropped. */
  static async #onLetThrough(this: DefendWindow): Promise<void> {
    const answers = this.#shown.flatMap(({ choices }) => choices.find(({ key }) => key === "nothing")?.command ?? []);
    await this.#sendAlone(async () => {
      for (const command of answers) {
        const isSettled = preview(command).refusal?.reason === "not-waiting";
        if (!isSettled && !(await actOrDeclare(command)).ok) return;
      }
    });
  }
}

function windowFor(by: string): DefendWindow {
  const id = locate(by)?.actor.uuid ?? by;
  const window = windows.get(id) ?? new DefendWindow(id);
  windows.set(id, window);
  return window;
}

/** Leaves the focus where it is, since she may be typing. */
export async function showAttacks(by: string): Promise<void> {
  const window = windowFor(by);
  if (!window.rendered) await window.render({ force: true });
}

/** Puts the focus on the first attack that can be answered in this way, or for "nothing" on letting all through. */
export async function chooseAttack(by: string, way = "parry", boost = false): Promise<void> {
  const window = windowFor(by);
  const opener = focusedElement();
  await window.render({ force: true });
  if (!window.element.contains(opener)) window.opener = opener;
  const choice = `[data-choice=${way}${boost ? "-boosted" : ""}]`;
  const wanted = way === "nothing" ? ["[name=all]"] : [`${choice}:not(.unavailable)`, choice];
  wanted
    .map((selector) => window.element.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus();
}
