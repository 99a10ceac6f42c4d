import { CHANGE_PRIORITIES, CHANGE_TYPES } from "../constants.ts";
import { Document } from "../document.ts";
import { flag, identity, IdField, image, name, number, text, typed, type Schema } from "../document-fields.ts";
import { CONFIG, game, isV14 } from "../env.ts";
import { ArrayField, HTMLField, ObjectField, SchemaField, SetField } from "../fields.ts";
import { asData, asList, deepClone } from "../objects.ts";
import type { Data } from "../protocol.ts";
import type { Change } from "./effect-change.ts";
import { migrateToV14 } from "./effect-migration.ts";

const v13Fields = (): Schema => ({
  changes: new ArrayField(
    new SchemaField({ key: text(), value: text(), mode: number(2, { integer: true }), priority: number(null) }),
  ),
  duration: new SchemaField({
    ...Object.fromEntries(
      ["startTime", "seconds", "rounds", "turns", "startRound", "startTurn"].map((key) => [key, number(null)]),
    ),
    combat: new IdField(),
  }),
});

const v14Fields = (): Schema => ({
  duration: new SchemaField({ value: number(null), units: text("seconds"), expiry: image(), expired: flag() }),
  start: new ObjectField({ nullable: true }),
  showIcon: number(1, { choices: [0, 1, 2] }),
});

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare changes: Data[];
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: name(),
      ...typed("ActiveEffect"),
      img: image(),
      disabled: flag(),
      description: new HTMLField(),
      origin: image(),
      tint: text("#ffffff"),
      transfer: flag(true),
      statuses: new SetField(name()),
      sort: number(0),
      ...(isV14() ? v14Fields() : v13Fields()),
    };
  }

  static override migrateData(source: Data): Data {
    if (isV14()) migrateToV14(source);
    return source;
  }

  static async fromStatusEffect(statusId: string, context: Data = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}".`);
    const data = {
      ...deepClone(status),
      name: game.i18n.localize(status.name as string),
      statuses: [statusId, ...asList(status.statuses)],
    };
    return new this.implementation(data, context) as ActiveEffect;
  }

  protected override _initialize(): void {
    if (isV14()) {
      asData(this._source.system).changes ??= [];
      Object.defineProperty(this, "changes", {
        configurable: true,
        get: () => Reflect.get(this.system ?? {}, "changes"),
      });
    }
    super._initialize();
  }

  get isSuppressed(): boolean {
    return Boolean(Reflect.get(this.system ?? {}, "isSuppressed") ?? this.duration.expired);
  }
  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }
  get modifiesActor(): boolean {
    return this.active && this.target?.documentName === "Actor";
  }

  get isTemporary(): boolean {
    const { value, seconds, rounds, turns } = this.duration;
    return isV14() ? value !== null : Boolean(seconds ?? rounds ?? turns) || this.statuses.size > 0;
  }

  get target(): Document | null {
    if (this.parent?.documentName !== "Item") return this.parent;
    if (CONFIG.ActiveEffect.legacyTransferral) return this.parent;
    return this.transfer ? this.parent.parent : this.parent;
  }

  override async _preCreate(...args: Parameters<Document["_preCreate"]>): Promise<boolean | void> {
    if (this.parent?.documentName === "Actor") this.updateSource({ transfer: false });
    return super._preCreate(...args);
  }
}

/** An effect's changes in one shape, whichever generation stores them. */
export function changesOf(effect: ActiveEffect): Change[] {
  return effect.changes.map((change) => {
    const type = (isV14() ? change.type : CHANGE_TYPES[change.mode as number]) as string;
    const priority = (change.priority ?? CHANGE_PRIORITIES[type] ?? 0) as number;
    return {
      key: change.key as string,
      value: change.value,
      type,
      priority,
      phase: (change.phase ?? "initial") as string,
    };
  });
}
