// Whoever is taken out of a running fight and added again is the same combatant as before. It has spent what it had,
// its turn's rules do not run twice in a round, and its cards can still be undone.
import { latestStep } from "../world/card-index.ts";
import { vacatedSeats } from "../world/vacated-seats.ts";

type Entry = Combatant.Implementation | Combatant.CreateData;

function actorOf({ sceneId, tokenId, actorId }: Entry, combat: Combat.Implementation): unknown {
  const scene = game.scenes.find(({ id }) => id === sceneId) ?? combat.scene;
  const token = scene?.tokens.find(({ id }) => id === tokenId);
  return token?.actor ?? game.actors.find(({ id }) => id === actorId);
}

/** The same entries, each with an id that is to be kept. Null when none of them returns. */
export function withFormerSeats(entries: Entry[], combat: Combat.Implementation): Combatant.CreateData[] | null {
  const vacated = combat.started ? vacatedSeats(combat) : [];
  const seats = entries.map((entry) => {
    const index = vacated.findLastIndex(({ actor }) => actor && actor === actorOf(entry, combat));
    return index < 0 ? undefined : vacated.splice(index, 1)[0];
  });
  if (!seats.some(Boolean)) return null;
  // Without the receipt, a new referee would write the latest step to it again.
  const flags = { embate: { receipt: latestStep()?.step.serial ?? 0 } };
  return entries.map((entry, index) => {
    const seat = seats[index];
    const own = seat ? { _id: seat.id, system: { rounds: seat.rounds }, flags } : { _id: foundry.utils.randomID() };
    const data: object = entry instanceof Combatant ? entry.toObject() : entry;
    return foundry.utils.mergeObject(data, own, { inplace: false });
  });
}
