// Keeps an actor's Down status and its stored hit points in step with what is changed by hand.
import { DOWN, isMarkedDown, marksOn, showsNoHp } from "../data/down.ts";
import { locate } from "../data/participants.ts";
import { showDown, writeMark } from "./write-down.ts";

type Schedule = (job: () => Promise<unknown>) => void;

function exists(actor: Actor.Implementation): boolean {
  return locate(actor.uuid)?.actor === actor;
}

/** A maximum can also fall with an effect, an item, or a token's base actor. */
function isOverMax({ system }: Actor.Implementation): boolean {
  return system._source.hp.value > system.hp.max;
}

async function tidy(actor: Actor.Implementation): Promise<void> {
  if (exists(actor) && isOverMax(actor))
    await actor.update({ system: { hp: { value: actor.system.hp.max } } }, { diff: false });
  if (exists(actor)) await showDown(actor, actor.system.hp.value === 0);
}

function ownerOf({ parent }: ActiveEffect.Implementation | Item.Implementation): Actor.Implementation | null {
  return parent?.documentName === "Item" ? parent.parent : parent;
}

function tokensWithOwnHp(base: Actor.Implementation): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter(({ actorId, actorLink }) => !actorLink && actorId === base.id),
  );
  return tokens.flatMap((token) => (foundry.utils.hasProperty(token._source, "delta.system.hp") && token.actor) || []);
}

export function watchActors(soon: Schedule): void {
  const review = (actor: Actor.Implementation | null): void => {
    if (!actor || !exists(actor)) return;
    const isShownDown = actor.effects.some(showsNoHp);
    if (isOverMax(actor) || isShownDown !== (actor.system.hp.value === 0)) soon(() => tidy(actor));
  };
  Hooks.on("createActor", review);
  Hooks.on("updateActor", (actor, changed, options) => {
    if ("embateHealed" in options && exists(actor) && isMarkedDown(actor)) soon(() => writeMark(actor, false));
    if (!foundry.utils.hasProperty(changed, "system.hp")) return;
    for (const each of [actor, ...(actor.isToken ? [] : tokensWithOwnHp(actor))]) review(each);
  });
  for (const hook of [
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
    "updateItem",
    "deleteItem",
  ] as const)
    Hooks.on(hook, (document: ActiveEffect.Implementation | Item.Implementation) => review(ownerOf(document)));
  // Clearing the status on the token clears the tracker's skull too.
  for (const hook of ["updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, (effect: ActiveEffect.Implementation) => {
      const actor = effect.statuses.has(DOWN) && !showsNoHp(effect) && ownerOf(effect);
      if (actor && exists(actor))
        soon(async () => {
          if (!marksOn(actor).length) await writeMark(actor, false);
        });
    });
  }
}
