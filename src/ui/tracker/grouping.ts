// The switch that makes copies of an NPC share an initiative, in a fight that may have rolled already.
import { copiesIn, isGrouped, rankGroup } from "../../data/groups.ts";
import { rankOfItsOwn } from "../../rules/core/ranks.ts";

export async function toggleGrouping(combat: Combat.Implementation): Promise<void> {
  await combat.update({ flags: { embate: { grouped: !isGrouped(combat) } } });
}

/** Copies gather around the first of them whose turn has not passed, so that none loses its turn in this round. */
async function gather(combat: Combat.Implementation): Promise<void> {
  for (const copies of copiesIn(combat)) {
    const placed = copies.filter(({ system }) => system.rank);
    const next = placed.find((each) => combat.turns.indexOf(each) >= (combat.turn ?? 0)) ?? placed[0];
    const others = combat.turns.flatMap((other) => (copies.includes(other) ? [] : (other.system.rank ?? [])));
    if (next?.system.rank) await rankGroup(copies, rankOfItsOwn(next.system.rank, others));
  }
}

export function registerGrouping(): void {
  Hooks.on("updateCombat", (combat, changed, _options, userId) => {
    if (userId === game.user.id && foundry.utils.getProperty(changed, "flags.embate.grouped")) void gather(combat);
  });
}
