// What an action would cost and bring, in words.
import { publicName } from "../../data/participants.ts";
import { canDefend } from "../../rules/attack/defend.ts";
import { MOST_PATHS } from "../../rules/chance/odds.ts";
import type { Rules } from "../../rules/content/rulesets.ts";
import { pointsLeft, type Price } from "../../rules/core/budget.ts";
import type { UseCommand } from "../../rules/core/commands.ts";
import { countedSeat, itemOf, type Fighter } from "../../rules/core/fight.ts";
import { isPower } from "../../rules/core/items.ts";
import { isRefusal } from "../../rules/core/plan.ts";
import type { WorldFight } from "../../world/world-fight.ts";
import { t } from "../i18n.ts";
import { describeOdds, oddsFor } from "../odds.ts";
import { takesBoost } from "./boost.ts";

export function describePrice(rules: Rules, price: Price | null): string {
  if (price && rules.budget === "actionPoints") return t("EMBATE.Term.apCost", { count: price.points });
  return price?.slot ? t(`EMBATE.Slot.${price.slot}`) : "";
}

/** Whether paying this leaves no point for a Defend that is still open to the fighter. */
export function spendsLastPoint(fight: WorldFight, fighter: Fighter, price: Price | null): boolean {
  if (!price || price.deeds.includes("defend") || !countedSeat(fighter) || fighter.reaction === "never") return false;
  return canDefend(fight, fighter) && price.points === pointsLeft(fight, fighter);
}

/** The odds of an attack, then the odds with its Boost the other way. Nothing for a user who may not know them. */
export function oddsLines(fight: WorldFight, command: UseCommand): string[] {
  const fighter = fight.fighter(command.by);
  const target = fight.participant(command.targets?.[0] ?? "");
  const item = fighter && itemOf(fighter, command.item);
  if (!target || (isPower(item) && item.effect !== "attack")) return [];
  const odds = oddsFor(command, fight, MOST_PATHS.shown);
  if (isRefusal(odds)) return [];
  const lines = [`${publicName(target)}: ${describeOdds(odds)}`];
  if (!takesBoost(fight, command)) return lines;
  const other = oddsFor({ ...command, boost: !command.boost }, fight, MOST_PATHS.shown);
  const key = command.boost ? "EMBATE.Action.withoutBoost" : "EMBATE.Action.withBoost";
  return isRefusal(other) ? lines : [...lines, t(key, { odds: describeOdds(other) })];
}
