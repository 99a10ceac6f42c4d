import type { RollMode } from "../../compat/roll-mode.ts";
import { locate } from "../../data/participants.ts";
import type { Command } from "../../rules/core/commands.ts";
import { OBJECTIONS, type Refusal } from "../../rules/core/refusal.ts";
import { isOneOf } from "../../rules/core/vocabulary.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { act } from "../act.ts";
import { describeCommand } from "../describe-command.ts";
import { describeRefusal } from "../notices.ts";
import { explained } from "./explain.ts";
import { EmbateWindow, singleClick, templatePath } from "../window.ts";

type Action = Extract<Command, { by: string }>;

interface Offer {
  /** One offer for each fighter: its latest refusal. */
  fighter: string;
  title: string;
  reason: string;
  command: Action;
  /** Its sender's, so that overruling makes no private roll public. */
  mode: RollMode;
}

const OFFER_MS = 30_000;

/** Lists everyone's recent refusals for the narrator, each with a button that overrules it. */
class OverruleWindow extends EmbateWindow {
  static override DEFAULT_OPTIONS = {
    id: "embate-overrule",
    classes: ["embate-overrule"],
    window: { title: "EMBATE.Overrule.title", icon: "fa-solid fa-gavel" },
    position: { width: 320, top: 70, left: 120 },
    actions: { overrule: singleClick(OverruleWindow.#onOverrule) },
  };

  static override PARTS = { body: { template: templatePath("refusals/overrule") } };

  #offers: Offer[] = [];

  add(offer: Offer): void {
    this.#show([offer, ...this.#offers.filter(({ fighter }) => fighter !== offer.fighter)]);
    setTimeout(() => this.withdraw((each) => each === offer), OFFER_MS);
  }

  withdraw(matches: (offer: Offer) => boolean): void {
    if (this.#offers.some(matches)) this.#show(this.#offers.filter((offer) => !matches(offer)));
  }

  #show(offers: Offer[]): void {
    this.#offers = offers;
    void (offers.length ? this.render({ force: true }) : this.close({ animate: false }));
  }

  protected override async _prepareContext(): Promise<{ offers: Offer[] }> {
    return { offers: this.#offers };
  }

  override close(
    options: foundry.applications.api.ApplicationV2.ClosingOptions | { animate?: boolean } = {},
  ): Promise<this> {
    this.#offers = [];
    return super.close(options);
  }

  static async #onOverrule(this: OverruleWindow, _event: Event, button: HTMLElement): Promise<void> {
    const offer = this.#offers.find(({ fighter }) => fighter === button.dataset.fighter);
    if (!offer) return;
    this.withdraw((each) => each === offer);
    await act({ ...offer.command, ruling: { ...offer.command.ruling, overrule: true } }, offer.mode);
  }
}

let offers: OverruleWindow | undefined;

export function offerOverruling(command: Command, refusal: Refusal, mode: RollMode = "public"): void {
  const participant = "by" in command && locate(command.by);
  if (!participant || !isOneOf(OBJECTIONS, refusal.reason)) return;
  const title = describeCommand(command);
  const reason = describeRefusal(explained(refusal, command, new WorldFight()));
  offers ??= new OverruleWindow();
  offers.add({ fighter: participant.id, title, reason, command, mode });
}

/** A fighter who has since acted, perhaps overruled by another narrator, is no longer asking. */
export function withdrawOffer(id: string): void {
  offers?.withdraw(({ fighter }) => fighter === id);
}
