import { locate } from "../../data/participants.ts";
import type { Failure, Result } from "../../referee/send.ts";
import type { GameEvent } from "../../rules/core/events.ts";
import { judge } from "../../world/judge.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { act, isTaken } from "../act.ts";
import { actOrDeclare } from "../declared/declare.ts";
import { fightMet, isDeclaring, standingRefusal } from "../declared/outlook.ts";
import { focusedElement } from "../dom.ts";
import { t } from "../i18n.ts";
import type { FollowsFight } from "../live.ts";
import { describeRefusal } from "../notices.ts";
import { EmbateWindow, templatePath } from "../window.ts";
import { areaLines, wrongSideWarnings } from "./aim.ts";
import { Questions, type Field } from "./fields.ts";
import type { ActorCommand } from "./intent.ts";
import { describePrice, oddsLines, spendsLastPoint } from "./outlook.ts";
import { askCommand, askRuling } from "./prompts.ts";

type App = foundry.applications.api.ApplicationV2;

interface Request {
  title: string;
  start: ActorCommand;
  anySpell: boolean;
  mayDeclare: boolean;
}

interface DialogView {
  fields: Field[];
  rulings: Field[];
  warnings: string[];
  odds: string[];
  cost: string;
  /** The key of the submit button's text. */
  submit: string;
}

/** Asks for the rest of a command, and shows what it would cost and bring as the answers change. */
export class ActionDialog extends EmbateWindow implements FollowsFight {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    tag: "form",
    classes: ["embate-action-dialog"],
    position: { width: 400 },
  };

  static override PARTS = {
    form: { template: templatePath("actions/dialog"), templates: [templatePath("actions/fields")] },
  };

  static #latest: ActionDialog | undefined;

  /** One at a time. Resolves once the action is done, or with null if the dialog is dismissed. */
  static async open(request: Request): Promise<Result | null> {
    void ActionDialog.#latest?.close();
    const dialog = (ActionDialog.#latest = new ActionDialog(request));
    const closed = new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
    await dialog.render({ force: true });
    const hook = Hooks.on("embate.action", ({ card, events }) => dialog.#closeIfOverruled(card, events));
    await closed;
    Hooks.off("embate.action", hook);
    if (ActionDialog.#latest === dialog) ActionDialog.#latest = undefined;
    return dialog.#result;
  }

  readonly #request: Request;
  readonly #opener = focusedElement();
  #result: Result | null = null;
  #refusedFor: Failure["reason"] | null = null;
  #isSending = false;

  constructor(request: Request) {
    super();
    this.#request = request;
  }

  override get title(): string {
    return this.#request.title;
  }

  #fight(): WorldFight {
    return this.#request.mayDeclare ? fightMet(new WorldFight(), this.#request.start) : new WorldFight();
  }

  #read(fight: WorldFight): { command: ActorCommand; asked: Questions; ruled: Questions; problems: string[] } {
    const { start, anySpell } = this.#request;
    const answers = this.form && new FormData(this.form);
    const [asked, ruled] = [new Questions(answers), new Questions(answers)];
    const fighter = fight.fighter(start.by);
    const command = fighter ? { ...askCommand({ ask: asked, fight, fighter, anySpell }, start) } : start;
    if (fighter && game.user.isGM && command.do !== "test" && command.do !== "answer")
      command.ruling = askRuling({ ask: ruled, fight, fighter, anySpell }, command);
    const problems = [...asked.fields, ...ruled.fields].flatMap(({ problem }) => problem ?? []);
    return { command, asked, ruled, problems };
  }

  protected override async _prepareContext(): Promise<DialogView> {
    const fight = this.#fight();
    const { command, asked, ruled, problems } = this.#read(fight);
    // Not `preview`: here an attack at nobody is a bare roll, which is free.
    const judgement = judge(fight, command, game.user);
    const [refusal, { plan }] = [standingRefusal(fight, command, judgement), judgement];
    const verb = plan?.roll || command.do === "feint" ? "EMBATE.Action.rollIt" : "EMBATE.Action.doIt";
    const [fighter, price] = [fight.fighter(command.by), plan?.price ?? null];
    const warnings = refusal ? [describeRefusal(refusal)] : [];
    if (fighter) warnings.push(...wrongSideWarnings(fight, fighter, command));
    if (!refusal && fighter && spendsLastPoint(fight, fighter, price)) warnings.push(t("EMBATE.Action.lastPoint"));
    return {
      fields: asked.fields,
      rulings: ruled.fields,
      warnings: problems.length ? problems : warnings,
      odds:
        fighter && command.do === "use" && !problems.length
          ? [...areaLines(fight, fighter, command), ...oddsLines(fight, command)]
          : [],
      cost: describePrice(fight.rules, price),
      submit: this.#request.mayDeclare && isDeclaring() && !plan?.harmless ? "EMBATE.Declared.declareIt" : verb,
    };
  }

  protected override async _onFirstRender(...args: Parameters<App["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("input", () => void this.render());
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
    const first = (selector: string): HTMLElement | null => this.element.querySelector(`.window-content ${selector}`);
    (first("[name=targets]:checked") ?? first(":is(input:not([type=hidden]), select, [type=submit])"))?.focus();
  }

  /** A wrong number or a refusal leaves the dialog open, with all that was entered. */
  protected override async _onSubmitForm(_config: unknown, event: Event): Promise<void> {
    event.preventDefault();
    const { command, problems } = this.#read(this.#fight());
    if (problems.length) return this.element.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    if (this.#isSending) return;
    this.#isSending = true;
    const result = await (this.#request.mayDeclare ? actOrDeclare : act)(command).finally(
      () => (this.#isSending = false),
    );
    this.#refusedFor = result.ok ? null : result.reason;
    if (!isTaken(result)) return;
    this.#result = result;
    await this.close();
  }

  /** Once the narrator has overruled the refusal, the action is done and there is nothing left to ask. */
  #closeIfOverruled(card: string, events: GameEvent[]): void {
    const [heading] = events;
    if (heading?.type !== "deed" || heading.who !== locate(this.#request.start.by)?.id) return;
    const overruled = events.flatMap((event) => (event.type === "ruling" ? event.overruled : []));
    if (!overruled.some((reason) => reason === this.#refusedFor)) return;
    this.#result = { ok: true, card };
    void this.close();
  }

  protected override _onClose(...args: Parameters<App["_onClose"]>): void {
    super._onClose(...args);
    if (!focusedElement()) this.#opener?.focus();
  }

  onFightChange(): void {
    void this.render();
  }
}
