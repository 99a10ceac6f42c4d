// The fight as one fighter's next declared action would find it: on her turn, after what she has declared so far.
// Only what is certain of those is carried over, such as where she stands and what she has spent. No die decides anything.
import type { Declared } from "../data/declaration-data.ts";
import { runWith, seededDice } from "../rules/chance/seeded.ts";
import { isChange, makeChange } from "../rules/changes/table.ts";
import { clockOf } from "../rules/core/clock.ts";
import type { Change } from "../rules/core/events.ts";
import { countedSeat, isDown, isSameId, type Moment, type WaitingAttack } from "../rules/core/fight.ts";
import { pairKey } from "../rules/core/history.ts";
import { isRefusal } from "../rules/core/plan.ts";
import { play } from "../rules/core/play.ts";
import { actingIn, isPartOfTurn, laneOf, openDeclarations, type Declaration } from "./declarations.ts";
import { judgeDeclared } from "./judge-declared.ts";
import { WorldFight } from "./world-fight.ts";

const CERTAIN: Change["type"][] = [
  "spent",
  "place",
  "position",
  "item",
  "transfer",
  "payment",
  "uses",
  "resource",
  "status",
];

interface Outlook {
  by: string;
  /** Her turn, for an action that needs it. */
  turn?: Moment & { combat: string };
  changes: Change[];
  /** The attacks that she has declared an answer to. */
  answered: string[];
}

function keyOf(attack: WaitingAttack): string {
  return `${attack.card} ${pairKey(attack)}`;
}

export class DeclaredFight extends WorldFight {
  /** Others will act before her, so much may still change. */
  readonly isAhead: boolean;

  constructor({ turn, changes, answered }: Outlook) {
    super(turn);
    const combat = turn && game.combats.get(turn.combat);
    this.isAhead = Boolean(combat && (combat.round !== turn.round || combat.combatant?.uuid !== turn.seat));
    this.waiting = this.waiting.filter((attack) => !answered.includes(keyOf(attack)));
    for (const change of changes) {
      const fighter = this.fighter(change.who);
      if (fighter) makeChange(this, fighter, change);
    }
  }
}

function comingTurn(by: string): Outlook["turn"] {
  const fight = new WorldFight();
  const fighter = fight.fighter(by);
  const seat = fighter && countedSeat(fighter);
  if (!seat) return undefined;
  const { combat, round, turn, seats } = clockOf(fight, seat.combat);
  const hasPassed = seats.findIndex(({ id }) => id === seat.id) < turn;
  return { combat, round: round + Number(hasPassed), seat: seat.id };
}

/** Looting waits for the turn of the one who takes. */
function takerIn({ command }: Declared): string | undefined {
  if (command.do !== "give") return undefined;
  const giver = new WorldFight().fighter(command.by);
  return giver && isDown(giver) ? command.targets?.[0] : undefined;
}

function carryOver(outlook: Outlook, declared: Declared, user: User.Implementation): void {
  const { command } = declared;
  if (command.do === "endTurn") {
    outlook.turn &&= { ...outlook.turn, round: outlook.turn.round + 1 };
    return;
  }
  const trial = new DeclaredFight(outlook);
  const { plan } = judgeDeclared(trial, declared, user);
  if (!plan) return;
  const [waited, start] = [trial.waiting.map(keyOf), trial.events.length];
  runWith(seededDice(1), play(trial, command, { ...plan, objections: [] }));
  for (const event of trial.events.slice(start))
    if (isChange(event) && CERTAIN.includes(event.type) && !event.cause && isSameId(trial, outlook.by, event.who))
      outlook.changes.push(event);
  if (command.do === "react") outlook.answered.push(...waited.filter((key) => !trial.waiting.map(keyOf).includes(key)));
}

/** On a map the Move button pays for the drag that follows it, so the two cost one Move. */
function paysFor({ command, path }: Declared, next: Declared | undefined): boolean {
  return command.do === "move" && !command.to && !path.length && Boolean(next?.path.length);
}

/** For `next`, after all that this user has declared; or, given its `id`, after what was declared before it. */
export function declaredFight(next: Declared, user: User.Implementation, id?: string): DeclaredFight {
  const by = actingIn(next.command);
  const open = openDeclarations().filter(({ author }) => author === user);
  const isHers = ({ declared }: Declaration): Declared[] =>
    !isRefusal(declared) && "by" in declared.command && laneOf(user, actingIn(declared.command)) === laneOf(user, by)
      ? [declared]
      : [];
  const end = open.findIndex((each) => each.id === id);
  const earlier = (end < 0 ? open : open.slice(0, end)).flatMap(isHers);
  const outlook: Outlook = { by, changes: [], answered: [] };
  // A Defend is played as soon as it can be, so it comes before her turn whenever she declared it.
  for (const answer of isPartOfTurn(next.command) ? open.flatMap(isHers) : earlier)
    if (!isPartOfTurn(answer.command)) carryOver(outlook, answer, user);
  if (!isPartOfTurn(next.command)) return new DeclaredFight(outlook);

  outlook.turn = comingTurn(takerIn(next) ?? by);
  const turns = earlier.filter(({ command }) => isPartOfTurn(command));
  for (const [index, declared] of turns.entries())
    if (!paysFor(declared, turns[index + 1] ?? next)) carryOver(outlook, declared, user);
  return new DeclaredFight(outlook);
}
