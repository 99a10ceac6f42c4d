import { PHYSICAL } from "../rules/content/damage-types.ts";
import {
  MAX_POINTS,
  MAX_PURSE,
  MAX_ROUNDS,
  MAX_TARGETS,
  POWER_EFFECTS,
  REACHES,
  type PowerEffect,
  type Reach,
} from "../rules/core/vocabulary.ts";
import { MAX_LEVEL } from "../rules/heroes/growth.ts";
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
import { wornIn } from "./slots.ts";

const { ArrayField, SchemaField, TypedObjectField } = foundry.data.fields;
const { TypeDataModel } = foundry.abstract;

type ItemSchema = {
  /** Set in the compendia: the same in every language, and after any renaming. */
  key: TextField;
  description: ReturnType<typeof richText>;
  bonuses: BonusesField;
  rules: RulesField;
};

/** `spends`: amounts of resources, by key. */
type HarmSchema = { damageType: TextField; spends: KeyedField<WholeField> };

type WeaponSchema = ItemSchema &
  HarmSchema & {
    /** The id, key or name of the gear of which each attack uses one. */
    ammo: TextField;
    equipped: SwitchField;
    reach: TextField<"melee" | "ranged">;
    die: WholeField;
    /** In action points; 0 never needs reloading. `reloadRound` makes it the whole round. */
    reload: WholeField;
    reloadRound: SwitchField;
    loaded: SwitchField;
    /** Part of its bearer's body, and so no loot. */
    natural: SwitchField;
    price: WholeField;
  };

type UsableSchema = ItemSchema &
  HarmSchema & {
    /** A passive one is never used. */
    effect: TextField<PowerEffect | "passive">;
    area: SwitchField;
    /** Kept as typed, even when it is wrong. */
    formula: TextField;
    /** For a ruleset whose attack is a damage die. Blank: the usual one. */
    tacticalFormula: TextField;
    reach: TextField<Reach>;
    cost: WholeField;
    targets: WholeField;
    dodgeable: SwitchField;
    /** The timed effect that it leaves; none at 0 rounds. */
    grant: foundry.data.fields.SchemaField<{ rounds: WholeField; status: TextField; bonuses: BonusesField }>;
  };

/** A maximum of 0 uses means no limit. */
type PowerSchema = UsableSchema & {
  cooldown: WholeField;
  uses: foundry.data.fields.SchemaField<Record<"value" | "max", WholeField>>;
};
type GearSchema = UsableSchema & {
  equipped: SwitchField;
  quantity: WholeField;
  consumable: SwitchField;
  /** Of one piece. */
  price: WholeField;
  /** One of `SLOTS`, or any word of a module's. Blank: it can be worn with anything. */
  slot: TextField;
};
type ProficiencySchema = ItemSchema & { die: WholeField; feint: SwitchField; cost: WholeField };

type GrantSchema = { level: WholeField; uuid: TextField; name: TextField };
type ClassSchema = ItemSchema & {
  grants: foundry.data.fields.ArrayField<foundry.data.fields.SchemaField<GrantSchema>>;
};

type ConditionSchema = Omit<ItemSchema, "bonuses"> & { harmful: SwitchField };

function harmSchema(): HarmSchema {
  return { damageType: text(PHYSICAL), spends: new TypedObjectField(whole(0, 0, MAX_COUNT)) };
}

function itemSchema(): ItemSchema {
  return { key: text(), description: richText(), bonuses: bonusesField(), rules: rulesField() };
}

function usableSchema(effect: PowerEffect, formula: string, reach: Reach): UsableSchema {
  return {
    ...itemSchema(),
    ...harmSchema(),
    effect: choice([...POWER_EFFECTS, "passive"], effect),
    area: toggle(false),
    formula: text(formula),
    tacticalFormula: text(),
    reach: choice(REACHES, reach),
    cost: whole(1, 0, MAX_POINTS),
    targets: whole(1, 1, MAX_TARGETS),
    dodgeable: toggle(true),
    grant: new SchemaField({ rounds: whole(0, 0, MAX_ROUNDS), status: text(), bonuses: bonusesField() }),
  };
}

function powerSchema(formula: string, reach: Reach): PowerSchema {
  const uses = new SchemaField({ value: whole(0, 0, MAX_COUNT), max: whole(0, 0, MAX_COUNT) });
  return { ...usableSchema("attack", formula, reach), uses, cooldown: whole(0, 0, MAX_ROUNDS) };
}

export class WeaponData extends TypeDataModel<WeaponSchema, Item.Implementation> {
  static override defineSchema(): WeaponSchema {
    return {
      ...itemSchema(),
      ...harmSchema(),
      ammo: text(),
      equipped: toggle(true),
      reach: choice(["melee", "ranged"], "melee"),
      die: dieField(),
      reload: whole(0, 0, MAX_POINTS),
      reloadRound: toggle(false),
      loaded: toggle(true),
      natural: toggle(false),
      price: whole(0, 0, MAX_PURSE),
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
      price: whole(0, 0, MAX_PURSE),
      slot: text(),
    };
  }

  /** An import, or two writes that cross, can store two pieces as worn in one slot. Only the first then is. */
  override prepareBaseData(): void {
    const [first] = wornIn(this.parent.actor, this.slot);
    if (first) this.equipped = first.id === this.parent.id;
  }
}

export class ProficiencyData extends TypeDataModel<ProficiencySchema, Item.Implementation> {
  static override defineSchema(): ProficiencySchema {
    return { ...itemSchema(), die: dieField(), feint: toggle(false), cost: whole(1, 0, MAX_POINTS) };
  }
}

export class ClassData extends TypeDataModel<ClassSchema, Item.Implementation> {
  static override defineSchema(): ClassSchema {
    const grant = new SchemaField({ level: whole(1, 1, MAX_LEVEL), uuid: text(), name: text() });
    return { ...itemSchema(), grants: new ArrayField(grant) };
  }
}

/** A narrator's own condition. Among the world's items, it is a token status under its key. */
export class ConditionData extends TypeDataModel<ConditionSchema, Item.Implementation> {
  static override defineSchema(): ConditionSchema {
    return { key: text(), description: richText(), rules: rulesField(), harmful: toggle(true) };
  }
}
