// Each button of an actor's sheet carries its click, its cost, and why it cannot be used.
import { CHANGE_WEAPON_PRICE } from "../../rules/actions/equip.ts";
import { defendPrice } from "../../rules/attack/defend.ts";
import type { Price } from "../../rules/core/budget.ts";
import type { Fighter } from "../../rules/core/fight.ts";
import type { WorldFight } from "../../world/world-fight.ts";
import { preview } from "../act.ts";
import { fightOfClick, intentOf, type Click } from "../actions/intent.ts";
import { describePrice, spendsLastPoint } from "../actions/outlook.ts";
import { mustChoose } from "../defend/waiting.ts";
import { t } from "../i18n.ts";
import { describeRefusal } from "../notices.ts";

export type ButtonClick = Omit<Click, "by"> & Required<Pick<Click, "action">>;

export interface Button extends ButtonClick {
  label: string;
  cost?: string;
  /** Why it is unavailable, or the warning that it takes the last point. */
  note?: string;
  unavailable?: boolean;
  lastPoint?: boolean;
  disabled?: boolean;
}

export interface SheetState {
  fight: WorldFight;
  fighter: Fighter;
  by: string;
  /** False for an observer, and in a compendium. */
  canAct: boolean;
  canEdit: boolean;
  /** Several tokens fight for this actor, so nothing can be said of a click until one is chosen. */
  isUndecided?: boolean;
}

/** The price to show on a button that has nothing to act on. A reload or a spell has none without its item. */
function fixedPrice({ action, boost }: ButtonClick): Price | null {
  if (action === "react") return defendPrice(boost);
  return action === "changeWeapon" ? CHANGE_WEAPON_PRICE : null;
}

export function button(sheet: SheetState, label: string, click: ButtonClick): Button {
  const { by, canAct, isUndecided } = sheet;
  if (!canAct) return { ...click, label, disabled: true };
  if (isUndecided) return { ...click, label };
  const fight = fightOfClick(sheet.fight, { ...click, by });
  const fighter = fight.fighter(by) ?? sheet.fighter;
  const command = intentOf(fight, fighter, { ...click, by });
  if (typeof command === "string") {
    return { ...click, label, cost: describePrice(fight.rules, fixedPrice(click)), note: command, unavailable: true };
  }
  if (command.do === "react" && mustChoose(by, sheet.fight)) {
    const price = command.with === "nothing" ? null : fixedPrice(click);
    return { ...click, label, cost: describePrice(fight.rules, price), note: t("EMBATE.Prompt.choose") };
  }
  const { refusal, price } = preview(command, fight);
  const lastPoint = !refusal && spendsLastPoint(fight, fighter, price);
  const note = refusal ? describeRefusal(refusal) : lastPoint ? t("EMBATE.Action.lastPoint") : undefined;
  return { ...click, label, cost: describePrice(fight.rules, price), note, unavailable: Boolean(refusal), lastPoint };
}

/** The click that a drawn button stands for. */
export function clickOf(by: string, { dataset }: HTMLElement): Click {
  const action = dataset.action as Click["action"];
  return {
    by,
    action,
    item: dataset.item,
    test: dataset.test,
    with: dataset.with,
    boost: "boost" in dataset || undefined,
  };
}
