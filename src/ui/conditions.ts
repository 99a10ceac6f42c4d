// An actor's conditions, as the sheet, the tracker and the board show them.
import { conditionTypes } from "../data/content.ts";
import { roundsLeftOf, timerOf } from "../data/timers.ts";
import { conditionName } from "./content-names.ts";
import { compareNames, plural } from "./i18n.ts";
import { describeCondition } from "./rules/sentence.ts";

export interface ConditionView {
  key: string;
  name: string;
  img: string;
  /** Both are absent for a condition that has no end. */
  rounds?: number;
  time?: string;
  tooltip: string;
}

/** The latest end of its instances. */
function roundsLeft(actor: Actor.Implementation, key: string): number {
  const instances = [...actor.allApplicableEffects()].filter(
    ({ statuses, disabled }) => statuses.has(key) && !disabled,
  );
  const ends = instances.map((effect) => {
    const timer = timerOf(effect);
    return timer ? roundsLeftOf(actor, timer) : Infinity;
  });
  return Math.max(0, ...ends);
}

export function conditionViews(actor: Actor.Implementation): ConditionView[] {
  if (!actor.statuses.size) return [];
  const borne = Object.entries(conditionTypes()).filter(([key]) => actor.statuses.has(key));
  const views = borne.map(([key, { img }]): ConditionView => {
    const [name, left] = [conditionName(key), roundsLeft(actor, key)];
    const rounds = left > 0 && left < Infinity ? left : undefined;
    const time = rounds ? plural("EMBATE.Count.rounds", rounds) : undefined;
    const tooltip = `${time ? `${name}, ${time}` : name}. ${describeCondition(key)}`.trim();
    return { key, name, img, rounds, time, tooltip };
  });
  return views.sort((a, b) => compareNames(a.name, b.name));
}
