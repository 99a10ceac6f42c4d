import { EMBEDDED_IN } from "./changes.ts";
import { OWNERSHIP } from "./constants.ts";
import { DataModel, TypeDataModel, type ModelContext, type SourceOptions } from "./data-model.ts";
import { DocumentCollection } from "./document-collection.ts";
import { EmbeddedField, ForeignField, SystemField, typesOf } from "./document-fields.ts";
import type { User } from "./documents/user.ts";
import { configOf, game, type App } from "./env.ts";
import { guarded } from "./hooks.ts";
import { asData, deepClone, getProperty, isPlain, mergeObject } from "./objects.ts";
import { createDocuments, deleteDocuments, updateDocuments, type Operation } from "./operations.ts";
import type { Data } from "./protocol.ts";
import { seams } from "./seams.ts";
import { unimplemented } from "./strict.ts";
import { fromUuid } from "./uuid.ts";

export type Level = keyof typeof OWNERSHIP | number;

const sheets = new WeakMap<Document, { type: string; sheet: App | null }>();

export class Document extends DataModel {
  static documentName = "";
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, App>;
  declare readonly collections: Record<string, DocumentCollection>;
  /** True while fields are being read from the source. Embedded documents then wait for their parent to prepare them. */
  declare protected initializing: boolean;
  declare _id: string;
  declare name: string;
  declare type: string;
  declare flags: Data;
  declare system?: TypeDataModel | Data;
  declare ownership?: Record<string, number>;

  static get implementation(): typeof Document {
    return configOf(this.documentName).documentClass;
  }
  static get TYPES(): string[] {
    return typesOf(this.documentName);
  }

  static override migrateSource(source: Data, type?: unknown): Data {
    super.migrateSource(source);
    const field = this.schema.get("system");
    if (field instanceof SystemField && isPlain(source.system)) {
      field.modelFor(source.type ?? type ?? "base")?.migrateSource(source.system);
    }
    return source;
  }

  static createDocuments(data: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, operation);
  }
  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, updates, operation);
  }
  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, operation);
  }

  static async create(data: Data | Data[], operation: Operation = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  static async fromDropData({ data, uuid }: { data?: Data; uuid?: string }): Promise<unknown> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (!document) throw new Error("The dropped data names no document.");
    return document;
  }

  static async _preCreateOperation(
    _documents: Document[],
    _operation: Operation,
    _user: User,
  ): Promise<boolean | void> {}
  static async _preUpdateOperation(
    _documents: Document[],
    _operation: Operation,
    _user: User,
  ): Promise<boolean | void> {}
  static async _preDeleteOperation(
    _documents: Document[],
    _operation: Operation,
    _user: User,
  ): Promise<boolean | void> {}
  static async _onCreateOperation(_documents: Document[], _operation: Operation, _user?: User): Promise<void> {}
  static async _onUpdateOperation(_documents: Document[], _operation: Operation, _user?: User): Promise<void> {}
  static async _onDeleteOperation(_documents: Document[], _operation: Operation, _user?: User): Promise<void> {}

  protected override get model(): typeof Document {
    return this.constructor as typeof Document;
  }
  get documentName(): string {
    return this.model.documentName;
  }
  get id(): string {
    return this._id;
  }
  get isEmbedded(): boolean {
    return this.parent !== null;
  }
  get inCompendium(): boolean {
    return this.pack !== null;
  }
  get compendium(): DocumentCollection | undefined {
    return game.packs.get(this.pack);
  }
  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get uuid(): string {
    const root = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${root ? `${root}.` : ""}${this.documentName}.${this.id}`;
  }

  get sheet(): App | null {
    if (!sheets.get(this)?.sheet) sheets.set(this, { type: this.type, sheet: seams.sheetFor(this) });
    return sheets.get(this)?.sheet ?? null;
  }

  protected get typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  protected override _configure({ pack }: ModelContext): void {
    const collections: Record<string, DocumentCollection> = {};
    const hidden: PropertyDescriptorMap = {
      pack: { value: pack ?? this.parent?.pack ?? null },
      apps: { value: {} },
      collections: { value: collections },
      initializing: { value: false, writable: true },
    };
    for (const [key, field] of this.schema.entries()) {
      if (field instanceof ForeignField) hidden[key] = field.property;
      if (field instanceof EmbeddedField)
        hidden[key] = { value: (collections[key] = new DocumentCollection(field.documentName, this)) };
    }
    Object.defineProperties(this, hidden);
  }

  protected override _initialize(): void {
    const self = this as unknown as Data;
    this.initializing = true;
    for (const [key, field] of this.schema.entries()) {
      if (field instanceof EmbeddedField) this.collections[key]?.initialize(this._source[key]);
      else if (!(field instanceof ForeignField)) self[key] = field.initialize(this._source[key], this);
    }
    this.initializing = false;
    if (!this.parent?.initializing) this._safePrepareData();
  }

  /** Swaps in other data while the document keeps its identity, and so its open sheets. */
  replaceSource(source: Data): void {
    Object.assign(this._source, this.model.cleanData(this.model.migrateSource(deepClone(source))));
    this._initialize();
  }

  override updateSource(changes: Data = {}, options: SourceOptions = {}): Data {
    const embedded = Object.keys(this.collections).find((key) => key in changes);
    // Without `recursive`, the list is replaced whole, as an import does.
    if (embedded && options.dryRun && options.recursive !== false)
      unimplemented(`changing "${embedded}" through ${this.documentName}#update`);
    return super.updateSource(changes, options);
  }

  _safePrepareData(): void {
    guarded(`${this.documentName}#prepareData`, () => this.prepareData());
  }

  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render(force, { ...context });
  }

  getUserLevel(user: User = game.user): number {
    if (this.parent) return this.parent.getUserLevel(user);
    if (this.pack) return OWNERSHIP.OBSERVER;
    return this.ownership?.[user.id] ?? this.ownership?.default ?? OWNERSHIP.NONE;
  }

  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? OWNERSHIP[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, _action: string): boolean {
    return this.testUserPermission(user, "OWNER");
  }
  get permission(): number {
    return game.user.isGM ? OWNERSHIP.OWNER : this.getUserLevel();
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<Document | undefined> {
    const { parent, pack } = this;
    return (await this.model.updateDocuments([{ ...changes, _id: this.id }], { ...operation, parent, pack }))[0];
  }

  async delete(operation: Operation = {}): Promise<Document | undefined> {
    return (await this.model.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack }))[0];
  }

  clone(changes: Data = {}, { keepId = false, save = false } = {}): Document | Promise<unknown> {
    const { parent, pack } = this;
    const data = mergeObject(this.toObject(), { ...changes, ...(keepId ? {} : { _id: null }) });
    return save ? this.model.create(data, { parent, pack, keepId }) : new this.model(data, { parent, pack });
  }

  toDragData(): Data {
    return { type: this.documentName, ...(this.id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags[checkScope(scope)], key);
  }
  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ flags: { [checkScope(scope)]: { [key]: value } } });
  }
  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    return this.update({ [`flags.${checkScope(scope)}.${key.replace(/[^.]+$/, "-=$&")}`]: null });
  }

  getEmbeddedCollection(name: string): DocumentCollection {
    return this.collections[EMBEDDED_IN[name] ?? name] ?? unimplemented(`${name} inside ${this.documentName}`);
  }
  getEmbeddedDocument(name: string, id: string, options = {}): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }
  async createEmbeddedDocuments(name: string, data: Data[], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }
  async updateEmbeddedDocuments(name: string, updates: Data[], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }
  async deleteEmbeddedDocuments(name: string, ids: string[], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    return this.typeModel?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Operation, user: User): Promise<boolean | void> {
    return this.typeModel?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Operation, user: User): Promise<boolean | void> {
    return this.typeModel?._preDelete(options, user);
  }
  _onCreate(data: Data, options: Operation, userId: string): void {
    if (options.renderSheet && userId === game.userId) this.sheet?.render(true);
    this.typeModel?._onCreate(data, options, userId);
  }
  _onUpdate(changed: Data, options: Operation, userId: string): void {
    const built = sheets.get(this);
    // Each type may have a sheet of its own.
    if (built && built.type !== this.type) {
      built.sheet?.close?.({ submit: false });
      sheets.delete(this);
    }
    this.typeModel?._onUpdate(changed, options, userId);
  }
  _onDelete(options: Operation, userId: string): void {
    for (const app of Object.values(this.apps)) app.close?.({ submit: false });
    this.typeModel?._onDelete(asData(options), userId);
  }
  _onCreateDescendantDocuments(..._args: unknown[]): void {}
  _onUpdateDescendantDocuments(..._args: unknown[]): void {}
  _onDeleteDescendantDocuments(..._args: unknown[]): void {}
}

function checkScope(scope: string): string {
  if (["core", "world", game.system.id].includes(scope)) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active.`);
}
