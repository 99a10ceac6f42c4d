import * as v from "valibot";
import { ID } from "../rules/core/action.ts";
import { validate, type Command } from "../rules/core/commands.ts";
import type { Position } from "../rules/core/events.ts";
import { POSITION } from "../rules/actions/move.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import { choice, text, whole, type TextField, type WholeField } from "./fields.ts";

const { ArrayField, ObjectField } = foundry.data.fields;

export const DECLARATION_LIMITS = { open: 30, line: 2000, path: 100 } as const;

/** `held`: an earlier action of the same turn was refused. */
const STATES = ["open", "played", "refused", "held", "declined"] as const;
export type DeclarationState = (typeof STATES)[number];

const END_TURN = v.strictObject({ do: v.literal("endTurn"), by: ID });
const PATH = v.pipe(v.array(POSITION), v.maxLength(DECLARATION_LIMITS.path));

/** What can be declared: any command, or the end of a fighter's turn. */
export type DeclaredCommand = Command | v.InferOutput<typeof END_TURN>;

export interface Declared {
  command: DeclaredCommand;
  /** The waypoints of a token's drag. */
  path: Position[];
}

export function validateDeclared(command: unknown, path: unknown = []): Declared | Refusal {
  const valid = v.is(END_TURN, command) ? command : validate(command);
  if ("reason" in valid) return valid;
  const isPath = v.is(PATH, path) && (valid.do === "move" || !path.length);
  return isPath ? { command: valid, path } : { reason: "malformed", name: "path" };
}

type AnyObject = foundry.data.fields.ObjectField<{ required: true }>;

type DeclarationSchema = Record<"combat" | "mode" | "line" | "reason" | "word", TextField> &
  Record<"round" | "serial", WholeField> & {
    command: AnyObject;
    path: foundry.data.fields.ArrayField<AnyObject>;
    state: TextField<DeclarationState>;
  };

/** An action that waits for a narrator. Its author can write anything here, so it is checked anew when it is played. */
export class DeclarationData extends foundry.abstract.TypeDataModel<DeclarationSchema, ChatMessage.Implementation> {
  static override defineSchema(): DeclarationSchema {
    return {
      command: new ObjectField({ required: true }),
      path: new ArrayField(new ObjectField({ required: true })),
      combat: text(),
      mode: text(),
      // The author's own words.
      line: text(),
      state: choice(STATES, "open"),
      // Why it was refused, or what the narrator said on declining it.
      reason: text(),
      word: text(),
      // When it was dealt with: the round, and its place among the steps of cards.
      round: whole(0, 0, Number.MAX_SAFE_INTEGER),
      serial: whole(0, 0, Number.MAX_SAFE_INTEGER),
    };
  }

  get declared(): Declared | Refusal {
    return validateDeclared(this._source.command, this._source.path);
  }
}

export function declarationOf(message: ChatMessage.Implementation | undefined): DeclarationData | null {
  const system: unknown = message?.system;
  return system instanceof DeclarationData ? system : null;
}
