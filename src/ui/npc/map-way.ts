import { approach } from "../../map/approach.ts";
import type { Command } from "../../rules/core/commands.ts";
import type { Position } from "../../rules/core/events.ts";
import { isFoe, type Fighter } from "../../rules/core/fight.ts";
import { nextStep } from "../../rules/tactics/next-step.ts";
import type { Goal, Step, Turn } from "../../rules/tactics/turn.ts";
import { judge } from "../../world/judge.ts";
import type { WorldFight } from "../../world/world-fight.ts";

function* findWayOnMap(fight: WorldFight, actor: Fighter, { zone, of }: Goal): Generator<void, Step | null> {
  const tokensOf = (fighters: Fighter[]): TokenDocument.Implementation[] =>
    fighters.flatMap(({ id }) => fight.participant(id)?.token ?? []);
  const stepTo = (position: Position): Step | null => {
    const command: Command = { do: "move", by: actor.id, position };
    const { refusal, plan } = judge(fight, command, game.user);
    // A world that lets illegal moves pass with a warning does so for people, not for these tactics.
    return refusal || plan.objections.length ? null : { command, plan };
  };
  const [mover] = tokensOf([actor]);
  if (!mover) return null;
  const foes = tokensOf(fight.roster(actor).filter((other) => isFoe(actor, other)));
  const position = yield* approach(fight.rules, {
    mover,
    zone,
    targets: tokensOf(of),
    foes,
    isLegal: (to) => !!stepTo(to),
  });
  return position && stepTo(position);
}

/** The tactics cannot pause for a long search. So they are asked again after each one, until they need no new way. */
export function* nextStepOnMap(fight: WorldFight, turn: Turn, onBlocked: () => void): Generator<void, Step | null> {
  const keyOf = ({ zone, of }: Goal): string => [zone, ...of.map(({ id }) => id)].join();
  const ways = new Map<string, Step | null>();
  for (;;) {
    const unknown: Goal[] = [];
    const findWay: Turn["findWay"] = (_fight, _actor, goal) => {
      if (!ways.has(keyOf(goal))) unknown.push(goal);
      return ways.get(keyOf(goal)) ?? null;
    };
    const step = nextStep({ ...turn, findWay });
    const [goal] = unknown;
    if (!goal) return step;
    yield;
    const way = yield* findWayOnMap(fight, turn.actor, goal);
    if (!way) onBlocked();
    ways.set(keyOf(goal), way);
  }
}
