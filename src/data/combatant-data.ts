import { nothingSpent } from "../rules/core/budget.ts";
import type { Rank, Spent } from "../rules/core/fight.ts";
import { BANDS, SIDES, type Band, type Side } from "../rules/core/vocabulary.ts";
import { isPlace, startingPlace } from "../rules/core/zones.ts";
import { choice, MAX_COUNT, text, toggle, whole, type SwitchField, type TextField, type WholeField } from "./fields.ts";

const { ArrayField, NumberField, SchemaField } = foundry.data.fields;

type SpentSchema = Record<"round" | "points" | "actions" | "moves" | "dodges", WholeField> & {
  deeds: foundry.data.fields.ArrayField<TextField>;
};

type CombatantSchema = {
  /** Blank: by the token's disposition, or else the actor's type. */
  side: TextField<Side | "">;
  /** Blank: its side's starting place. */
  place: TextField;
  lead: SwitchField;
  tiebreak: WholeField;
  band: TextField<Band | "">;
  /** One entry for each round in which anything was spent, so that no round needs a reset or a repair. */
  spent: foundry.data.fields.ArrayField<foundry.data.fields.SchemaField<SpentSchema>>;
};

export class CombatantData extends foundry.abstract.TypeDataModel<CombatantSchema, Combatant.Implementation> {
  static override defineSchema(): CombatantSchema {
    const count = (): WholeField => whole(0, 0, MAX_COUNT);
    const spent = {
      round: count(),
      points: count(),
      actions: count(),
      moves: count(),
      dodges: count(),
      deeds: new ArrayField(text()),
    };
    return {
      side: choice(SIDES, ""),
      place: text(),
      lead: toggle(false),
      tiebreak: new NumberField({ required: true, nullable: false, initial: 0 as number }),
      band: choice(BANDS, ""),
      spent: new ArrayField(new SchemaField(spent)),
    };
  }

  get currentSide(): Side {
    const { token, actor } = this.parent;
    if (this.side) return this.side;
    if (!token) return actor?.type === "character" ? "party" : "enemy";
    if (token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "party";
    return token.disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL ? "neutral" : "enemy";
  }

  get currentPlace(): string {
    return isPlace(this.place) ? this.place : startingPlace(this.currentSide);
  }

  get rank(): Rank | null {
    const { initiative } = this.parent;
    return typeof initiative === "number"
      ? { lead: this.lead, initiative, tiebreak: this.tiebreak, band: this.band || null }
      : null;
  }

  /** In the round that the combat shows. */
  get spentNow(): Spent {
    const round = this.parent.parent?.round;
    return this.spent.find((entry) => entry.round === round) ?? nothingSpent();
  }
}
