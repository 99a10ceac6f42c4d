// Dragging an item or a sheet's button to the hotbar makes a macro that clicks it.
import { locate, publicName } from "../../data/participants.ts";
import { readFighter } from "../../data/read-fighter.ts";
import { worldRules } from "../../data/settings.ts";
import { defaultItemIcon } from "../../documents/item.ts";
import { itemOf } from "../../rules/core/fight.ts";
import type { Click } from "../actions/intent.ts";
import { t } from "../i18n.ts";
import { notify } from "../notices.ts";

const ROLL_DRAG = "embate.click";

interface Shortcut {
  click: Click;
  name: string;
  img: string;
}

export function startRollDrag(event: DragEvent, click: Click, label: string): void {
  const participant = locate(click.by);
  const name = participant ? `${publicName(participant)}: ${label}` : label;
  const shortcut: Shortcut = { click, name, img: defaultItemIcon(click.action === "use" ? "weapon" : "proficiency") };
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type: ROLL_DRAG, shortcut }));
}

/** Nothing for an item that cannot be used, or that nobody in the world owns: Foundry's own macro opens those. */
function itemShortcut(uuid: string): Shortcut | undefined {
  const [, by = "", id] = /^(.+)\.Item\.(\w+)$/.exec(uuid) ?? [];
  const participant = locate(by);
  const item = participant && itemOf(readFighter(participant, worldRules()), id);
  return item && item.type !== "passive" ? { click: { by, item: id }, name: item.name, img: item.img } : undefined;
}

async function assign({ click, name, img }: Shortcut, slot: number): Promise<void> {
  // Only ids go into the script, and those as JSON. The hotbar passes no event, so Shift is read from the global one.
  const command = `return game.system.api.click({ ...${JSON.stringify({ ...click, declare: true })}, ask: (scope.event ?? globalThis.event)?.shiftKey });`;
  let macro: Macro.Implementation | undefined = game.macros.find((each) => each.command === command && each.isOwner);
  if (!macro && !game.user.can("MACRO_SCRIPT")) return notify("warn", t("EMBATE.Shortcut.noMacros"));
  macro ??= await Macro.create({ type: "script", name, img, command });
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** The first release's macros pass `ask: scope.event?.shiftKey`, which the hotbar leaves undefined. */
export function withShift(click: Click): Click {
  if (!("ask" in click) || click.ask !== undefined) return click;
  const event: unknown = Reflect.get(globalThis, "event");
  return { ...click, ask: Object(event).shiftKey === true };
}

/** Foundry adds a macro of its own unless this returns false at once. */
export function onHotbarDrop(data: { type?: string; uuid?: string; shortcut?: Shortcut }, slot: number): boolean {
  const shortcut = data.type === ROLL_DRAG ? data.shortcut : data.type === "Item" && itemShortcut(data.uuid ?? "");
  if (shortcut) void assign(shortcut, slot);
  return !shortcut;
}
