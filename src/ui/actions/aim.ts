// Whom a click is meant for, of those that the user has marked.
import { combatantAt } from "../../data/participants.ts";
import { affectsTargets, isHelpful } from "../../rules/abilities/helpful.ts";
import { caughtInArea } from "../../rules/abilities/power.ts";
import type { Command, CommandOf } from "../../rules/core/commands.ts";
import { areEnemies, itemOf, type Fighter } from "../../rules/core/fight.ts";
import { isPower, type FighterItem } from "../../rules/core/items.ts";
import type { WorldFight } from "../../world/world-fight.ts";
import { formatList, t } from "../i18n.ts";
import { seesParticipant } from "../secrets.ts";
import { markedTargets } from "../targets.ts";

/** A utility that leaves nothing on anyone, or that helps one person within arm's reach. */
export function isForSelf(fight: WorldFight, item: FighterItem | undefined): boolean {
  if (!isPower(item) || item.effect !== "utility") return false;
  return !affectsTargets(item) || (isHelpful(fight.rules, item) && item.reach === "melee" && item.targets === 1);
}

/** It is aimed at one target, and catches others. */
export function isArea({ rules }: WorldFight, item: FighterItem | undefined): boolean {
  return isPower(item) && Boolean(item.area) && rules.zones;
}

/** Whom a command takes, as far as this user can see. For an area, that is more than it is aimed at. */
function takenBy(fight: WorldFight, fighter: Fighter, command: CommandOf<"use" | "feint">): Fighter[] {
  const aimed = (command.targets ?? []).flatMap((uuid) => fight.fighter(uuid) ?? []);
  const item = command.do === "use" ? itemOf(fighter, command.item) : undefined;
  if (!aimed[0] || !isPower(item) || !isArea(fight, item)) return aimed;
  // The limit comes after the hidden are left out, or a missing name would give one away.
  const near = caughtInArea(fight, fighter, { ...item, targets: Infinity }, aimed[0]);
  const seen = near.filter(({ id }) => {
    const participant = fight.participant(id);
    return participant && seesParticipant(participant);
  });
  return seen.slice(0, item.targets);
}

export function areaLines(fight: WorldFight, fighter: Fighter, command: CommandOf<"use">): string[] {
  const caught = isArea(fight, itemOf(fighter, command.item)) ? takenBy(fight, fighter, command) : [];
  return caught.length ? [t("EMBATE.Action.catches", { names: formatList(caught.map(({ name }) => name)) })] : [];
}

export function areAllies(a: Fighter, b: Fighter): boolean {
  return a.side === b.side && a.side !== "neutral";
}

/** A mark on the board of a fight that this fighter has no part in, such as the demo's, is not meant for her. */
function isOnOtherBoard(fight: WorldFight, fighter: Fighter, uuid: string): boolean {
  const board = combatantAt(uuid)?.parent;
  const actor = fight.participant(fighter.id)?.actor;
  return Boolean(board && fighter.seat && !board.combatants.some((combatant) => combatant.actor === actor));
}

/** An enemy who is still marked from the last attack is not healed by accident, and nobody strikes herself. */
export function aimedAt(fight: WorldFight, fighter: Fighter, item?: FighterItem): string[] {
  if (isPower(item) && !affectsTargets(item)) return [];
  const marked = markedTargets().filter((uuid) => {
    const target = fight.fighter(uuid);
    if (!target || isOnOtherBoard(fight, fighter, uuid)) return false;
    return isHelpful(fight.rules, item) ? !areEnemies(fighter, target) : target !== fighter;
  });
  return isArea(fight, item) ? marked.slice(0, 1) : marked;
}

/** A warning for each ally that a command would harm, and each enemy that it would help. */
export function wrongSideWarnings(fight: WorldFight, fighter: Fighter, command: Command): string[] {
  if (command.do !== "use" && command.do !== "feint") return [];
  const helps = command.do === "use" && isHelpful(fight.rules, itemOf(fighter, command.item));
  return takenBy(fight, fighter, command)
    .filter((target) => (helps ? areEnemies : areAllies)(fighter, target))
    .map(({ name }) => t(helps ? "EMBATE.Action.helpsEnemy" : "EMBATE.Action.harmsAlly", { name }));
}
