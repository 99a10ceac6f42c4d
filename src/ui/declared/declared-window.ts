// The list of declared actions: a player's own, or everyone's for a narrator.
import { DECLARATION_LIMITS } from "../../data/declaration-data.ts";
import { askForVerdict, playDeclared as playAll, type DeclaredPlay, type Verdict } from "../../referee/send.ts";
import { declarationAt, openDeclarations } from "../../world/declarations.ts";
import { isTag } from "../dom.ts";
import { t } from "../i18n.ts";
import type { FollowsFight } from "../live.ts";
import { notify, notifyRefusal } from "../notices.ts";
import { EmbateWindow, singleClick, templatePath } from "../window.ts";
import { declareAgain, declareEndTurn, withdraw } from "./declare.ts";
import { draftOf, saveLines, typeLine } from "./line-drafts.ts";
import { groupViews, listedDeclarations, turnsIn, type GroupView } from "./view.ts";

type App = foundry.applications.api.ApplicationV2;

const ID = "embate-declared";

interface WindowView {
  groups: GroupView[];
  mayPlay: boolean;
  /** The declaration for which the narrator is typing a word. */
  declining: string;
  longest: number;
}

function idOf(element: HTMLElement): string {
  return element.closest<HTMLElement>("[data-declaration]")?.dataset.declaration ?? "";
}

async function giveVerdict(button: HTMLElement, verdict: Verdict["verdict"], word?: string): Promise<boolean> {
  const result = await askForVerdict({ declaration: idOf(button), verdict, word });
  if (!result.ok) notifyRefusal(result);
  return result.ok;
}

export async function playDeclared(): Promise<DeclaredPlay> {
  const play = await playAll();
  if (!play.ok) notifyRefusal(play);
  else if (play.refused) notify("warn", t("EMBATE.Declared.someRefused"));
  else if (play.waiting) notify("info", t("EMBATE.Declared.someWait"));
  return play;
}

class DeclaredWindow extends EmbateWindow implements FollowsFight {
  static override DEFAULT_OPTIONS = {
    id: ID,
    tag: "form",
    classes: ["embate-declared"],
    window: { title: "EMBATE.Declared.title", icon: "fa-solid fa-envelope-open-text", resizable: true },
    position: { width: 380, top: 70, left: 20 },
    actions: {
      playAll: singleClick(playDeclared),
      play: singleClick((_event, button) => giveVerdict(button, "play")),
      overrule: singleClick((_event, button) => giveVerdict(button, "overrule")),
      decline: singleClick(DeclaredWindow.#onDecline),
      withdraw: singleClick(DeclaredWindow.#onWithdraw),
      dismiss: singleClick(DeclaredWindow.#onWithdraw),
      again: singleClick(DeclaredWindow.#onAgain),
      endTurn: singleClick((_event, button) => declareEndTurn(button.dataset.by ?? "")),
    },
  };

  static override PARTS = { body: { template: templatePath("declared/window"), scrollable: [""] } };

  #declining = "";

  protected override async _prepareContext(): Promise<WindowView> {
    return {
      groups: groupViews(),
      mayPlay: game.user.isGM && openDeclarations().length > 0,
      declining: this.#declining,
      longest: DECLARATION_LIMITS.line,
    };
  }

  protected override async _onFirstRender(...args: Parameters<App["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("input", ({ target }) => {
      if (isTag(target, "textarea")) typeLine(idOf(target), target.value);
    });
    this.element.addEventListener("change", () => void saveLines());
  }

  /** A field that was once typed in no longer follows its markup. */
  protected override async _onRender(...args: Parameters<App["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    for (const field of this.element.querySelectorAll("textarea")) {
      const id = idOf(field);
      const text = draftOf(id) ?? declarationAt(id)?.data.line ?? "";
      if (field.value !== text) field.value = text;
    }
  }

  /** Enter in the narrator's word, or its button. */
  protected override async _onSubmitForm(_config: unknown, event: Event): Promise<void> {
    event.preventDefault();
    const word = this.element.querySelector("[name=word]");
    if (!isTag(word, "input")) return;
    if (await giveVerdict(word, "decline", word.value.trim())) this.#declining = "";
    await this.render();
  }

  override close(...args: Parameters<App["close"]>): Promise<this> {
    void saveLines();
    return super.close(...args);
  }

  onFightChange(): void {
    void this.renderIfChanged();
  }

  static async #onDecline(this: DeclaredWindow, _event: Event, button: HTMLElement): Promise<void> {
    this.#declining = this.#declining === idOf(button) ? "" : idOf(button);
    await this.render();
    this.element.querySelector<HTMLElement>("[name=word]")?.focus();
  }

  static async #onWithdraw(this: DeclaredWindow, _event: Event, button: HTMLElement): Promise<void> {
    const id = idOf(button);
    const turn = turnsIn(listedDeclarations()).find((each) => each.some((declaration) => declaration.id === id));
    await withdraw(
      id,
      turn?.find((other) => other.id !== id),
    );
  }

  static async #onAgain(this: DeclaredWindow, _event: Event, button: HTMLElement): Promise<void> {
    const declaration = declarationAt(idOf(button));
    if (declaration) await declareAgain(declaration);
  }
}

/** One that is open already is left where it is, behind the sheet that she is clicking on. */
export async function showDeclared(): Promise<void> {
  if (!foundry.applications.instances.get(ID)?.rendered) await openDeclared();
}

export async function openDeclared(): Promise<void> {
  await (foundry.applications.instances.get(ID) ?? new DeclaredWindow()).render({ force: true });
}
