import { withSeatsIndexed } from "../../data/seats.ts";
import { isOneOf, SIDES, type Side } from "../../rules/core/vocabulary.ts";
import { closestTo, isTag, parseHtml } from "../dom.ts";
import type { FollowsFight } from "../live.ts";
import { morph, type Parts } from "../morph.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { openConditions } from "../narrator/set-condition.ts";
import { isKeptForLater, seesNumbers } from "../secrets.ts";
import { nextTask } from "../slices.ts";
import { isRepeatClick, renderTemplate, singleClick } from "../window.ts";
import { arrangeRows, toggleFold } from "./group-rows.ts";
import { rowViews } from "./rows.ts";
import { select } from "./seen-fight.ts";
import { runTool, toolViews } from "./tools.ts";
import { startWith } from "./turns.ts";

type Tracker = foundry.applications.sidebar.tabs.CombatTracker;

const ROW = ".combatant[data-combatant-id]";
const LONG_LIST = 40;

/** Draws our addition to one of Foundry's elements, or takes it away. */
function attach(host: Element | undefined, kind: "tools" | "turn" | "group", fresh: Element | undefined): void {
  const shown = host?.querySelector(`:scope > .embate-${kind}`);
  if (!fresh) shown?.remove();
  else if (!shown) host?.[kind === "group" ? "prepend" : "append"](fresh);
  else if (!shown.isEqualNode(fresh)) morph(shown, fresh);
}

export class EmbateTracker extends foundry.applications.sidebar.tabs.CombatTracker implements FollowsFight {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["embate-tracker"],
    actions: {
      embateTool: singleClick(EmbateTracker.#onTool),
      embateStart: singleClick(EmbateTracker.#onStart),
      embateCondition: singleClick(EmbateTracker.#onCondition),
      embateFold: singleClick(EmbateTracker.#onFold),
      embateMeasure: EmbateTracker.#onMeasure,
      // Without an action of its own, a click on the list of sides would go to the row's.
      embateSide: () => {},
    },
  };

  /** An NPC's rolled total gives its Ability away. */
  protected override async _prepareTurnContext(
    ...args: Parameters<Tracker["_prepareTurnContext"]>
  ): ReturnType<Tracker["_prepareTurnContext"]> {
    const turn = await super._prepareTurnContext(...args);
    if (!seesNumbers(args[1].actor ?? undefined)) turn.initiative = null;
    return turn;
  }

  /** Adds to the parts before they are shown, so that Foundry keeps the scroll position and the focus. */
  protected override async _renderHTML(...args: Parameters<Tracker["_renderHTML"]>): Promise<Parts> {
    const parts = (await super._renderHTML(...args)) as Parts;
    this.#dropPreparedRows(parts.tracker);
    this.#blankBandNumbers(parts.tracker);
    // Of a long list, Foundry's rows, our lines and their layout each get a task of their own.
    const isLong = (this.viewed?.turns.length ?? 0) > LONG_LIST;
    if (isLong) await nextTask();
    await this.#addTo(parts);
    if (isLong) await nextTask();
    return parts;
  }

  #dropPreparedRows(tracker: HTMLElement | undefined): void {
    for (const row of tracker?.querySelectorAll(ROW) ?? []) {
      const combatant = this.#combatantAt(row);
      if (combatant && isKeptForLater(combatant)) row.remove();
    }
  }

  /** A band is stored as an initiative only so that it sorts. The field stays, for a narrator to type a number in. */
  #blankBandNumbers(tracker: HTMLElement | undefined): void {
    for (const row of tracker?.querySelectorAll(ROW) ?? []) {
      const cell = row.querySelector(".token-initiative");
      if (!cell || !this.#combatantAt(row)?.system.rank?.band) continue;
      const field = cell.querySelector("input");
      if (field) Object.assign(field, { defaultValue: "", placeholder: "–" });
      else cell.replaceChildren();
    }
  }

  onFightChange(): void {
    void this.#addTo(this.parts);
  }

  async #addTo({ header, tracker }: Parts): Promise<void> {
    const combat = this.viewed;
    const { isGM } = game.user;
    const mayStart = isGM && !combat?.started && Boolean(combat?.turns.length);
    let html = "";
    const tools = withSeatsIndexed(() => toolViews(combat));
    const view = combat && rowViews(combat);
    if (tools.length) html = await renderTemplate("tracker/additions", { ...view, tools, isGM, mayStart });
    const additions = new Map([...parseHtml(html).children].map((each) => [each.getAttribute("data-for"), each]));
    attach(header, "tools", additions.get("header"));
    const rows = new Map(
      [...(tracker?.querySelectorAll(ROW) ?? [])].map((row) => [row.getAttribute("data-combatant-id") ?? "", row]),
    );
    const focused = tracker?.querySelector(".embate-group :focus")?.getAttribute("name");
    arrangeRows(rows, view?.groups ?? []);
    for (const [id, row] of rows) {
      attach(row, "turn", additions.get(id));
      attach(row, "group", additions.get(`group-${id}`));
    }
    // A group's heading may have gone to another row.
    if (focused) tracker?.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
  }

  #combatantAt(element: Element | null): Combatant.Implementation | undefined {
    return this.viewed?.combatants.get(element?.closest(ROW)?.getAttribute("data-combatant-id") ?? "");
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    // A row's own action is Foundry's, so selecting it is no entry in `actions`.
    this.element.addEventListener("click", (event) => {
      const combatant = this.#combatantAt(closestTo(event, ROW));
      if (combatant && !closestTo(event, "select, input, button")) select(combatant);
    });
    this.element.addEventListener("change", (event) => {
      const list = closestTo(event, ".embate select");
      if (isTag(list, "select") && isOneOf(SIDES, list.value) && mayNarrate()) void this.#changeSide(list, list.value);
    });
  }

  async #changeSide(list: Element, side: Side): Promise<void> {
    const combatant = this.#combatantAt(list);
    // Changing sides in the middle of a fight moves nobody to the other side's starting spot.
    const place = this.viewed?.started ? combatant?.system.currentPlace : combatant?.system.place;
    await combatant?.update({ system: { side, place } });
  }

  /** A player's double click on End turn would end her next character's turn too. */
  protected override async _onClickAction(...args: Parameters<Tracker["_onClickAction"]>): Promise<void> {
    const [event, { dataset }] = args;
    if (isRepeatClick(event) && dataset.action === "nextTurn" && !game.user.isGM) return;
    return super._onClickAction(...args);
  }

  static #onTool(this: EmbateTracker, _event: Event, { dataset: { tool = "" } }: HTMLElement): Promise<void> {
    return runTool(tool, this.viewed);
  }

  static async #onStart(this: EmbateTracker, _event: Event, { dataset: { first } }: HTMLElement): Promise<void> {
    if (this.viewed) await startWith(this.viewed, first === "enemy" ? "enemy" : "party");
  }

  static #onCondition(this: EmbateTracker, _event: Event, button: HTMLElement): Promise<void> {
    return openConditions(this.#combatantAt(button)?.actor);
  }

  static #onFold(this: EmbateTracker, _event: Event, button: HTMLElement): void {
    const combatant = this.#combatantAt(button);
    if (combatant) toggleFold(combatant);
  }

  static #onMeasure(this: EmbateTracker, _event: Event, button: HTMLElement): void {
    const combatant = this.#combatantAt(button);
    if (combatant) select(combatant);
  }
}
