// Down has one meaning: no hit points left, or the narrator's mark. The skull and the status are the same mark.
import { effectDataWith } from "../compat/effects.ts";
import { combatantsOf } from "./seats.ts";

export const DOWN = "down";

type Effect = ActiveEffect.Implementation;

/** The status that the referee shows at 0 hit points. It follows them, and marks nothing. */
export function showsNoHp(effect: Effect): boolean {
  return Boolean(effect.getFlag("embate", "noHp"));
}

function isInherited({ id, parent }: Effect): boolean {
  const base = parent?.documentName === "Actor" && parent.token?.actorId;
  return Boolean(base && id && game.actors.get(base)?.effects.has(id));
}

/** Whether a Down status says nothing about its bearer, who has hit points: an unlinked token may have its own. */
export function isStaleDown(effect: Effect): boolean {
  const { parent } = effect;
  if (!effect.statuses.has(DOWN) || parent?.documentName !== "Actor" || !parent.system.hp?.value) return false;
  return showsNoHp(effect) || isInherited(effect);
}

export function marksOn(actor: Actor.Implementation): Effect[] {
  return actor.effects.filter((effect) => effect.statuses.has(DOWN) && effect.active && !showsNoHp(effect));
}

export function isMarkedDown(actor: Actor.Implementation): boolean {
  return marksOn(actor).length > 0 || combatantsOf(actor).some(({ defeated }) => defeated);
}

export function downEffectData(noHp: boolean): ActiveEffect.CreateData {
  const name = game.i18n.localize("EMBATE.Status.down");
  const flags = { core: { overlay: true }, embate: { noHp } };
  return { name, img: "systems/embate/icons/down.svg", statuses: [DOWN], flags, ...effectDataWith([]) };
}

/** Puts the mark's status on an actor, or takes it off. */
export async function setDownStatus(actor: Actor.Implementation, on: boolean): Promise<void> {
  const marks = marksOn(actor).map(({ id }) => id ?? "");
  if (on && !marks.length) await actor.createEmbeddedDocuments("ActiveEffect", [downEffectData(false)]);
  if (!on && marks.length) await actor.deleteEmbeddedDocuments("ActiveEffect", marks);
}
