// NPCs' turns, played by the forecast's tactics through ordinary commands, so that each step has its card and its Undo.
import { isHidden, participantOf } from "../../data/participants.ts";
import { refereeStatus, type Failure } from "../../referee/send.ts";
import { isFoe, type Fighter } from "../../rules/core/fight.ts";
import { findWayOnBoard } from "../../rules/tactics/board-way.ts";
import { MAX_STEPS_IN_TURN, nextStep } from "../../rules/tactics/next-step.ts";
import { Repertoires } from "../../rules/tactics/repertoire.ts";
import { findOthers, type Step, type Turn } from "../../rules/tactics/turn.ts";
import { recallGrudge } from "../../world/hurt-by.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { act } from "../act.ts";
import { t } from "../i18n.ts";
import { fightVersion, noteFightChange } from "../live.ts";
import { notify, notifyRefusal } from "../notices.ts";
import { finishAfresh } from "../slices.ts";
import { nextStepOnMap } from "./map-way.ts";
import { awaitedIn, cancelPause, isPaused, pauseUntilAnswered } from "./pause.ts";
import { forgetRun, savedRun, saveRun, type SavedRun } from "./saved-run.ts";

type Halt = "not-started" | "not-an-npc" | "no-enemy" | "no-way" | "must-answer" | "interrupted";

export interface NpcPlay {
  /** False when the turn in progress was left to the narrator, for this reason. */
  ok: boolean;
  reason?: Halt | Failure["reason"] | "busy";
  /** How many turns were played and ended. */
  turns: number;
  cards: string[];
  /** An attack waits for its answer. The other NPCs' turns follow by themselves once it has one. */
  paused?: true;
}

type Decision = { name: string } & ({ halt: Halt } | { step: Step | null; isBlocked: boolean });

const playing = new WeakSet<Combat.Implementation>();
/** Where "Play all NPCs" is under way, and nobody has asked it to stop. */
const goingOn = new WeakSet<Combat.Implementation>();

/** Whether it is the turn of an NPC that no player runs. */
export function isNpcTurn({ started, combatant }: Combat.Implementation): boolean {
  return started && combatant?.actor?.type === "npc" && !combatant.actor.hasPlayerOwner;
}

function halt(reason: Halt, name = ""): Halt {
  notify(reason === "no-enemy" ? "info" : "warn", t(`EMBATE.Npc.${reason}`, { name }));
  return reason;
}

/** The turn as the world stands now. `onBlocked` hears of each Move that was wanted and had no way. */
function readTurn(
  uuid: string,
  repertoires: Repertoires,
  onBlocked: () => void,
): (Turn & { fight: WorldFight }) | null {
  const fight = new WorldFight();
  const actor = fight.fighter(uuid);
  if (!actor) return null;
  recallGrudge(fight, actor);
  // Attacking someone whom the narrator has not revealed would give them away.
  const overlooks = ({ id }: Fighter): boolean => {
    const other = fight.participant(id);
    const isSecret = other && other.actor.type === "npc" && id !== actor.id && isHidden(other);
    return Boolean(isSecret || (other?.combatant?.defeated && fight.fighter(id)?.hp));
  };
  const findWay: Turn["findWay"] = (_fight, _actor, goal): Step | null => {
    const step = findWayOnBoard(fight, actor, goal);
    if (!step) onBlocked();
    return step;
  };
  return { fight, actor, repertoires, findWay, overlooks };
}

/** What the NPC does next: a step, nothing more, or a reason to stop. It yields wherever it may be paused. */
function* decide(uuid: string, repertoires: Repertoires, isFirst: boolean): Generator<void, Decision | null> {
  let isBlocked = false;
  const onBlocked = (): void => void (isBlocked = true);
  const turn = readTurn(uuid, repertoires, onBlocked);
  if (!turn) return null;
  const { fight, actor } = turn;
  const { name } = actor;
  if (fight.waiting.some(({ who }) => who === actor.id)) return { name, halt: "must-answer" };
  if (isFirst && actor.side !== "neutral" && !findOthers(turn, isFoe).length) return { name, halt: "no-enemy" };
  yield;
  const step = actor.seat?.place ? nextStep(turn) : yield* nextStepOnMap(fight, turn, onBlocked);
  return { name, step, isBlocked };
}

/** Plays the current turn and ends it, or says why not. */
async function playTurn(combat: Combat.Implementation, cards: string[]): Promise<NpcPlay["reason"]> {
  const { combatant, round } = combat;
  if (!combat.started) return halt("not-started");
  if (combatant?.actor?.type !== "npc") return halt("not-an-npc");
  const repertoires = new Repertoires();
  let [isBlocked, hasEngaged] = [false, false];
  const isStillItsTurn = (): boolean =>
    game.combats.has(combat.id ?? "") && combat.combatant === combatant && combat.round === round;
  for (let taken = 0; taken <= MAX_STEPS_IN_TURN; taken++) {
    // While a way is sought, a door may close or a token move.
    const next =
      isStillItsTurn() && (await finishAfresh(() => decide(combatant.uuid, repertoires, !taken), fightVersion));
    if (!next || !isStillItsTurn()) return halt("interrupted");
    if ("halt" in next) return halt(next.halt, next.name);
    const { step } = next;
    isBlocked ||= next.isBlocked;
    if (!step && isBlocked && !hasEngaged) return halt("no-way", next.name);
    if (!step) break;
    const result = await act(step.command);
    if (!result.ok) return result.reason;
    cards.push(result.card);
    hasEngaged ||= step.command.do === "use" || step.command.do === "move";
  }
  return endTurn(combat);
}

async function endTurn(combat: Combat.Implementation): Promise<NpcPlay["reason"]> {
  const { combatant, round } = combat;
  await combat.nextTurn();
  // A module may have held the turn.
  return combat.combatant === combatant && combat.round === round ? halt("interrupted") : undefined;
}

/** Reinforcements that the narrator has hidden stay out of the fight until they are revealed. */
function isHeldBack(combat: Combat.Implementation): boolean {
  const participant = isNpcTurn(combat) && combat.combatant && participantOf(combat.combatant);
  return Boolean(participant && isHidden(participant));
}

async function playOne(combat: Combat.Implementation): Promise<NpcPlay> {
  const cards: string[] = [];
  const reason = await playTurn(combat, cards);
  return reason ? { ok: false, reason, turns: 0, cards } : { ok: true, turns: 1, cards };
}

/** `played` holds those who have had their turn: with no player left standing, one click plays one round at most. */
async function playInOrder(combat: Combat.Implementation, played: Set<SavedRun["current"]>): Promise<NpcPlay> {
  const play: NpcPlay = { ok: true, turns: 0, cards: [] };
  const { started, combatant } = combat;
  if (started && combatant?.actor?.type === "npc" && !isNpcTurn(combat)) {
    notify("warn", t("EMBATE.Npc.players-own", { name: combatant.name ?? "" }));
    return { ...play, ok: false, reason: "not-an-npc" };
  }
  do {
    const awaited = isNpcTurn(combat) && !isHeldBack(combat) && awaitedIn(combat);
    if (awaited) {
      notify("info", t("EMBATE.Npc.paused", { name: awaited.name }));
      pauseUntilAnswered(combat, () => playGuarded(combat, () => playAll(combat, played)));
      saveRun(combat, played);
      return { ...play, paused: true };
    }
    saveRun(combat, played);
    played.add(combat.combatant?.id);
    const reason = await (isHeldBack(combat) ? endTurn(combat) : playTurn(combat, play.cards));
    // After a break the page reloads, and its notices go with it.
    if (refereeStatus() !== "offline") forgetRun(combat);
    if (reason) return { ...play, ok: false, reason };
    play.turns++;
  } while (goingOn.has(combat) && isNpcTurn(combat) && !played.has(combat.combatant?.id));
  return play;
}

function playAll(combat: Combat.Implementation, played = new Set<SavedRun["current"]>()): Promise<NpcPlay> {
  goingOn.add(combat);
  return playInOrder(combat, played).finally(() => {
    goingOn.delete(combat);
    noteFightChange();
  });
}

export function isPlayingAll(combat: Combat.Implementation): boolean {
  return goingOn.has(combat) || isPaused(combat);
}

/** The turn in progress is played to its end. Tells whether there was anything to stop. */
export function stopPlayingAll(combat: Combat.Implementation): boolean {
  const wasGoingOn = goingOn.delete(combat);
  return cancelPause(combat) || wasGoingOn;
}

/** For a narrator only, and one run at a time. */
async function playGuarded(
  combat: Combat.Implementation | null | undefined,
  run: (combat: Combat.Implementation) => Promise<NpcPlay>,
): Promise<NpcPlay> {
  const refused = (reason: NpcPlay["reason"]): NpcPlay => ({ ok: false, reason, turns: 0, cards: [] });
  if (!game.user.isGM) {
    notifyRefusal({ reason: "narrator-only" });
    return refused("narrator-only");
  }
  if (!(combat instanceof Combat)) return refused(halt("not-started"));
  if (playing.has(combat)) return refused("busy");
  playing.add(combat);
  cancelPause(combat);
  return run(combat).finally(() => playing.delete(combat));
}

export function playNpcTurn(combat: Combat.Implementation | null | undefined): Promise<NpcPlay> {
  return playGuarded(combat, playOne);
}

/** Every NPC's turn up to the next player's. */
export function playNpcTurns(combat: Combat.Implementation | null | undefined): Promise<NpcPlay> {
  return playGuarded(combat, playAll);
}

/** After a reload, a run whose attack still waits goes on waiting. Any other has stopped, and the narrator is told. */
export function resumeNpcTurns(): void {
  for (const combat of game.combats) {
    const run = savedRun(combat);
    if (!run) continue;
    forgetRun(combat);
    const isSameTurn = run.round === combat.round && run.current === combat.combatant?.id;
    if (isSameTurn && awaitedIn(combat)) void playGuarded(combat, () => playAll(combat, new Set(run.played)));
    else notify("warn", t("EMBATE.Npc.reloaded", { name: t("EMBATE.Tracker.playTurns") }));
  }
}
