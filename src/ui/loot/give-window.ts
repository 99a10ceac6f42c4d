// Asks to whom an item or money goes, and how much of it.
import { isFallenNpc, purseOf, quantityOf } from "../../data/goods.ts";
import { locate, publicName } from "../../data/participants.ts";
import type { CommandOf } from "../../rules/core/commands.ts";
import { isTaken, preview } from "../act.ts";
import { actOrDeclare } from "../declared/declare.ts";
import { isTag } from "../dom.ts";
import { formatNumber, t } from "../i18n.ts";
import type { FollowsFight } from "../live.ts";
import { describeRefusal, notifyRefusal } from "../notices.ts";
import { markedTargets } from "../targets.ts";
import { describeLimits, typedNumber } from "../typed-number.ts";
import { EmbateWindow, templatePath } from "../window.ts";
import { receiversFor, type Receiver } from "./receivers.ts";

const ID = "embate-give";

interface Gift {
  giver: Actor.Implementation;
  /** Absent for money. */
  item?: Item.Implementation;
  /** Absent while it is still to be chosen. */
  receiver?: Actor.Implementation;
}

interface GiveView {
  name: string;
  img: string | null | undefined;
  receivers: (Receiver & { isChosen: boolean })[];
  /** False for a single thing. */
  amount: { first: number; of: string } | false;
  note: string | false | null;
  problem: string;
  verb: string;
}

function availableOf({ giver, item }: Gift): number {
  return item ? quantityOf(giver.items.get(item.id ?? "")) : purseOf(giver);
}

function giveCommand({ giver, item }: Gift, receiver: string, amount: number): CommandOf<"give"> {
  const what = item ? { item: item.id ?? "", amount } : { purse: amount };
  return { do: "give", by: giver.uuid, targets: [receiver], ...what };
}

function only({ uuid }: Actor.Implementation): Receiver[] {
  const participant = locate(uuid);
  return participant ? [{ id: participant.id, name: publicName(participant) }] : [];
}

class GiveWindow extends EmbateWindow implements FollowsFight {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: ID,
    tag: "form",
    classes: ["embate-give"],
    window: { title: "EMBATE.Give.give", icon: "fa-solid fa-hand-holding" },
    position: { width: 340 },
    form: { handler: GiveWindow.#onSubmit },
  };

  static override PARTS = { body: { template: templatePath("loot/give") } };

  readonly #gift: Gift;
  readonly #receivers: Receiver[];
  readonly #first: number;
  #chosen: string;
  #problem = "";
  #isBusy = false;

  constructor(gift: Gift) {
    super(isFallenNpc(gift.giver) ? { window: { title: "EMBATE.Loot.take" } } : {});
    this.#gift = gift;
    this.#receivers = gift.receiver ? only(gift.receiver) : receiversFor(gift.giver);
    this.#first = gift.item || isFallenNpc(gift.giver) ? availableOf(gift) : 1;
    const marked = markedTargets().map((uuid) => locate(uuid)?.id);
    this.#chosen = (this.#receivers.find(({ id }) => marked.includes(id)) ?? this.#receivers[0])?.id ?? "";
  }

  protected override async _prepareContext(): Promise<GiveView> {
    const { item } = this.#gift;
    const { refusal, price } = preview(giveCommand(this.#gift, this.#chosen, 1));
    const of = t("EMBATE.Give.of", { count: formatNumber(availableOf(this.#gift)) });
    const note = refusal ? describeRefusal(refusal) : price && t("EMBATE.Give.costs");
    return {
      name: item?.name ?? t("EMBATE.Sheet.purse"),
      img: item?.img,
      receivers: this.#receivers.map((receiver) => ({ ...receiver, isChosen: receiver.id === this.#chosen })),
      amount: (!item || this.#first > 1) && { first: this.#first, of },
      note: this.#chosen ? note : t("EMBATE.Give.nobody"),
      problem: this.#problem,
      verb: this.title,
    };
  }

  onFightChange(): Promise<void> {
    return this.renderIfChanged();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (!isTag(target, "select")) return;
      this.#chosen = target.value;
      void this.render();
    });
  }

  focusFirstField(): void {
    const field = this.element.querySelector<HTMLElement>(this.#gift.receiver ? "input" : "select");
    field?.focus();
    if (isTag(field, "input")) field.select();
  }

  static async #onSubmit(this: GiveWindow, _event: Event, form: HTMLFormElement): Promise<void> {
    if (this.#isBusy || !this.#chosen) return;
    // With nothing left, the command's own refusal says so.
    const limits = { min: 1, max: Math.max(1, availableOf(this.#gift)) };
    const amount = typedNumber(form.querySelector("input")?.value ?? "1", limits);
    this.#problem = amount ? "" : describeLimits(t("EMBATE.Give.amount"), limits);
    if (!amount) return void this.render();
    this.#isBusy = true;
    const sent = actOrDeclare(giveCommand(this.#gift, this.#chosen, amount));
    if (isTaken(await sent.finally(() => (this.#isBusy = false)))) await this.close();
    else await this.render();
  }
}

/** Gives at once if there is nothing to ask. */
export async function offerGift(gift: Gift): Promise<void> {
  const available = availableOf(gift);
  if (!available) return notifyRefusal({ reason: gift.item ? "too-few" : "too-little-money", name: "0" });
  if (gift.receiver && available === 1) await actOrDeclare(giveCommand(gift, gift.receiver.uuid, 1));
  else await ask(gift);
}

async function ask(gift: Gift): Promise<void> {
  await foundry.applications.instances.get(ID)?.close();
  const window = new GiveWindow(gift);
  await window.render({ force: true });
  window.focusFirstField();
}
