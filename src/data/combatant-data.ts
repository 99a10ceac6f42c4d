import type { Cost, Rank, Spent } from "../rules/core/fight.ts";
import { rankBehind } from "../rules/core/ranks.ts";
import { NO_COST, nothingSpent } from "../rules/core/spent.ts";
import { BANDS, SIDES, type Band, type Side } from "../rules/core/vocabulary.ts";
import { isPlace, startingPlace } from "../rules/core/zones.ts";
import {
  choice,
  MAX_COUNT,
  text,
  toggle,
  whole,
  type KeyedField,
  type SwitchField,
  type TextField,
  type WholeField,
} from "./fields.ts";
import { sideOf } from "./sides.ts";

const { ArrayField, NumberField, SchemaField, TypedObjectField } = foundry.data.fields;

type CostSchema = Record<keyof Cost, WholeField>;
type SpentSchema = CostSchema &
  Record<"round" | "restarts" | "dodges", WholeField> & {
    carried: foundry.data.fields.SchemaField<CostSchema>;
    deeds: foundry.data.fields.ArrayField<TextField>;
  };

type CombatantSchema = {
  /** Blank: by the token's disposition, or else the actor's. */
  side: TextField<Side | "">;
  /** Blank: its side's starting place. */
  place: TextField;
  lead: SwitchField;
  tiebreak: WholeField;
  band: TextField<Band | "">;
  /** How far behind the first of its group it acts. */
  member: WholeField;
  /** As stored, only what an earlier release or a macro wrote. Once prepared, all of `rounds` too. */
  spent: foundry.data.fields.ArrayField<foundry.data.fields.SchemaField<SpentSchema>>;
  /** What was spent, keyed by round, so that no round needs a reset or a repair, and a write sends only its own. */
  rounds: KeyedField<foundry.data.fields.SchemaField<SpentSchema>>;
};

export type SpentEntry = Required<Spent> & { round: number; restarts: number };

export function spentOf({ points, actions, moves, dodges, deeds, carried }: SpentEntry): Spent {
  return { points, actions, moves, dodges, deeds, carried };
}

export function entryFor(round: number, restarts: number, spent = nothingSpent()): SpentEntry {
  return { round, restarts, ...spent, carried: spent.carried ?? NO_COST };
}

/** A later entry takes the place of an earlier one. */
export function byRound(entries: SpentEntry[]): Record<number, SpentEntry> {
  return Object.fromEntries(entries.map((entry) => [entry.round, entry]));
}

export class CombatantData extends foundry.abstract.TypeDataModel<CombatantSchema, Combatant.Implementation> {
  static override defineSchema(): CombatantSchema {
    const count = (): WholeField => whole(0, 0, MAX_COUNT);
    const cost = (): CostSchema => ({ points: count(), actions: count(), moves: count() });
    const spent = (): SpentSchema => ({
      round: count(),
      restarts: count(),
      ...cost(),
      carried: new SchemaField(cost()),
      dodges: count(),
      deeds: new ArrayField(text()),
    });
    return {
      side: choice(SIDES, ""),
      place: text(),
      lead: toggle(false),
      tiebreak: new NumberField({ required: true, nullable: false, initial: 0 as number }),
      band: choice(BANDS, ""),
      member: count(),
      spent: new ArrayField(new SchemaField(spent())),
      rounds: new TypedObjectField(new SchemaField(spent())),
    };
  }

  override prepareBaseData(): void {
    this.spent = Object.values(byRound([...this.spent, ...Object.values(this.rounds)]));
  }

  get currentSide(): Side {
    return this.side || sideOf(this.parent.actor, this.parent.token);
  }

  get currentPlace(): string {
    return isPlace(this.place) ? this.place : startingPlace(this.currentSide);
  }

  get rank(): Rank | null {
    const { initiative } = this.parent;
    if (typeof initiative !== "number") return null;
    return rankBehind({ lead: this.lead, initiative, tiebreak: this.tiebreak, band: this.band || null }, this.member);
  }

  /** What was spent before the combat last went back to not started does not count. */
  spentByRound(restarts: number): Record<number, Spent> {
    const current = this.spent.filter((entry) => entry.restarts === restarts);
    return Object.fromEntries(current.map((entry) => [entry.round, spentOf(entry)]));
  }
}
