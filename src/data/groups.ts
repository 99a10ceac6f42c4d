// Which combatants are copies of one NPC, and share an initiative when their combat's flag `grouped` is on.
import type { Rank } from "../rules/core/fight.ts";
import { rankBehind } from "../rules/core/ranks.ts";
import { groupBy } from "./group-by.ts";
import { rankUpdate } from "./rank-update.ts";
import { combatantsOf, withSeatsIndexed } from "./seats.ts";

/** Marks a write that ranks a whole group, and must not be passed on to the group again. */
const GROUP_WRITE = { embateGroup: true };

/** Copies are told apart by a number after the name. */
export function withoutNumber(name: string): string {
  return name.replace(/\s\(?\d+\)?$/, "");
}

/** On a map a copy is an unlinked token, and on the board an actor made for the fight. */
function originalOf({ actor, token }: Combatant.Implementation): string | null {
  if (actor?.type !== "npc") return null;
  if (token && !token.actorLink) return `Actor.${token.actorId}`;
  if (!actor.getFlag("embate", "copyFor")) return null;
  return actor.getFlag("embate", "original") ?? withoutNumber(actor.name);
}

/** The same for all copies of one NPC on one side. A creature with several turns in a round keeps them apart. */
function kindOf(combatant: Combatant.Implementation): string | undefined {
  const [original, { actor }] = [originalOf(combatant), combatant];
  return original && actor && combatantsOf(actor).length < 2
    ? `${original} ${combatant.system.currentSide}`
    : undefined;
}

export function isGrouped(combat: Combat.Implementation | null): boolean {
  return Boolean(combat?.getFlag("embate", "grouped"));
}

export function groupOf(combatant: Combatant.Implementation): string | undefined {
  return isGrouped(combatant.parent) ? kindOf(combatant) : undefined;
}

/** Every kind that has several copies in the combat, each from the top of the order. */
export function copiesIn({ turns }: Combat.Implementation): Combatant.Implementation[][] {
  const kinds = withSeatsIndexed(() => groupBy(turns, kindOf));
  return [...kinds.values()].filter((copies) => copies.length > 1);
}

/** Its whole group, or nobody. */
export function membersWith(combatant: Combatant.Implementation): Combatant.Implementation[] {
  const { parent: combat } = combatant;
  return (combat && isGrouped(combat) && copiesIn(combat).find((copies) => copies.includes(combatant))) || [];
}

export function isGroupWrite(options: Combatant.Database.PreUpdateOptions): boolean {
  return "embateGroup" in options;
}

/** Puts the members one behind another at this rank, in one write. */
export async function rankGroup(members: Combatant.Implementation[], rank: Rank | null): Promise<void> {
  const updates = members.map(({ id }, index) => ({ _id: id, ...rankUpdate(rank && rankBehind(rank, index)) }));
  await members[0]?.parent?.updateEmbeddedDocuments("Combatant", updates, { diff: true, ...GROUP_WRITE });
}
