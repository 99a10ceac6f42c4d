// The status that shows 0 hit points, and the narrator's mark of Down.
import { downEffectData, setDownStatus, showsNoHp } from "../data/down.ts";
import { allCombatantsOf, combatantsOf } from "../data/seats.ts";

export async function showDown(actor: Actor.Implementation, hasNoHp: boolean): Promise<void> {
  const shown = actor.effects.filter(showsNoHp).map(({ id }) => id ?? "");
  if (hasNoHp && !shown.length) await actor.createEmbeddedDocuments("ActiveEffect", [downEffectData(true)]);
  if (!hasNoHp && shown.length) await actor.deleteEmbeddedDocuments("ActiveEffect", shown);
}

export async function writeMark(actor: Actor.Implementation, on: boolean): Promise<void> {
  await setDownStatus(actor, on);
  for (const combatant of on ? combatantsOf(actor) : allCombatantsOf(actor))
    if (combatant.defeated !== on) await combatant.update({ defeated: on });
}
