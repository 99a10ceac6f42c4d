// A declared action is judged as its author's own request.
import type { Declared } from "../data/declaration-data.ts";
import { usesBoard } from "../data/seats.ts";
import { boundsFor } from "../map/approach-steps.ts";
import { footprintOf, positionOf } from "../map/footprint.ts";
import { wayIsBlocked } from "../map/walls.ts";
import type { MoveCommand } from "../rules/core/commands.ts";
import type { Position } from "../rules/core/events.ts";
import { countedSeat } from "../rules/core/fight.ts";
import { isRefusal } from "../rules/core/plan.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import { actingIn, isPartOfTurn, openDeclarations, type Declaration } from "./declarations.ts";
import { judge, type Judgement } from "./judge.ts";
import { owns } from "./permission.ts";
import { WorldFight } from "./world-fight.ts";

/** The end of a turn has no plan. */
export type DeclaredJudgement = Judgement | { refusal: null; endsTurnIn: Combat.Implementation; plan?: undefined };

function judgeEndTurn(fight: WorldFight, by: string, user: User.Implementation): DeclaredJudgement {
  const [participant, fighter] = [fight.participant(by), fight.fighter(by)];
  const combat = participant?.combatant?.parent;
  if (!fighter) return { refusal: { reason: "missing" } };
  if (!owns(user, participant)) return { refusal: { reason: "not-owner" } };
  if (!combat?.started) return { refusal: { reason: "not-in-fight" } };
  return countedSeat(fighter)?.hasTurn
    ? { refusal: null, endsTurnIn: combat }
    : { refusal: { reason: "not-your-turn" } };
}

/** Foundry has not checked this way for walls, and doors may have shut since it was drawn. */
function judgeDrag(fight: WorldFight, move: MoveCommand, path: Position[], user: User.Implementation): Judgement {
  const { token, combatant } = fight.participant(move.by) ?? {};
  const [scene, combat] = [token?.parent, combatant?.parent];
  if (!token || !scene || !combat?.started || usesBoard(combat)) return { refusal: { reason: "not-in-fight" } };
  const start = fight.footprint(token);
  const stops = path.map((position) => footprintOf(token, position));
  const madeMove = { from: positionOf(start), to: positionOf(stops.at(-1) ?? start), walked: false };
  const judgement = judge(fight, move, user, { madeMove });
  const isInBounds = boundsFor(scene, start);
  const isOpen = stops.every(
    (stop, index) => isInBounds(stop) && !wayIsBlocked(scene, stops[index - 1] ?? start, stop),
  );
  return isOpen || !judgement.plan ? judgement : { refusal: { reason: "blocked" } };
}

export function judgeDeclared(
  fight: WorldFight,
  { command, path }: Declared,
  user: User.Implementation,
): DeclaredJudgement {
  if (command.do === "endTurn") return judgeEndTurn(fight, command.by, user);
  return command.do === "move" && path.length ? judgeDrag(fight, command, path, user) : judge(fight, command, user);
}

/** One that was declared for a fight ends with its fighter's part in it, since outside combat it would cost nothing. */
export function judgeDeclaration(fight: WorldFight, { declared, data, author }: Declaration): DeclaredJudgement {
  if (isRefusal(declared)) return { refusal: declared };
  const participant = isPartOfTurn(declared.command) && fight.participant(actingIn(declared.command));
  const hasLeft = participant && !participant.combatant?.parent?.started;
  if (data.combat && (hasLeft || !game.combats.has(data.combat))) return { refusal: { reason: "not-in-fight" } };
  return judgeDeclared(fight, declared, author);
}

/** Why its time has not come, if it has not: it waits for its fighter's turn, or for her Defend. */
export function waitsFor({ refusal, plan }: DeclaredJudgement): Refusal["reason"] | undefined {
  const reasons: unknown[] = plan?.objections ?? [refusal?.reason];
  return refusal ? (["not-your-turn", "must-answer"] as const).find((reason) => reasons.includes(reason)) : undefined;
}

/** The oldest whose time has come, of those that are first in their lanes. */
export function nextDeclaration(except: Set<string>): Declaration | undefined {
  const lanes = new Set<string>();
  return openDeclarations().find((declaration) => {
    const isFirst = !lanes.has(declaration.lane);
    lanes.add(declaration.lane);
    return isFirst && !except.has(declaration.id) && !waitsFor(judgeDeclaration(new WorldFight(), declaration));
  });
}
