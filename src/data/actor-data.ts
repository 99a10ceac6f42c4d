import { budgetAfter, nothingSpent, type Budget } from "../rules/core/budget.ts";
import {
  MAX_HP,
  ATTRIBUTES,
  clamp,
  MAX_ATTRIBUTE,
  onLadder,
  PROFICIENCIES,
  REACTIONS,
  recordOf,
} from "../rules/core/vocabulary.ts";
import type { Attribute, Proficiency, Reaction } from "../rules/core/vocabulary.ts";
import { bonusesField, choice, dieField, MAX_POINTS, richText, whole } from "./fields.ts";
import type { BonusesField, TextField, WholeField } from "./fields.ts";
import { combatantOf } from "./seats.ts";

const { SchemaField } = foundry.data.fields;
const MAX_PURSE = 999_999_999;

type ActorSchema = {
  attributes: foundry.data.fields.SchemaField<Record<Attribute, WholeField>>;
  hp: foundry.data.fields.SchemaField<Record<"value" | "max", WholeField>>;
  ap: foundry.data.fields.SchemaField<Record<"max", WholeField>>;
  proficiencies: foundry.data.fields.SchemaField<Record<Proficiency, WholeField>>;
  bonuses: BonusesField;
  reaction: TextField<Reaction>;
  purse: WholeField;
  notes: ReturnType<typeof richText>;
};

function actorSchema(hp: number, reaction: Reaction): ActorSchema {
  return {
    attributes: new SchemaField(recordOf(ATTRIBUTES, () => whole(1, 0, MAX_ATTRIBUTE))),
    hp: new SchemaField({ value: whole(hp, 0, MAX_HP), max: whole(hp, 1, MAX_HP) }),
    ap: new SchemaField({ max: whole(3, 0, MAX_POINTS) }),
    proficiencies: new SchemaField(recordOf(PROFICIENCIES, dieField)),
    bonuses: bonusesField(),
    reaction: choice(REACTIONS, reaction),
    purse: whole(0, 0, MAX_PURSE),
    notes: richText(),
  };
}

function wholeWithin(value: number, low: number, high: number): number {
  return clamp(Math.round(value) || 0, low, high);
}

abstract class FighterData extends foundry.abstract.TypeDataModel<ActorSchema, Actor.Implementation> {
  /** What is left of this round: everything, outside combat. */
  get budget(): Budget {
    const spent = combatantOf(this.parent)?.system.spentNow ?? nothingSpent();
    return budgetAfter(spent, this.ap.max, this.attributes.h);
  }

  override prepareDerivedData(): void {
    // Effects have been applied by now, and may have left any number anywhere.
    for (const letter of ATTRIBUTES) this.attributes[letter] = wholeWithin(this.attributes[letter], 0, MAX_ATTRIBUTE);
    for (const name of PROFICIENCIES) this.proficiencies[name] = onLadder(this.proficiencies[name]);
    this.hp.max = wholeWithin(this.hp.max, 1, MAX_HP);
    this.hp.value = wholeWithin(this.hp.value, 0, this.hp.max);
    this.ap.max = wholeWithin(this.ap.max, 0, MAX_POINTS);
    // A getter, because Foundry does not prepare an actor again when a combat changes.
    // Without a setter, an effect aimed at it would throw.
    const pointsLeft = { get: (): number => this.budget.points, set: (): void => {} };
    Object.defineProperty(this.ap, "value", { ...pointsLeft, enumerable: true, configurable: true });
  }
}

export class CharacterData extends FighterData {
  static override defineSchema(): ActorSchema {
    return actorSchema(12, "ask");
  }
}

export class NpcData extends FighterData {
  static override defineSchema(): ActorSchema {
    return actorSchema(6, "always");
  }
}
