import { approach } from "../../map/approach.ts";
import type { Command } from "../../rules/core/commands.ts";
import type { Position } from "../../rules/core/events.ts";
import { isFoe, type Fighter } from "../../rules/core/fight.ts";
import type { Goal, Step } from "../../rules/tactics/turn.ts";
import { judge } from "../../world/judge.ts";
import type { WorldFight } from "../../world/world-fight.ts";

export function findWayOnMap(fight: WorldFight, actor: Fighter, { zone, of }: Goal): Step | null {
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
  const position = approach(fight.rules, { mover, zone, targets: tokensOf(of), foes, isLegal: (to) => !!stepTo(to) });
  return position && stepTo(position);
}
