import { timerOf } from "../data/timers.ts";

/** Every actor that has a timed effect. An unlinked token's actor is slow to build, so most are left alone. */
export function effectBearers(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => !token.actorLink && Boolean(token._source.delta?.effects?.length)),
  );
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const actors = new Set([...game.actors, ...[...combatants, ...tokens].flatMap(({ actor }) => actor ?? [])]);
  return [...actors].filter(({ effects }) => effects.some((effect) => Boolean(timerOf(effect))));
}
