// Keeps an actor's Down status and its stored hit points in step with what is changed by hand.
import { DOWN, isMarkedDown, marksOn, showsNoHp } from "../data/down.ts";
import { locate } from "../data/participants.ts";
import { showDown, writeMark } from "./write-down.ts";

type Schedule = (job: () => Promise<unknown>) => void;

function exists(actor: Actor.Implementation): boolean {
  return locate(actor.uuid)?.actor === actor;
}

/** The stored values that are above their maximum, which can also fall with an effect, an item or a base actor. */
function overMax({ system }: Actor.Implementation): [path: string, max: number][] {
  const bars = {
    hp: system.hp,
    ...Object.fromEntries(Object.entries(system.resources).map(([key, bar]) => [`resources.${key}`, bar])),
  };
  const isOver = ([path, { max }]: [string, { max: number }]): boolean =>
    Number(foundry.utils.getProperty(system._source, `${path}.value`)) > max;
  return Object.entries(bars)
    .filter(isOver)
    .map(([path, { max }]) => [`system.${path}.value`, max]);
}

async function tidy(actor: Actor.Implementation): Promise<void> {
  const over = exists(actor) ? overMax(actor) : [];
  if (over.length) await actor.update(Object.fromEntries(over), { diff: false });
  if (exists(actor)) await showDown(actor, actor.system.hp.value === 0);
}

function ownerOf({ parent }: ActiveEffect.Implementation | Item.Implementation): Actor.Implementation | null {
  return parent?.documentName === "Item" ? parent.parent : parent;
}

function tokensWithOwnData(base: Actor.Implementation): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter(({ actorId, actorLink }) => !actorLink && actorId === base.id),
  );
  return tokens.flatMap((token) => (foundry.utils.hasProperty(token._source, "delta.system") && token.actor) || []);
}

export function watchActors(soon: Schedule): void {
  const review = (changed: Actor.Implementation | null): void => {
    if (!changed || !exists(changed)) return;
    for (const actor of [changed, ...(changed.isToken ? [] : tokensWithOwnData(changed))]) {
      const isShownDown = actor.effects.some(showsNoHp);
      if (overMax(actor).length || isShownDown !== (actor.system.hp.value === 0)) soon(() => tidy(actor));
    }
  };
  Hooks.on("createActor", review);
  Hooks.on("updateActor", (actor, changed, options) => {
    if ("embateHealed" in options && exists(actor) && isMarkedDown(actor)) soon(() => writeMark(actor, false));
    if (changed.system) review(actor);
  });
  for (const hook of [
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
    "createItem",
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
