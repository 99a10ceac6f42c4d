import { publicMessageOptions, type RollMode } from "../compat/roll-mode.ts";
import type { CardData, CastMember, Step } from "../data/card-data.ts";
import { isHidden, publicName } from "../data/participants.ts";
import type { GameEvent } from "../rules/core/events.ts";
import type { Throw } from "./dice.ts";
import { owns } from "../world/permission.ts";
import type { WorldFight } from "../world/world-fight.ts";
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

function namedIn(event: GameEvent): (string | undefined)[] {
  if (event.type === "deed") return [event.who, ...(event.targets ?? [])];
  return "who" in event ? [event.who] : [];
}

function castOf(fight: WorldFight, events: GameEvent[], known: CastMember[] = []): CastMember[] {
  const ids = [...new Set(events.flatMap(namedIn))].filter((id) => !known.some((member) => member.id === id));
  const added = ids.flatMap((id) => {
    const participant = id && fight.participant(id);
    if (!participant) return [];
    const { actor, token } = participant;
    const img = token?.texture.src ?? actor.img ?? "";
    return [{ id, name: publicName(participant), img, npc: actor.type === "npc", hidden: isHidden(participant) }];
  });
  return [...known, ...added];
}

function audienceOf({ mode, sender }: Origin): string[] | null {
  if (mode === "public") return null;
  return mode === "blind" ? [] : [sender];
}

function stepOf(rolled: RolledStep, origin: Origin, audience: string[] | null): Step {
  // Stored data has no `undefined`.
  const events = JSON.parse(JSON.stringify(rolled.events)) as GameEvent[];
  return { id: origin.id, sender: origin.sender, serial: nextSerial(events), audience, events };
}

/** Everyone's dice tray shows these, so the dice that would betray a hidden combatant stay out. */
function shownRolls(throws: Throw[], cast: CastMember[]): string[] {
  const hidden = cast.filter((member) => member.hidden).map(({ id }) => id);
  const betrays = ({ spec }: Throw): boolean =>
    spec.purpose === "tiebreak" || (spec.purpose !== "attack" && hidden.includes(spec.by.id));
  return throws.filter((each) => !betrays(each)).map(({ roll }) => JSON.stringify(roll));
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
  const step = stepOf(rolled, origin, audience);
  const data = {
    _id: rolled.card,
    type: "action",
    speaker: speakerOf(fight, rolled.events, cast),
    whisper: audience ? [...new Set([...narrators, ...audience])] : [],
    blind: origin.mode === "blind",
    rolls: shownRolls(rolled.throws, cast),
    system: { combat: seat?.combat ?? "", round: seat?.round ?? 0, cast, steps: [step] },
  } as const;
  const message = await ChatMessage.implementation.create(data, {
    keepId: true,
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
  const { cast: known, steps } = card.toObject();
  const cast = castOf(fight, rolled.events, known);
  const rolls = [...card.parent._source.rolls, ...(audience ? [] : shownRolls(rolled.throws, cast))];
  const message = await card.parent.update({ rolls, system: { cast, steps: [...steps, step] } });
  return message ? step : null;
}
