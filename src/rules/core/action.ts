// An action is one descriptor: the fields of its command, its label, and the plan that gives its price and its effect.
import * as v from "valibot";
import type { Fight, Fighter } from "./fight.ts";
import { MISSING, type Plan } from "./plan.ts";
import type { Refusal } from "./refusal.ts";
import { MAX_BONUS, MAX_DIFFICULTY, MAX_POINTS, MAX_TARGETS, ZONES } from "./vocabulary.ts";

export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** The id of a fighter, an item or a card. */
export const ID = v.pipe(v.string(), v.maxLength(100));
export const FLAG = v.optional(v.boolean());
export const MODIFIER = v.optional(whole(-MAX_BONUS, MAX_BONUS));
export const DIFFICULTY = v.optional(whole(0, MAX_DIFFICULTY));

/** Picks one of several meetings of the same two on a card; 0 is the action's own. */
export const LINE = v.optional(whole(0, Number.MAX_SAFE_INTEGER));

const MAX_COMBATANTS = 500;

/** For an action that rolls. */
export const CIRCUMSTANCES = { modifier: MODIFIER, complication: FLAG };
/** For an action that a fighter aims. */
export const TARGETS = { targets: v.optional(v.pipe(v.array(ID), v.maxLength(MAX_TARGETS))) };
/** For an action that the narrator takes on several. */
export const CHOSEN = { targets: v.pipe(v.array(ID), v.minLength(1), v.maxLength(MAX_COMBATANTS)) };

const RULING = v.strictObject({
  overrule: FLAG,
  /** The whole cost in points. Without action points, 0 makes the action free. */
  cost: v.optional(whole(0, MAX_POINTS)),
  slot: v.optional(v.picklist(["action", "move"])),
  zone: v.optional(v.picklist(ZONES)),
});

/** Valibot takes a list for an object with no fields. */
const NOT_A_LIST = v.custom<v.InferInput<typeof RULING>>((value) => !Array.isArray(value));

/** The narrator's last word on one action. */
export type Ruling = v.InferOutput<typeof RULING>;

export interface Circumstances {
  modifier?: number;
  complication?: boolean;
}

/** How an item is used, as far as its plan needs to know. */
export interface UseFields extends Circumstances {
  targets?: string[];
  boost?: boolean;
  stealthModifier?: number;
  ruling?: Ruling;
}

type FieldsOf<Fields extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<Fields, undefined>>;

export interface Action<Command> {
  name: string;
  schema: v.GenericSchema<unknown>;
  /** The keys in the language files' `Deed` group that its cards are headed by. */
  headings: readonly string[];
  /** A sheet shows a button for it, labelled by its name in the `Action.Name` group. */
  hasButton?: boolean;
  /** `asIfAimed` answers for a button whose target or destination is still to be chosen. */
  plan(fight: Fight, command: Command, asIfAimed: boolean): Plan | Refusal;
}

export type CommandFor<Descriptor> = Descriptor extends Action<infer Command> ? Command : never;

interface Description<Name, Fields> {
  name: Name;
  fields: Fields;
  /** Absent: its name alone. */
  headings?: readonly string[];
}

/** An action that no fighter takes. Only a narrator may send it, unless `world/permission.ts` says otherwise. */
export function narratorAction<const Name extends string, Fields extends v.ObjectEntries>(
  action: Description<Name, Fields> & { plan: (fight: Fight, command: FieldsOf<Fields>) => Plan | Refusal },
): Action<{ do: Name } & FieldsOf<Fields>> {
  const { name, fields, headings = [name], plan } = action;
  return { name, headings, schema: v.strictObject({ do: v.literal(name), ...fields }), plan };
}

type ByFighter<Fields extends v.ObjectEntries> = { by: string; ruling?: Ruling } & FieldsOf<Fields>;

/** An action that the owner of the fighter in `by` may send. */
export function fighterAction<const Name extends string, Fields extends v.ObjectEntries>(
  action: Description<Name, Fields> & {
    hasButton?: boolean;
    plan: (fight: Fight, actor: Fighter, command: ByFighter<Fields>, asIfAimed: boolean) => Plan | Refusal;
  },
): Action<{ do: Name } & ByFighter<Fields>> {
  const { name, fields, headings = [name], hasButton, plan } = action;
  return {
    name,
    headings,
    hasButton,
    schema: v.strictObject({ do: v.literal(name), by: ID, ruling: v.optional(v.pipe(NOT_A_LIST, RULING)), ...fields }),
    plan(fight, command, asIfAimed) {
      const actor = fight.fighter(command.by);
      return actor ? plan(fight, actor, command, asIfAimed) : MISSING;
    },
  };
}
