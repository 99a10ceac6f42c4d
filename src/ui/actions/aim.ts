// Whom a click is meant for, of those that the user has marked.
import type { Command } from "../../rules/core/commands.ts";
import { areEnemies, itemOf, type Fighter } from "../../rules/core/fight.ts";
import { isPower, type FighterItem } from "../../rules/core/items.ts";
import type { WorldFight } from "../../world/world-fight.ts";
import { t } from "../i18n.ts";
import { markedTargets } from "../targets.ts";

/** Healing, and any timed effect with nothing harmful in it. */
export function isHelpful(item: FighterItem | undefined): boolean {
  if (!isPower(item) || item.effect === "attack") return false;
  const harms = item.grant?.status === "prone" || Object.values(item.grant?.bonuses ?? {}).some((value) => value < 0);
  return item.effect === "heal" || !harms;
}

/** A utility that leaves nothing on anyone, or that helps one person within arm's reach. */
export function isForSelf(item: FighterItem | undefined): boolean {
  if (!isPower(item) || item.effect !== "utility") return false;
  return !item.grant || (isHelpful(item) && item.reach === "melee" && item.targets === 1);
}

export function areAllies(a: Fighter, b: Fighter): boolean {
  return a.side === b.side && a.side !== "neutral";
}

/** An enemy who is still marked from the last attack is not healed by accident, and nobody strikes herself. */
export function aimedAt(fight: WorldFight, fighter: Fighter, item?: FighterItem): string[] {
  if (isPower(item) && item.effect === "utility" && !item.grant) return [];
  return markedTargets().filter((uuid) => {
    const target = fight.fighter(uuid);
    return target && (isHelpful(item) ? !areEnemies(fighter, target) : target !== fighter);
  });
}

/** A warning for each ally that a command would harm, and each enemy that it would help. */
export function wrongSideWarnings(fight: WorldFight, fighter: Fighter, command: Command): string[] {
  if (command.do !== "use" && command.do !== "feint") return [];
  const helps = command.do === "use" && isHelpful(itemOf(fighter, command.item));
  return (command.targets ?? [])
    .flatMap((uuid) => fight.fighter(uuid) ?? [])
    .filter((target) => (helps ? areEnemies : areAllies)(fighter, target))
    .map(({ name }) => t(helps ? "EMBATE.Action.helpsEnemy" : "EMBATE.Action.harmsAlly", { name }));
}
