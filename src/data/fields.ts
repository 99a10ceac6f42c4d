import { BONUSES, MAX_BONUS, recordOf, type BonusName } from "../rules/core/vocabulary.ts";

const { fields } = foundry.data;

export { MAX_COUNT } from "../rules/core/vocabulary.ts";

export type WholeField = foundry.data.fields.NumberField<{ required: true; nullable: false; initial: number }>;
export type TextField<Value extends string = string> = foundry.data.fields.StringField<
  { required: true },
  Value,
  Value,
  Value
>;
export type SwitchField = foundry.data.fields.BooleanField<{ required: true; initial: boolean }>;
export type BonusesField = foundry.data.fields.SchemaField<Record<BonusName, WholeField>>;

export function whole(initial: number, min: number, max: number): WholeField {
  const options = { required: true, nullable: false, integer: true, initial, min, max } as const;
  return new fields.NumberField(options) as WholeField;
}

export function text(initial = ""): TextField {
  const options = { required: true, nullable: false, blank: true, initial } as const;
  return new fields.StringField(options) as TextField;
}

/** Pass "" as `initial` for a choice that may be left open. */
export function choice<const Value extends string, const Initial extends Value | "">(
  choices: readonly Value[],
  initial: Initial,
): TextField<Value | Initial> {
  const options: { required: true } = Object.assign({ required: true } as const, {
    blank: !initial,
    choices: [...choices],
    initial,
  });
  return new fields.StringField(options);
}

export function toggle(initial: boolean): SwitchField {
  return new fields.BooleanField({ required: true, initial });
}

export function richText(): foundry.data.fields.HTMLField<{ required: true; initial: "" }> {
  return new fields.HTMLField({ required: true, initial: "" });
}

export type RulesField = foundry.data.fields.ArrayField<foundry.data.fields.ObjectField<{ required: true }>>;

/** Any object loads, so that a faulty rule never makes its document invalid. Documents check new rules against their schemas. */
export function rulesField(): RulesField {
  return new fields.ArrayField(new fields.ObjectField({ required: true }));
}

export type KeyedField<Element extends foundry.data.fields.DataField.Any> =
  foundry.data.fields.TypedObjectField<Element>;

export function bonusesField(): BonusesField {
  return new fields.SchemaField(recordOf(BONUSES, () => whole(0, -MAX_BONUS, MAX_BONUS)));
}

/** A die of the ladder, in faces. It has no list of choices, so that an effect can add to it. */
export function dieField(): WholeField {
  return whole(6, 4, 12);
}
