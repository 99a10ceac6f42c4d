// How a journal page stores messages. It keeps their events, not their words, so that the log is still told in each
// reader's language and with what that reader may see.
import { cardOf, type CardData, type CastMember, type Step } from "../../data/card-data.ts";
import { pack as packSteps, unpack as unpackSteps } from "../../data/packed-steps.ts";
import { speechOf, type Speech } from "../log/sources.ts";

/** A card without its dice, pictures and request ids, none of which a log shows. */
interface CardRecord {
  id: string;
  whisper: string[];
  revealed: number;
  round: number;
  cast: Omit<CastMember, "img">[];
  /** A list of `KeptStep`, packed as on a card: that deflates to a third less than its JSON. */
  steps: string;
}

type KeptStep = Omit<Step, "id" | "sender">;

function idsOf(cast: CardRecord["cast"]): string[] {
  return cast.map(({ id }) => id);
}

export type MessageRecord = CardRecord | Speech;

/** A page's flag `archive`. `records` is a JSON list, deflated, in base 64. */
export interface ArchiveFlag {
  combat: string;
  /** The serial of the fight's first card. */
  began: number;
  /** Of the events inside. */
  format: number;
  records: string;
}

/** As JSON, which also tells whether a message has changed. Undefined for one that no log tells of. */
export function recordOf(message: ChatMessage.Implementation): string | undefined {
  const card = cardOf(message);
  if (!card) return JSON.stringify(speechOf(message));
  const steps = card.steps.map(({ serial, audience, events, unwritten }) => ({ serial, audience, events, unwritten }));
  return JSON.stringify({
    id: message.id ?? "",
    whisper: message.whisper.flatMap((user) => user ?? []),
    revealed: card.revealed,
    round: card.round,
    cast: card.cast.map(({ id, name, npc, hidden, actor }) => ({ id, name, npc, hidden, actor })),
    steps: packSteps(steps satisfies KeptStep[], idsOf(card.cast)),
  } satisfies CardRecord);
}

/** A message that is in no chat and is never saved. */
export function cardFrom({ id, whisper, revealed, round, cast, steps }: CardRecord, combat: string): CardData | null {
  const kept = unpackSteps(steps, idsOf(cast)) as KeptStep[];
  const data = {
    _id: id,
    type: "action",
    // Whoever refereed may be gone, and a narrator who came later may read it all.
    author: (game.user.isGM ? game.user : game.users.find(({ isGM }) => isGM))?.id,
    whisper,
    flags: { embate: { revealed } },
    system: { combat, round, cast, steps: kept.map((step) => ({ id: "", sender: "", ...step })) },
  } as const;
  return cardOf(new ChatMessage.implementation(data));
}

function through(data: BodyInit, stream: GenericTransformStream): Response {
  return new Response(new Response(data).body?.pipeThrough(stream));
}

export async function pack(records: string[]): Promise<string> {
  const bytes = await through(`[${records.join(",")}]`, new CompressionStream("deflate")).arrayBuffer();
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

/** Throws if it is damaged. */
export async function unpack(packed: string): Promise<MessageRecord[]> {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return JSON.parse(await through(bytes, new DecompressionStream("deflate")).text()) as MessageRecord[];
}
