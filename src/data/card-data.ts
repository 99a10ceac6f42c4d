import type { GameEvent } from "../rules/core/events.ts";
import { text, toggle, whole, type SwitchField, type TextField, type WholeField } from "./fields.ts";
import { unpack } from "./packed-steps.ts";

const { ArrayField, ObjectField, SchemaField } = foundry.data.fields;

/** Someone whom a card names, as they were then: the card still reads after they are renamed or deleted. */
export type CastMember = {
  id: string;
  /** The name that players may see. */
  name: string;
  img: string;
  npc: boolean;
  hidden: boolean;
  /** The uuid of its actor, where `id` is a combatant's or a token's. */
  actor?: string;
};

/** What one command did. A card is its action's step, then any reactions, adjustments and Undo. */
export type Step = {
  /** The request's id; with `sender`, it makes a repeated request harmless. */
  id: string;
  sender: string;
  /** Grows with every step in the world. Documents keep the last one written to them, as a receipt. */
  serial: number;
  /** Who may see it besides the narrators; null for everyone who may see the card. */
  audience: string[] | null;
  events: GameEvent[];
  /** The places in `events` of changes that were vetoed or failed. */
  unwritten?: number[];
};

/** By serial, so that a write sends only its own step. Null for a step that was taken down. */
export type PackedSteps = Record<string, string | null>;

type CardSchema = {
  combat: TextField;
  round: WholeField;
  cast: foundry.data.fields.ArrayField<
    foundry.data.fields.SchemaField<
      Record<"id" | "name" | "img" | "actor", TextField> & Record<"npc" | "hidden", SwitchField>
    >
  >;
  /** As stored, only the steps that an earlier release or a macro wrote. Once prepared, the packed ones too. */
  steps: foundry.data.fields.ArrayField<foundry.data.fields.ObjectField<{ required: true }, Step, Step, Step>>;
  packed: foundry.data.fields.ObjectField<{ required: true }, PackedSteps, PackedSteps, PackedSteps>;
};

export class CardData extends foundry.abstract.TypeDataModel<CardSchema, ChatMessage.Implementation> {
  static override defineSchema(): CardSchema {
    return {
      combat: text(),
      round: whole(0, 0, Number.MAX_SAFE_INTEGER),
      cast: new ArrayField(
        new SchemaField({
          id: text(),
          name: text(),
          img: text(),
          actor: text(),
          npc: toggle(false),
          hidden: toggle(false),
        }),
      ),
      steps: new ArrayField(new ObjectField<{ required: true }, Step, Step, Step>({ required: true })),
      packed: new ObjectField<{ required: true }, PackedSteps, PackedSteps, PackedSteps>({ required: true }),
    };
  }

  override prepareBaseData(): void {
    this.steps = withPacked(this.steps, this.packed, this.cast);
  }

  get events(): GameEvent[] {
    return this.steps.flatMap(eventsOf);
  }

  /** How many of its first steps "Reveal to Everyone" has opened. A card that an earlier release revealed has no flag. */
  get revealed(): number {
    if (this.parent.whisper.length) return 0;
    return this.parent.getFlag("embate", "revealed") ?? (this.steps[0]?.audience ? this.steps.length : 0);
  }

  get stepsAsRevealed(): Step[] {
    return withRevealed(this.steps, this.revealed);
  }

  /** A player can write anything on a card of her own, so only a narrator's card is ever acted on. */
  get isRefereed(): boolean {
    return this.parent.author?.isGM ?? false;
  }
}

/** The card that greets a new world. Each client draws it; it stores nothing. */
export class WelcomeData extends foundry.abstract.TypeDataModel<Record<never, never>, ChatMessage.Implementation> {
  static override defineSchema(): Record<never, never> {
    return {};
  }
}

export function cardOf(message: ChatMessage.Implementation | undefined): CardData | null {
  const system: unknown = message?.system;
  return system instanceof CardData ? system : null;
}

function readStep(text: string | null, ids: string[]): Step[] {
  try {
    const step = unpack(text ?? "null", ids) as Step | null;
    return Array.isArray(step?.events) ? [step] : [];
  } catch {
    // A macro can store anything. One bad card must not keep the others from loading.
    return [];
  }
}

/** A packed step takes the place of one with the same serial. */
export function withPacked(steps: Step[], packed: PackedSteps, cast: CastMember[]): Step[] {
  const ids = cast.map(({ id }) => id);
  const unpacked = Object.values(packed).flatMap((text) => readStep(text, ids));
  const others = steps.filter(({ serial }) => !packed[serial]);
  return unpacked.length ? [...others, ...unpacked].sort((a, b) => a.serial - b.serial) : steps;
}

export function withRevealed(steps: Step[], revealed: number): Step[] {
  return steps.map((step, index) => (step.audience && index < revealed ? { ...step, audience: null } : step));
}

/** What a step did, without the changes that never got written. A hit or healing that was not written counts as 0. */
export function eventsOf({ events, unwritten }: Step): GameEvent[] {
  if (!unwritten?.length) return events;
  const lost = events.filter((_event, index) => unwritten.includes(index));
  const isAdjustment = events.some(({ type }) => type === "adjusted");
  return events.flatMap((event): GameEvent | [] => {
    if (lost.includes(event)) return [];
    if (event.type !== "outcome" || !("amount" in event)) return event;
    if (!lost.some((change) => change.type === "hp" && change.who === event.who)) return event;
    // After an adjustment that was not written, the earlier outcome stands.
    return isAdjustment ? [] : { ...event, amount: 0, to: event.from };
  });
}
