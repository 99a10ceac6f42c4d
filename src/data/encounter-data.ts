import { SIDES, type Side } from "../rules/core/vocabulary.ts";
import { isPlace, startingPlace } from "../rules/core/zones.ts";
import {
  choice,
  richText,
  text,
  toggle,
  whole,
  type KeyedField,
  type SwitchField,
  type TextField,
  type WholeField,
} from "./fields.ts";

const { ArrayField, SchemaField, TypedObjectField } = foundry.data.fields;

/** A row with 0 stays in the list, and takes no part. */
export const ROW_COUNTS = { min: 0, max: 99 };

/** Some NPCs of one kind, who start together. */
export interface EncounterRow {
  /** Of an NPC in the world or in a compendium. */
  uuid: string;
  /** What it was called when it was added, for when it is missing. */
  name: string;
  count: number;
  side: Side;
  /** On the board. Blank: its side's starting place. */
  place: string;
  hidden: boolean;
}

type RowSchema = Record<"uuid" | "name" | "place", TextField> & {
  count: WholeField;
  side: TextField<Side>;
  hidden: SwitchField;
};

type EncounterSchema = {
  /** Set in the compendia, as on any item. */
  key: TextField;
  description: ReturnType<typeof richText>;
  npcs: foundry.data.fields.ArrayField<foundry.data.fields.SchemaField<RowSchema>>;
  partyPlace: TextField;
  /** Copies of one NPC share an initiative. */
  grouped: SwitchField;
  /** On the board, by the area's number. */
  areaNames: KeyedField<TextField>;
};

export function placeOf({ place, side }: Pick<EncounterRow, "place" | "side">): string {
  return isPlace(place) ? place : startingPlace(side);
}

/** A fight that the narrator has prepared. It only names its NPCs. */
export class EncounterData extends foundry.abstract.TypeDataModel<EncounterSchema, Item.Implementation> {
  static override defineSchema(): EncounterSchema {
    const row: RowSchema = {
      uuid: text(),
      name: text(),
      count: whole(1, ROW_COUNTS.min, ROW_COUNTS.max),
      side: choice(SIDES, "enemy"),
      place: text(),
      hidden: toggle(false),
    };
    return {
      key: text(),
      description: richText(),
      npcs: new ArrayField(new SchemaField(row)),
      partyPlace: text(startingPlace("party")),
      grouped: toggle(false),
      areaNames: new TypedObjectField(text()),
    };
  }
}
