import type { Budget } from "../rules/core/budget.ts";
import {
  ATTRIBUTES,
  clamp,
  MAX_ATTRIBUTE,
  MAX_HP,
  MAX_POINTS,
  MAX_PURSE,
  onLadder,
  PROFICIENCIES,
  QUARRIES,
  REACTIONS,
  WHEN_TO_FLEE,
  recordOf,
  type Attribute,
  type Proficiency,
  type Quarry,
  type Reaction,
  type WhenToFlee,
} from "../rules/core/vocabulary.ts";
import { MAX_LEVEL, MAX_XP } from "../rules/heroes/growth.ts";
import { resourceTypes } from "./content.ts";
import {
  bonusesField,
  choice,
  dieField,
  MAX_COUNT,
  richText,
  rulesField,
  text,
  toggle,
  whole,
  type BonusesField,
  type KeyedField,
  type RulesField,
  type SwitchField,
  type TextField,
  type WholeField,
} from "./fields.ts";

const { ArrayField, SchemaField, TypedObjectField } = foundry.data.fields;

type AdvanceSchema = Record<"level" | "cost" | "hp" | "points" | "had", WholeField> & {
  id: TextField;
  items: foundry.data.fields.ArrayField<TextField>;
};

function advanceSchema(): AdvanceSchema {
  const numbers = recordOf(["level", "cost", "hp", "points", "had"] as const, () => whole(0, 0, MAX_XP));
  return { id: text(), ...numbers, items: new ArrayField(text()) };
}

type ActorSchema = {
  attributes: foundry.data.fields.SchemaField<Record<Attribute, WholeField>>;
  hp: foundry.data.fields.SchemaField<Record<"value" | "max" | "shield", WholeField>>;
  ap: foundry.data.fields.SchemaField<Record<"max", WholeField>>;
  proficiencies: foundry.data.fields.SchemaField<Record<Proficiency, WholeField>>;
  bonuses: BonusesField;
  rules: RulesField;
  tags: foundry.data.fields.ArrayField<TextField>;
  resources: KeyedField<foundry.data.fields.SchemaField<Record<"value" | "max", WholeField>>>;
  reaction: TextField<Reaction>;
  temperament: foundry.data.fields.SchemaField<{ quarry: TextField<Quarry>; flees: TextField<WhenToFlee> }>;
  purse: WholeField;
  level: WholeField;
  /** Gathered since the last level. */
  xp: WholeField;
  /** What each level gave, so that it can be shown and taken back. */
  advances: foundry.data.fields.ArrayField<foundry.data.fields.SchemaField<AdvanceSchema>>;
  /** Whether the world's budget and cap are meant for it. */
  budgeted: SwitchField;
  notes: ReturnType<typeof richText>;
};

function actorSchema(hp: number, reaction: Reaction): ActorSchema {
  return {
    attributes: new SchemaField(recordOf(ATTRIBUTES, () => whole(1, 0, MAX_ATTRIBUTE))),
    hp: new SchemaField({ value: whole(hp, 0, MAX_HP), max: whole(hp, 1, MAX_HP), shield: whole(0, 0, MAX_HP) }),
    ap: new SchemaField({ max: whole(3, 0, MAX_POINTS) }),
    proficiencies: new SchemaField(recordOf(PROFICIENCIES, dieField)),
    bonuses: bonusesField(),
    rules: rulesField(),
    tags: new ArrayField(text()),
    resources: new TypedObjectField(new SchemaField({ value: whole(0, 0, MAX_COUNT), max: whole(0, 0, MAX_COUNT) })),
    reaction: choice(REACTIONS, reaction),
    temperament: new SchemaField({ quarry: choice(QUARRIES, "weakest"), flees: choice(WHEN_TO_FLEE, "never") }),
    purse: whole(0, 0, MAX_PURSE),
    level: whole(1, 1, MAX_LEVEL),
    xp: whole(0, 0, MAX_XP),
    advances: new ArrayField(new SchemaField(advanceSchema())),
    budgeted: toggle(false),
    notes: richText(),
  };
}

function wholeWithin(value: number, low: number, high: number): number {
  return clamp(Math.round(value) || 0, low, high);
}

export abstract class FighterData extends foundry.abstract.TypeDataModel<ActorSchema, Actor.Implementation> {
  /** It takes the whole fight to tell, so it is handed in at registration. */
  static budgetOf: (actor: Actor.Implementation) => Budget;

  /** What is left of this round: everything, outside combat. */
  get budget(): Budget {
    return FighterData.budgetOf(this.parent);
  }

  /** Every resource is there for effects and token bars to aim at, stored or not. */
  override prepareBaseData(): void {
    for (const key of Object.keys(resourceTypes())) this.resources[key] ??= { value: 0, max: 0 };
  }

  override prepareDerivedData(): void {
    // Effects have been applied by now, and may have left any number anywhere.
    for (const letter of ATTRIBUTES) this.attributes[letter] = wholeWithin(this.attributes[letter], 0, MAX_ATTRIBUTE);
    for (const name of PROFICIENCIES) this.proficiencies[name] = onLadder(this.proficiencies[name]);
    this.hp.max = wholeWithin(this.hp.max, 1, MAX_HP);
    // What play spends takes no effect, which every hit would add to the stored number again.
    const stored = this._source;
    this.hp.value = wholeWithin(stored.hp.value, 0, this.hp.max);
    this.hp.shield = wholeWithin(stored.hp.shield, 0, MAX_HP);
    for (const [key, resource] of Object.entries(this.resources)) {
      resource.max = wholeWithin(resource.max, 0, MAX_COUNT);
      resource.value = wholeWithin(stored.resources[key]?.value ?? 0, 0, resource.max);
    }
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
