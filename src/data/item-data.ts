import { POWER_EFFECTS, REACHES, STATUSES } from "../rules/core/vocabulary.ts";
import type { PowerEffect, Reach, Status } from "../rules/core/vocabulary.ts";
import { bonusesField, choice, dieField, MAX_COUNT, MAX_POINTS, richText, text, toggle, whole } from "./fields.ts";
import type { BonusesField, SwitchField, TextField, WholeField } from "./fields.ts";

const { SchemaField } = foundry.data.fields;
const { TypeDataModel } = foundry.abstract;

export const MAX_TARGETS = 100;
const MAX_ROUNDS = 99;

type ItemSchema = {
  /** Set in the compendia: the same in every language, and after any renaming. */
  key: TextField;
  description: ReturnType<typeof richText>;
  bonuses: BonusesField;
};

type WeaponSchema = ItemSchema & {
  equipped: SwitchField;
  reach: TextField<"melee" | "ranged">;
  die: WholeField;
  /** In action points; 0 never needs reloading. `reloadRound` makes it the whole round. */
  reload: WholeField;
  reloadRound: SwitchField;
  loaded: SwitchField;
};

type UsableSchema = ItemSchema & {
  effect: TextField<PowerEffect>;
  /** Kept as typed, even when it is wrong. */
  formula: TextField;
  reach: TextField<Reach>;
  cost: WholeField;
  targets: WholeField;
  dodgeable: SwitchField;
  /** The timed effect that it leaves; none at 0 rounds. */
  grant: foundry.data.fields.SchemaField<{ rounds: WholeField; status: TextField<Status | "">; bonuses: BonusesField }>;
};

/** A maximum of 0 uses means no limit. */
type PowerSchema = UsableSchema & { uses: foundry.data.fields.SchemaField<Record<"value" | "max", WholeField>> };
type GearSchema = UsableSchema & { equipped: SwitchField; quantity: WholeField; consumable: SwitchField };
type ProficiencySchema = ItemSchema & { die: WholeField; feint: SwitchField; cost: WholeField };

function itemSchema(): ItemSchema {
  return { key: text(), description: richText(), bonuses: bonusesField() };
}

function usableSchema(effect: PowerEffect, formula: string, reach: Reach): UsableSchema {
  return {
    ...itemSchema(),
    effect: choice(POWER_EFFECTS, effect),
    formula: text(formula),
    reach: choice(REACHES, reach),
    cost: whole(1, 0, MAX_POINTS),
    targets: whole(1, 1, MAX_TARGETS),
    dodgeable: toggle(true),
    grant: new SchemaField({ rounds: whole(0, 0, MAX_ROUNDS), status: choice(STATUSES, ""), bonuses: bonusesField() }),
  };
}

function powerSchema(formula: string, reach: Reach): PowerSchema {
  const uses = new SchemaField({ value: whole(0, 0, MAX_COUNT), max: whole(0, 0, MAX_COUNT) });
  return { ...usableSchema("attack", formula, reach), uses };
}

export class WeaponData extends TypeDataModel<WeaponSchema, Item.Implementation> {
  static override defineSchema(): WeaponSchema {
    return {
      ...itemSchema(),
      equipped: toggle(true),
      reach: choice(["melee", "ranged"], "melee"),
      die: dieField(),
      reload: whole(0, 0, MAX_POINTS),
      reloadRound: toggle(false),
      loaded: toggle(true),
    };
  }
}

export class SkillData extends TypeDataModel<PowerSchema, Item.Implementation> {
  static override defineSchema(): PowerSchema {
    return powerSchema("H + F + 1d6", "melee");
  }
}

export class SpellData extends TypeDataModel<PowerSchema, Item.Implementation> {
  static override defineSchema(): PowerSchema {
    return powerSchema("H + I + 1d6", "any");
  }
}

export class GearData extends TypeDataModel<GearSchema, Item.Implementation> {
  static override defineSchema(): GearSchema {
    return {
      ...usableSchema("utility", "", "melee"),
      equipped: toggle(true),
      quantity: whole(1, 0, MAX_COUNT),
      consumable: toggle(false),
    };
  }
}

export class ProficiencyData extends TypeDataModel<ProficiencySchema, Item.Implementation> {
  static override defineSchema(): ProficiencySchema {
    return { ...itemSchema(), die: dieField(), feint: toggle(false), cost: whole(1, 0, MAX_POINTS) };
  }
}

export class ClassData extends TypeDataModel<ItemSchema, Item.Implementation> {
  static override defineSchema(): ItemSchema {
    return itemSchema();
  }
}
