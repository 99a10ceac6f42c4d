/** The fields that only Foundry's own documents use, and short ways to declare the common ones. */
import type { DataModel, TypeDataModel } from "./data-model.ts";
import type { Actor } from "./documents/actor.ts";
import type { Item } from "./documents/item.ts";
import { configOf, game } from "./env.ts";
import { ArrayField, BooleanField, DataField, NumberField, ObjectField, StringField } from "./fields.ts";
import { asData, deepClone } from "./objects.ts";
import type { Data } from "./protocol.ts";

export type Schema = Record<string, DataField>;

export class IdField extends StringField {
  constructor() {
    super({ required: true, nullable: true });
  }
  protected override cast(value: unknown): unknown {
    return typeof value === "object" && value && "id" in value ? value.id : value || null;
  }
  protected override checkType(value: string): void {
    this.assert(/^[a-zA-Z0-9]{16}$/.test(value), "must be a valid 16-character alphanumeric ID");
  }
}

/** Stores an id and reads as the world document, or null. */
export class ForeignField extends IdField {
  /** One for all documents, since a getter of its own would make each of them slow to read. */
  readonly property: PropertyDescriptor;

  constructor(documentName: string) {
    super();
    const resolve = ({ _source }: DataModel): unknown =>
      game.collections.get(documentName)?.get(_source[this.name] as string) ?? null;
    this.property = {
      get(this: DataModel) {
        return resolve(this);
      },
    };
  }
}

/** A list of embedded documents. Each one cleans and validates itself when its collection loads it. */
export class EmbeddedField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, initial: [] });
  }
  protected override checkType(value: unknown): void {
    this.assert(Array.isArray(value), "must be an array");
  }
}

export class SystemField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  modelFor(type: unknown): typeof TypeDataModel | undefined {
    return configOf(this.documentName).dataModels[String(type)];
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const Model = this.modelFor(parent._source.type);
    return Model ? new Model(asData(value), { parent, shared: true }) : deepClone(value);
  }

  protected override cast(value: unknown, source: Data): unknown {
    const data = typeof value === "object" && value && "_source" in value ? deepClone(value._source) : value;
    return this.modelFor(source.type)?.cleanData(asData(data)) ?? asData(data);
  }

  protected override checkType(value: Data, source: Data): void {
    this.modelFor(source.type)?.schema.check(value);
    this.modelFor(source.type)?.validateJoint(value);
  }
}

/** The sub-types that the manifest declares. Actors and items have no plain type. */
export function typesOf(documentName: string): string[] {
  const declared = Object.keys(game.system.documentTypes?.[documentName] ?? {});
  return ["Actor", "Item"].includes(documentName) ? declared : ["base", ...declared];
}

export const text = (initial = ""): DataField => new StringField({ required: true, initial });
export const name = (): DataField => new StringField({ required: true, blank: false });
export const image = (initial: string | null = null): DataField =>
  new StringField({ required: true, nullable: true, initial });
/** The picture that the configured class gives a new document, worked out from the rest of its data. */
export function artwork(documentName: "Actor" | "Item"): DataField {
  const initial = (source: Data): string =>
    (configOf(documentName).documentClass as typeof Actor | typeof Item).getDefaultArtwork(source).img;
  return new StringField({ required: true, nullable: true, initial });
}
export const flag = (initial = false): DataField => new BooleanField({ initial });
export const number = (initial: number | null, options: Data = {}): DataField =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });
export const idList = (): DataField => new ArrayField(new IdField());

export const identity = (): Schema => ({ _id: new IdField(), flags: new ObjectField(), _stats: new ObjectField() });

export function typed(documentName: string): Schema {
  const choices = typesOf(documentName);
  const initial = choices.includes("base") ? "base" : undefined;
  return { type: new StringField({ required: true, choices, initial }), system: new SystemField(documentName) };
}

export const filed = (): Schema => ({
  folder: new ForeignField("Folder"),
  sort: number(0, { integer: true }),
  ownership: new ObjectField({ initial: { default: 0 } }),
});
