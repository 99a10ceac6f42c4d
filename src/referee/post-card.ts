import { publicMessageOptions, type RollMode } from "../compat/roll-mode.ts";
import { areaNames } from "../data/area-names.ts";
import type { CardData, CastMember, PackedSteps, Step } from "../data/card-data.ts";
import { pack } from "../data/packed-steps.ts";
import { combatantAt, isHidden, publicName } from "../data/participants.ts";
import type { GameEvent } from "../rules/core/events.ts";
import type { Rolled } from "../rules/core/rolls.ts";
import { areaOf } from "../rules/core/zones.ts";
import { joinRolls, type Throw } from "./dice.ts";
import { owns } from "../world/permission.ts";
import type { WorldFight } from "../world/world-fight.ts";
import { refereedCard } from "../world/card-index.ts";
import { workingTerm } from "./leader.ts";
import { inTime } from "./line.ts";
import { unseenEvents } from "../world/unseen-events.ts";
import { nextSerial } from "./write-step.ts";

/** Who asked, and in which roll mode. */
export interface Origin {
  id: string;
  sender: string;
  mode: RollMode;
}

/** What the rules played for one card, with the dice that were thrown for it. */
export interface RolledStep {
  card: string;
  /** False when it adds to an earlier card. */
  opensCard: boolean;
  events: GameEvent[];
  throws: Throw[];
}

/** Options that travel with a write to a card, and reach every tab's hooks. */
export interface CardOptions {
  /** The step that the write adds, and the term of the tab that sent it. */
  embateStep?: { term: string | undefined; serial: number };
  /** The write takes a step away. */
  embateRetraction?: boolean;
}

function adding({ serial }: Step): CardOptions {
  return { embateStep: { term: workingTerm(), serial } };
}

function namedIn(event: GameEvent): (string | undefined)[] {
  if (event.type === "deed") return [event.who, ...(event.targets ?? [])];
  if (event.type === "transfer" || event.type === "payment") return [event.who, event.to];
  return "who" in event ? [event.who, "cause" in event ? event.cause?.holder : undefined] : [];
}

function castOf(fight: WorldFight, events: GameEvent[], known: CastMember[] = []): CastMember[] {
  const ids = [...new Set(events.flatMap(namedIn))].filter((id) => !known.some((member) => member.id === id));
  const added = ids.flatMap((id) => {
    const participant = id && fight.participant(id);
    if (!participant) return [];
    const { actor, token } = participant;
    const img = token?.texture.src ?? actor.img ?? "";
    return [
      {
        id,
        name: publicName(participant),
        img,
        npc: actor.type === "npc",
        hidden: isHidden(participant),
        actor: id === actor.uuid ? "" : actor.uuid,
      },
    ];
  });
  return [...known, ...added];
}

/** It refers only to the first step's cast, which is still in place if an old leader's late write replaces the list. */
function packedStep(step: Step, cast: CastMember[], first = step): PackedSteps {
  const named = new Set(first.events.flatMap(namedIn));
  const ids = cast.map(({ id }) => (named.has(id) ? id : ""));
  return { [step.serial]: pack(step, ids) };
}

function audienceOf({ mode, sender }: Origin): string[] | null {
  if (mode === "public") return null;
  return mode === "blind" ? [] : [sender];
}

/** A card outlasts its combat, so it keeps the names of the areas that it tells of. */
function withAreaNames(event: GameEvent): GameEvent {
  if (event.type !== "place") return event;
  const told = [event.from, event.to].map(areaOf);
  const names = Object.entries(areaNames(combatantAt(event.seat)?.parent)).filter(([area]) => told.includes(area));
  return { ...event, areas: names.length ? Object.fromEntries(names) : undefined };
}

function stepOf(rolled: RolledStep, origin: Origin, audience: string[] | null): Step {
  // Stored data has no `undefined`.
  const events = JSON.parse(JSON.stringify(rolled.events.map(withAreaNames))) as GameEvent[];
  return { id: origin.id, sender: origin.sender, serial: nextSerial(events), audience, events };
}

function rollsIn(event: GameEvent): Rolled[] {
  if (event.type === "contest") return [event.attacker, event.target];
  return "roll" in event ? [event.roll] : [];
}

/** Dice So Nice shows these to everyone, so dice that would give away a hidden combatant are left out. */
function shownRolls({ events, throws }: RolledStep, cast: CastMember[]): string[] {
  const hidden = cast.filter((member) => member.hidden).map(({ id }) => id);
  const unseen = [...unseenEvents(events, (id) => !hidden.includes(id))].flatMap(rollsIn);
  const betrays = ({ spec, partOf }: Throw): boolean =>
    unseen.includes(partOf) ||
    spec.purpose === "tiebreak" ||
    (spec.purpose !== "attack" && hidden.includes(spec.by.id));
  return joinRolls(throws.filter((each) => !betrays(each)).map(({ roll }) => roll));
}

function speakerOf(
  fight: WorldFight,
  [deed]: GameEvent[],
  cast: CastMember[],
): ChatMessage.SpeakerData | Record<string, never> {
  const speaker = cast.find(({ id }) => deed?.type === "deed" && id === deed.who);
  const participant = speaker && !speaker.hidden && fight.participant(speaker.id);
  if (!participant) return {};
  const { actor, token } = participant;
  return { alias: speaker.name, actor: actor.id, token: token?.id ?? null, scene: token?.parent?.id ?? null };
}

export async function createCard(fight: WorldFight, rolled: RolledStep, origin: Origin): Promise<Step | null> {
  const cast = castOf(fight, rolled.events);
  const owners = (): string[] =>
    game.users.filter((user) => cast.some(({ id }) => owns(user, fight.participant(id)))).map(({ id }) => id);
  const audience = audienceOf(origin) ?? (cast.every(({ hidden }) => hidden) ? owners() : null);
  const narrators = game.users.filter((user) => user.isGM).map(({ id }) => id);
  const seat = cast.map(({ id }) => fight.fighter(id)?.seat).find(Boolean);
  // A turn's end is stored after the rules have gone on to the next round.
  const round = rolled.events.find((event) => event.type === "phase")?.round ?? seat?.round;
  const step = stepOf(rolled, origin, audience);
  const data = {
    _id: rolled.card,
    type: "action",
    speaker: speakerOf(fight, rolled.events, cast),
    whisper: audience ? [...new Set([...narrators, ...audience])] : [],
    blind: origin.mode === "blind",
    rolls: shownRolls(rolled, cast),
    system: { combat: seat?.combat ?? "", round: round ?? 0, cast, packed: packedStep(step, cast) },
  } as const;
  const message = await ChatMessage.implementation.create(data, {
    keepId: true,
    ...adding(step),
    ...(audience ? {} : publicMessageOptions()),
  });
  return message ? step : null;
}

/** A correction shows the outcomes again, so it reaches only those who saw all of them. */
function sharedAudience(steps: Step[]): string[] | null {
  return steps.map(({ audience }) => audience).reduce((a, b) => (a && b ? a.filter((id) => b.includes(id)) : (a ?? b)));
}

export async function extendCard(
  fight: WorldFight,
  rolled: RolledStep,
  origin: Origin,
  card: CardData,
): Promise<Step | null> {
  const has = (type: GameEvent["type"]): boolean => rolled.events.some((event) => event.type === type);
  const audience = has("undone") ? null : has("adjusted") ? sharedAudience(card.stepsAsRevealed) : audienceOf(origin);
  const step = stepOf(rolled, origin, audience);
  const cast = castOf(fight, rolled.events, card.toObject().cast);
  const rolls = audience ? [] : shownRolls(rolled, cast);
  // A list is sent whole, so it is sent only when it has grown.
  const changes = {
    ...(rolls.length && { rolls: [...card.parent._source.rolls, ...rolls] }),
    system: { ...(cast.length > card.cast.length && { cast }), packed: packedStep(step, cast, card.steps[0]) },
  };
  const message = await card.parent.update(changes, { ...adding(step), diff: true });
  return message ? step : null;
}

/** Stores which of a step's changes were never saved. */
export async function markUnwritten(id: string, marked: Step): Promise<void> {
  const card = refereedCard(id);
  if (!card) return;
  await inTime(card.parent.update({ system: { packed: packedStep(marked, card.cast, card.steps[0]) } }));
}

/** Takes down a step that came too late, and of which nothing has been written. */
export async function retractStep(id: string, serial: number): Promise<void> {
  const card = refereedCard(id);
  if (!card) return;
  const isOther = (step: Step): boolean => step.serial !== serial;
  const system = { steps: card.toObject().steps.filter(isOther), packed: { [serial]: null } };
  const options = { embateRetraction: true, render: true } satisfies CardOptions & { render: true };
  await inTime(card.steps.some(isOther) ? card.parent.update({ system }, options) : card.parent.delete(options));
}
