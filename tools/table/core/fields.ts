/** `foundry.data.fields`. A value is cleaned first (cast, clamped, trimmed) and validated afterwards. */
import type { DataModel } from "./data-model.ts";
import { asData, asList, deepClone, isPlain } from "./objects.ts";
import type { Data } from "./protocol.ts";

class ValidationError extends Error {
  override name = "DataModelValidationError";
}

export class DataField {
  declare name: string;
  declare parent?: DataField;
  declare required: boolean;
  declare nullable: boolean;
  declare label: string;
  declare hint: string;
  declare initial: unknown;
  declare choices?: unknown[] | Data | (() => unknown[] | Data);
  declare readonly options: Data;

  // Each tab makes every field anew, and class fields are slow in a class with many subclasses.
  static {
    Object.assign(this.prototype, { name: "", required: false, nullable: false, label: "", hint: "" });
  }

  constructor(options: Data = {}, defaults: Data = {}) {
    const { validate: _validate, ...settings } = options;
    this.options = options;
    Object.assign(this, defaults, settings);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this.emptyValue();
  }

  clean(value: unknown, source: Data = {}): unknown {
    if (value === null && this.nullable) return null;
    const present = value ?? this.getInitialValue(source);
    return present === undefined || present === null ? present : this.cast(present, source);
  }

  /** Throws a ValidationError that names the field. */
  check(value: unknown, source: Data = {}): void {
    if (value === undefined) return this.assert(!this.required, "may not be undefined");
    if (value === null) return this.assert(this.nullable, "may not be null");
    this.checkType(value, source);
    const { validate } = this.options;
    if (typeof validate === "function") this.assert(validate(value, { source }) !== false, "is not a valid value");
  }

  initialize(value: unknown, _model: DataModel): unknown {
    return value;
  }
  protected emptyValue(): unknown {
    return undefined;
  }
  protected cast(value: unknown, _source: Data): unknown {
    return value;
  }
  protected checkType(_value: unknown, _source: Data): void {}

  protected assert(holds: boolean, complaint: string): void {
    if (!holds) throw new ValidationError(`${this.fieldPath}: ${complaint}`);
  }

  protected checkChoice(value: string | number): void {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return;
    const allowed = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value);
    this.assert(allowed, `${value} is not a valid choice`);
  }
}

export class BooleanField extends DataField {
  constructor(options: Data = {}) {
    super(options, { required: true, initial: false });
  }
  protected override cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;

  constructor(options: Data = {}) {
    super(options, { nullable: !options.choices, integer: false, positive: false });
  }

  protected override cast(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override checkType(value: number): void {
    this.assert(Number.isFinite(value), "must be a finite number");
    this.assert(!this.positive || value > 0, "must be a positive number");
    this.checkChoice(value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: Data = {}) {
    super(options, { blank: !options.choices, trim: true });
  }
  protected override emptyValue(): unknown {
    return this.blank ? "" : undefined;
  }
  protected override cast(value: unknown): unknown {
    return this.trim ? String(value).trim() : String(value);
  }
  protected override checkType(value: string): void {
    if (value === "") this.assert(this.blank, "may not be a blank string");
    else this.checkChoice(value);
  }
}

export class HTMLField extends StringField {
  constructor(options: Data = {}) {
    super({ required: true, ...options });
  }
}

export class ObjectField extends DataField {
  constructor(options: Data = {}) {
    super(options, { required: true });
  }
  override initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }
  protected override emptyValue(): unknown {
    return {};
  }
  protected override cast(value: unknown, _source: Data): unknown {
    return asData(value);
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, "element", element);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    const entries = Object.entries(asData(value));
    return Object.fromEntries(entries.map(([key, entry]) => [key, this.element.initialize(entry, model)]));
  }

  protected override cast(value: unknown, source: Data): unknown {
    const data = asData(value);
    for (const [key, entry] of Object.entries(data)) data[key] = this.element.clean(entry, source);
    return data;
  }

  protected override checkType(value: unknown, source: Data): void {
    for (const entry of Object.values(asData(value))) this.element.check(entry, source);
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options, { required: true });
    this.element = adopt(this, "element", element);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  protected override emptyValue(): unknown {
    return [];
  }

  /** A form sends a list as an object with numbered keys. */
  protected override cast(value: unknown, source: Data): unknown[] {
    const list: unknown[] = [];
    if (isPlain(value)) for (const [index, entry] of Object.entries(value)) list[Number(index)] = entry;
    else if (typeof value === "object" && value && Symbol.iterator in value) list.push(...(value as unknown[]));
    else list.push(value);
    return Array.from(list, (entry) => this.element.clean(entry, source));
  }

  protected override checkType(value: unknown, source: Data): void {
    for (const entry of asList(value)) this.element.check(entry, source);
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    return value && new Set(asList(super.initialize(value, model)));
  }
}

export class SchemaField extends DataField {
  readonly fields: Record<string, DataField>;
  readonly #entries: [string, DataField][];

  constructor(fields: Record<string, DataField>, options: Data = {}) {
    super(options, { required: true });
    this.fields = fields;
    this.#entries = Object.entries(fields);
    for (const [name, field] of this.#entries) adopt(this, name, field);
  }

  entries(): [string, DataField][] {
    return this.#entries;
  }
  keys(): string[] {
    return Object.keys(this.fields);
  }
  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }
  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    const [first = "", ...rest] = typeof path === "string" ? path.split(".") : path;
    const field = this.get(first);
    if (rest.length === 0) return field;
    return field instanceof SchemaField ? field.getField(rest) : undefined;
  }

  override getInitialValue(source: Data = {}): unknown {
    const initial = super.getInitialValue(source);
    return initial && this.cast(initial);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    if (!isPlain(value)) return value;
    const data: Data = {};
    for (const [name, field] of this.#entries) data[name] = field.initialize(value[name], model);
    return data;
  }

  protected override emptyValue(): unknown {
    return {};
  }

  /** Cleans in place, and drops the keys that the schema lacks. */
  protected override cast(value: unknown): Data {
    const data = asData(value);
    for (const [name, field] of this.#entries) data[name] = field.clean(data[name], data);
    for (const key of Object.keys(data)) if (!this.has(key)) delete data[key];
    return data;
  }

  protected override checkType(value: Data): void {
    for (const [name, field] of this.#entries) field.check(value[name], value);
  }
}

function adopt(parent: DataField, name: string, field: DataField): DataField {
  if (!(field instanceof DataField)) throw new Error(`"${name}" is not a DataField.`);
  if (field.parent) throw new Error(`The field "${name}" already belongs to another schema.`);
  return Object.assign(field, { name, parent });
}
