import { isOneOf, SIDES, type Side } from "../../rules/core/vocabulary.ts";
import type { FollowsFight } from "../live.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { seesNumbers } from "../secrets.ts";
import { isRepeatClick, renderTemplate } from "../window.ts";
import { rowViews } from "./rows.ts";
import { select } from "./seen-fight.ts";
import { TOOLS, toolViews } from "./tools.ts";
import { startWith } from "./turns.ts";

type Tracker = foundry.applications.sidebar.tabs.CombatTracker;
type Parts = Record<string, HTMLElement>;

const ROW = ".combatant[data-combatant-id]";

/** Leaves an addition alone when it has not changed, so that an open list of sides stays open. */
function attach(host: Element | undefined, fresh: Element | undefined): void {
  const old = host?.querySelector(":scope > .embate");
  if (!fresh) return old?.remove();
  if (!old) return host?.append(fresh);
  if (old.isEqualNode(fresh)) return;
  const focused = old.querySelector(":focus")?.getAttribute("name");
  old.replaceWith(fresh);
  if (focused) fresh.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
}

export class EmbateTracker extends foundry.applications.sidebar.tabs.CombatTracker implements FollowsFight {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["embate-tracker"],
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
    await this.#addTo(parts);
    return parts;
  }

  onFightChange(): void {
    void this.#addTo(this.parts);
  }

  async #addTo({ header, tracker }: Parts): Promise<void> {
    const combat = this.viewed;
    const { isGM } = game.user;
    const mayStart = isGM && !combat?.started && Boolean(combat?.turns.length);
    const drawn = document.createElement("template");
    if (combat) {
      const context = { ...rowViews(combat), tools: toolViews(combat), isGM, mayStart };
      drawn.innerHTML = await renderTemplate("tracker/additions", context);
    }
    const additions = new Map([...drawn.content.children].map((each) => [each.getAttribute("data-for"), each]));
    attach(header, additions.get("header"));
    for (const row of tracker?.querySelectorAll(ROW) ?? []) {
      attach(row, additions.get(row.getAttribute("data-combatant-id")));
    }
  }

  #combatantAt({ target }: Event): Combatant.Implementation | undefined {
    const id = (target as Element).closest(ROW)?.getAttribute("data-combatant-id");
    return this.viewed?.combatants.get(id ?? "");
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("click", (event) => {
      const combatant = this.#combatantAt(event);
      const isControl = (event.target as Element).closest("select, input, button:not(.zone)");
      if (combatant && !isControl) select(combatant);
    });
    this.element.addEventListener("change", (event) => {
      const side = (event.target as Element).closest<HTMLSelectElement>(".embate select")?.value;
      if (isOneOf(SIDES, side) && mayNarrate()) void this.#changeSide(event, side);
    });
  }

  async #changeSide(event: Event, side: Side): Promise<void> {
    const combatant = this.#combatantAt(event);
    // Changing sides in the middle of a fight moves nobody to the other side's starting spot.
    const place = this.viewed?.started ? combatant?.system.currentPlace : combatant?.system.place;
    await combatant?.update({ system: { side, place } });
  }

  protected override async _onClickAction(...args: Parameters<Tracker["_onClickAction"]>): Promise<void> {
    const [event, { dataset }] = args;
    const combat = this.viewed;
    const isOurs = dataset.action === "embate";
    // A player's double click on End turn would end her next character's turn too.
    if (isRepeatClick(event) && (isOurs || (dataset.action === "nextTurn" && !game.user.isGM))) return;
    if (!isOurs) return super._onClickAction(...args);
    if (!combat || event.button) return;
    if (dataset.first === "party" || dataset.first === "enemy") await startWith(combat, dataset.first);
    else await TOOLS[dataset.tool ?? ""]?.run(combat);
  }
}
