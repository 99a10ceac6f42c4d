// What the fallen carry. A player sees only the things of those whom the narrator has opened.
import { goodsOf, isOpenLoot, purseOf, quantityOf } from "../../data/goods.ts";
import { isHidden, locate, publicName, type Participant } from "../../data/participants.ts";
import { hasFled } from "../../world/fled.ts";
import { closestTo, isTag } from "../dom.ts";
import { formatNumber, t } from "../i18n.ts";
import type { FollowsFight } from "../live.ts";
import { isSpareCopy, offerToDeleteCopy } from "../narrator/copies.ts";
import { partyMembers } from "../party/members.ts";
import { itemTooltip } from "../sheets/item-tooltip.ts";
import { EmbateWindow, singleClick, templatePath } from "../window.ts";
import { offerGift } from "./give-window.ts";
import { describeGoods } from "./goods-text.ts";
import { fallenNpcs, isOpenedWithAll, setLoot } from "./open-loot.ts";

const ID = "embate-loot";

interface Thing {
  /** Blank for money. */
  id: string | null;
  name: string;
  img?: string | null;
  count: string | false;
  detail?: string;
  tooltip?: string;
}

interface Pile {
  uuid: string;
  name: string;
  things: Thing[];
  isOpen: boolean;
  isHidden: boolean;
  hasFled: boolean;
  /** By Open all. */
  isPassedOver: boolean;
  mayDelete: boolean;
}

interface LootView {
  piles: Pile[];
  takers: { uuid: string; name: string; isChosen: boolean }[];
  isNarrator: boolean;
  mayOpenAll: boolean;
  none: string;
}

function thingsOf(actor: Actor.Implementation): Thing[] {
  const items = goodsOf(actor).map((item): Thing => {
    const { id, name, img } = item;
    const count = quantityOf(item) > 1 && `×${formatNumber(quantityOf(item))}`;
    return { id, name, img, count, detail: describeGoods(item).join(" · "), tooltip: itemTooltip(item) };
  });
  const money = { id: "", name: t("EMBATE.Loot.money"), count: `×${formatNumber(purseOf(actor))}` };
  return purseOf(actor) ? [...items, money] : items;
}

function pileOf(participant: Participant): Pile {
  const { actor } = participant;
  return {
    uuid: actor.uuid,
    name: publicName(participant),
    things: thingsOf(actor),
    isOpen: isOpenLoot(actor),
    isHidden: isHidden(participant),
    hasFled: hasFled(actor),
    isPassedOver: game.user.isGM && !isOpenLoot(actor) && !isOpenedWithAll(participant),
    mayDelete: game.user.isGM && isSpareCopy(actor),
  };
}

function ownerOf(element: HTMLElement): Actor.Implementation | undefined {
  return locate(element.closest<HTMLElement>("[data-pile]")?.dataset.pile ?? "")?.actor;
}

function itemAt(element: HTMLElement): Item.Implementation | undefined {
  return ownerOf(element)?.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
}

async function toggle(_event: Event, button: HTMLElement): Promise<void> {
  await setLoot(ownerOf(button)?.uuid, button.ariaPressed !== "true");
}

async function openAll(): Promise<void> {
  for (const { actor } of fallenNpcs().filter(isOpenedWithAll)) await setLoot(actor.uuid, true);
}

class LootWindow extends EmbateWindow implements FollowsFight {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["embate-loot"],
    window: { title: "EMBATE.Loot.title", icon: "fa-solid fa-sack-dollar", resizable: true },
    position: { width: 400, height: 460, top: 70, left: 470 },
    actions: {
      take: singleClick(LootWindow.#onTake),
      toggleLoot: singleClick(toggle),
      openAll: singleClick(openAll),
      deleteCopy: singleClick((_event, button) => offerToDeleteCopy(ownerOf(button))),
    },
  };

  static override PARTS = { body: { template: templatePath("loot/loot") } };

  #chosen = game.user.character?.uuid;

  get #taker(): Actor.Implementation | undefined {
    const own = partyMembers().filter(({ isOwner }) => isOwner);
    return own.find(({ uuid }) => uuid === this.#chosen) ?? own[0];
  }

  protected override async _prepareContext(): Promise<LootView> {
    const piles = fallenNpcs()
      .map(pileOf)
      .sort((a, b) => Number(a.hasFled) - Number(b.hasFled));
    const own = partyMembers().filter(({ isOwner }) => isOwner);
    const { isGM } = game.user;
    return {
      piles,
      takers: own.map(({ uuid, name }) => ({ uuid, name, isChosen: uuid === this.#taker?.uuid })),
      isNarrator: isGM,
      mayOpenAll: isGM && piles.length > 1,
      none: t(isGM ? "EMBATE.Loot.noneFallen" : "EMBATE.Loot.noneOpen"),
    };
  }

  onFightChange(): Promise<void> {
    return this.renderIfChanged();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (isTag(target, "select")) this.#chosen = target.value;
    });
    this.element.addEventListener("dragstart", (event) => {
      const row = closestTo(event, "[data-item-id]");
      const item = row && itemAt(row);
      if (item) event.dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
    });
  }

  static async #onTake(this: LootWindow, _event: Event, button: HTMLElement): Promise<void> {
    const [giver, item, receiver] = [ownerOf(button), itemAt(button), this.#taker];
    // The button may be about to go, and the focus would go with it.
    button.closest<HTMLElement>("[data-pile]")?.focus();
    // An item that has just gone must not be read as the money.
    if (giver && receiver && (item || "money" in button.dataset)) await offerGift({ giver, item, receiver });
  }
}

export async function showLoot(): Promise<void> {
  await (foundry.applications.instances.get(ID) ?? new LootWindow()).render({ force: true });
}
