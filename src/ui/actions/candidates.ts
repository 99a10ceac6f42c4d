// Whom a dialog offers as targets.
import { publicName } from "../../data/participants.ts";
import type { WorldFight } from "../../world/world-fight.ts";
import { areEnemies, isDown, type Fighter, type FighterItem, type Range } from "../../rules/core/fight.ts";
import { reaches } from "../../rules/core/zones.ts";
import { compareNames, t } from "../i18n.ts";
import { describeDistance } from "../ranges.ts";
import { seesParticipant } from "../secrets.ts";
import type { Choice } from "./fields.ts";
import { isHelpful } from "./intent.ts";

/** Those in the fight; else the scene's tokens; else the actors that the user may see. */
function nearby(fight: WorldFight, fighter: Fighter): string[] {
  const scene = fight.participant(fighter.id)?.token?.parent ?? game.scenes.viewed ?? game.scenes.active;
  const circles = [
    () => fight.roster(fighter).map(({ id }) => id),
    () => scene?.tokens.filter(({ object }) => object?.visible !== false).map(({ uuid }) => uuid) ?? [],
    () => game.actors.filter(({ visible }) => visible).map(({ uuid }) => uuid),
  ];
  const isOther = (uuid: string): boolean => {
    const participant = fight.participant(uuid);
    return Boolean(participant && participant.id !== fighter.id && seesParticipant(participant));
  };
  for (const circle of circles) {
    const others = circle().filter(isOther);
    if (others.length) return others;
  }
  return [];
}

function whereabouts(target: Fighter, range: Range | null): string {
  const distance = range && describeDistance(range);
  const notes = [isDown(target) && t("EMBATE.Status.down"), range && t(`EMBATE.Zone.${range.zone}`), distance];
  return notes.filter(Boolean).join(" · ");
}

/**
 * The likeliest first: friends for help and enemies for harm, within the reach of the item, or of bare hands. Those
 * already `marked` keep the uuid that they go by.
 */
export function candidates(fight: WorldFight, fighter: Fighter, marked: string[], item?: FighterItem): Choice[] {
  const helpful = isHelpful(item);
  const reach = item && "reach" in item ? item.reach : "melee";
  const found = new Map<Fighter, Choice & { rank: number }>();
  for (const uuid of [...marked, ...nearby(fight, fighter), ...(helpful ? [fighter.id] : [])]) {
    const [participant, target] = [fight.participant(uuid), fight.fighter(uuid)];
    if (!participant || !target || found.has(target) || !seesParticipant(participant)) continue;
    const range = fight.rules.zones && target !== fighter ? fight.range(fighter, target) : null;
    const drawbacks = [
      !helpful && isDown(target),
      areEnemies(fighter, target) === helpful,
      range && !reaches(reach, range.zone),
    ];
    const rank = drawbacks.reduce((sum, applies) => sum * 2 + (applies ? 1 : 0), 0);
    found.set(target, { value: uuid, label: publicName(participant), note: whereabouts(target, range), rank });
  }
  return [...found.values()].sort((a, b) => a.rank - b.rank || compareNames(a.label, b.label));
}
