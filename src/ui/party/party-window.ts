// The whole party at a glance, with the narrator's tools for it.
import { resourceTypes } from "../../data/content.ts";
import { isMarkedDown } from "../../data/down.ts";
import { purseOf } from "../../data/goods.ts";
import { locate } from "../../data/participants.ts";
import { hasFled } from "../../world/fled.ts";
import { conditionViews, type ConditionView } from "../conditions.ts";
import { resourceName } from "../content-names.ts";
import { closestTo } from "../dom.ts";
import { formatNumber, t } from "../i18n.ts";
import type { FollowsFight } from "../live.ts";
import { handOver, isHandover } from "../loot/drop.ts";
import { showLoot } from "../loot/loot-window.ts";
import { openPicker } from "../narrator/picker.ts";
import { TASKS } from "../narrator/tasks.ts";
import { notify } from "../notices.ts";
import { openSheet } from "../sheets/actor-edits.ts";
import { EmbateWindow, singleClick, templatePath } from "../window.ts";
import { partyMembers } from "./members.ts";

const ID = "embate-party";
const TOOLS = ["request", "hp", "rest", "experience"];

interface Pool {
  label: string;
  value: number;
  max?: number;
}

interface Member extends Pick<Actor.Implementation, "uuid" | "name" | "img"> {
  mayOpen: boolean;
  level: string;
  hp: Pool;
  down: string | false;
  pools: Pool[];
  conditions: ConditionView[];
  purse: string;
}

interface PartyView {
  members: Member[];
  tools: Record<"name" | "icon" | "label", string>[];
  total: string;
}

function poolsOf({ system }: Actor.Implementation): Pool[] {
  const resources = Object.keys(resourceTypes()).flatMap((key) => {
    const resource = system.resources[key];
    return resource?.max ? { label: resourceName(key), ...resource } : [];
  });
  return system.hp.shield ? [{ label: t("EMBATE.Term.shield"), value: system.hp.shield }, ...resources] : resources;
}

function memberOf(actor: Actor.Implementation): Member {
  const { uuid, name, img, system } = actor;
  const isDown = system.hp.value <= 0 || isMarkedDown(actor);
  return {
    uuid,
    name,
    img,
    mayOpen: actor.visible,
    level: t("EMBATE.Party.level", { level: system.level, xp: formatNumber(system.xp) }),
    hp: { label: t("EMBATE.Term.hp"), value: system.hp.value, max: system.hp.max },
    down: isDown && t(hasFled(actor) ? "EMBATE.Party.fled" : "EMBATE.Status.down"),
    pools: poolsOf(actor),
    conditions: conditionViews(actor),
    purse: formatNumber(purseOf(actor)),
  };
}

function toolViews(): PartyView["tools"] {
  return TOOLS.flatMap((name) => {
    const task = TASKS[name];
    return task ? { name, icon: task.icon, label: t(`EMBATE.Narrator.Button.${name}`) } : [];
  });
}

function memberAt(event: Event): Actor.Implementation | undefined {
  return locate(closestTo(event, "[data-member]")?.dataset.member ?? "")?.actor;
}

async function useTool(_event: Event, { dataset: { tool = "" } }: HTMLElement): Promise<void> {
  const task = TASKS[tool];
  if (task) await openPicker(tool, task);
}

async function onDrop(event: DragEvent): Promise<void> {
  const receiver = memberAt(event);
  const data: { type?: string } = Object(foundry.applications.ux.TextEditor.implementation.getDragEventData(event));
  if (!receiver || data.type !== "Item") return;
  event.preventDefault();
  const item = await Item.implementation.fromDropData(data as foundry.abstract.Document.DropDataFor<"Item">);
  if (!item || item.actor === receiver) return;
  if (isHandover(event, item, receiver)) await handOver(item, receiver);
  else notify("warn", t("EMBATE.Party.onlyGifts"));
}

class PartyWindow extends EmbateWindow implements FollowsFight {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["embate-party"],
    window: { title: "EMBATE.Side.party", icon: "fa-solid fa-users", resizable: true },
    position: { width: 440, height: 480, top: 70, left: 20 },
    actions: {
      openMember: singleClick((event) => openSheet(memberAt(event))),
      useTool: singleClick(useTool),
      showLoot: singleClick(showLoot),
    },
  };

  static override PARTS = { body: { template: templatePath("party/party") } };

  protected override async _prepareContext(): Promise<PartyView> {
    const members = partyMembers();
    const money = members.reduce((sum, actor) => sum + purseOf(actor), 0);
    return {
      members: members.map(memberOf),
      tools: game.user.isGM ? toolViews() : [],
      total: t("EMBATE.Party.total", { amount: formatNumber(money) }),
    };
  }

  onFightChange(): Promise<void> {
    return this.renderIfChanged();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => memberAt(event) && event.preventDefault());
    this.element.addEventListener("drop", (event) => void onDrop(event));
  }
}

export async function openParty(): Promise<void> {
  await (foundry.applications.instances.get(ID) ?? new PartyWindow()).render({ force: true });
}
