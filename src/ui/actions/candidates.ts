// Whom a dialog offers as targets.
import { isHelpful } from "../../rules/abilities/helpful.ts";
import { publicName } from "../../data/participants.ts";
import { areEnemies, isDown, weaponsOf, type Fighter, type Range } from "../../rules/core/fight.ts";
import type { FighterItem, Weapon } from "../../rules/core/items.ts";
import { ZONES } from "../../rules/core/vocabulary.ts";
import { reaches } from "../../rules/core/zones.ts";
import type { WorldFight } from "../../world/world-fight.ts";
import { compareNames, t } from "../i18n.ts";
import { describeDistance, describeZone } from "../ranges.ts";
import { seesNumbers, seesParticipant } from "../secrets.ts";
import { areAllies } from "./aim.ts";
import type { Choice } from "./fields.ts";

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
  const notes = [isDown(target) && t("EMBATE.Status.down"), range && describeZone(range), distance];
  return notes.filter(Boolean).join(" · ");
}

export interface Candidate extends Choice {
  target: Fighter;
  /** Compared in turn, the lowest first. */
  order: number[];
}

function compareCandidates(a: Candidate, b: Candidate): number {
  const differences = a.order.map((value, index) => value - (b.order[index] ?? 0));
  return differences.find(Boolean) ?? compareNames(a.label, b.label);
}

/**
 * The likeliest first: friends for help and enemies for harm, then those within reach, then the nearest. Those already
 * `marked` keep the uuid that they go by.
 */
export function candidates(fight: WorldFight, fighter: Fighter, marked: string[], item?: FighterItem): Candidate[] {
  const helpful = isHelpful(fight.rules, item);
  const reach = item && "reach" in item ? item.reach : "melee";
  const found = new Map<Fighter, Candidate>();
  for (const uuid of [...marked, ...nearby(fight, fighter), ...(helpful ? [fighter.id] : [])]) {
    const [participant, target] = [fight.participant(uuid), fight.fighter(uuid)];
    if (!participant || !target || found.has(target) || !seesParticipant(participant)) continue;
    const range = target === fighter ? null : fight.range(fighter, target);
    const checkedRange = fight.rules.zones ? range : null;
    const order = [
      Number(!helpful && isDown(target)),
      Number(areEnemies(fighter, target) === helpful),
      Number(checkedRange !== null && !reaches(reach, checkedRange.zone)),
      range ? ZONES.indexOf(range.zone) : 0,
      range?.distance ?? 0,
    ];
    const note = whereabouts(target, checkedRange);
    found.set(target, { value: uuid, label: publicName(participant), note, target, order });
  }
  return [...found.values()].sort(compareCandidates);
}

/** Who is chosen for harm when nobody is marked. Never an ally. */
export function likeliestFoe(fighter: Fighter, choices: Candidate[]): string[] {
  const foe = choices.find(({ target }) => !areAllies(fighter, target) && !isDown(target));
  return foe ? [foe.value] : [];
}

/** The weapons that this user may choose among for a Disarm. Without a choice it takes the first in hand. */
export function weaponsToDisarm(fight: WorldFight, uuid: string | undefined): Weapon[] {
  const [target, actor] = [fight.fighter(uuid ?? ""), fight.participant(uuid ?? "")?.actor];
  const mayChoose = (fight.rules.disarm || game.user.isGM) && seesNumbers(actor);
  return target && mayChoose ? weaponsOf(target).filter(({ equipped }) => equipped) : [];
}
