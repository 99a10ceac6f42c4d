import { applyChanges } from "./changes.ts";
import { Collection } from "./collection.ts";
import type { ROLES } from "./constants.ts";
import type { Document } from "./document.ts";
import { DocumentCollection } from "./document-collection.ts";
import { game } from "./env.ts";
import { request } from "./line.ts";
import { asData, getProperty, setProperty } from "./objects.ts";
import type { Data, PackMetadata, Write } from "./protocol.ts";

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

/** A compendium. Its index is there from the start; its documents are fetched when asked for. */
export class Pack extends DocumentCollection {
  readonly collection: string;
  readonly metadata: PackMetadata & Data;
  readonly #index = new Collection<Data>();
  readonly #unindexed: Data[];

  constructor(metadata: PackMetadata, index: Data[]) {
    const id = `${game.system.id}.${metadata.name}`;
    super(metadata.type, null, id);
    this.collection = id;
    this.metadata = { flags: {}, ...metadata, id, packageName: game.system.id, packageType: "system" };
    this.#unindexed = index;
  }

  /** Filled on first use, since most tabs of the tests never look. */
  get index(): Collection<Data> {
    for (const entry of this.#unindexed.splice(0)) this.#addToIndex(entry, INDEX_FIELDS);
    return this.#index;
  }

  get title(): string {
    return this.metadata.label;
  }
  /** A user has the highest level that the manifest gives any of its roles. */
  get visible(): boolean {
    const ownership = asData(this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" });
    return Object.entries(ownership).some(
      ([role, level]) => game.user.hasRole(role as keyof typeof ROLES) && (level === "OBSERVER" || level === "OWNER"),
    );
  }
  get locked(): boolean {
    return asData(this.#configuration[this.collection]).locked !== false;
  }
  get #configuration(): Data {
    return asData(game.settings.get("core", "compendiumConfiguration"));
  }

  async configure(changes: Data): Promise<void> {
    await game.settings.set(
      "core",
      "compendiumConfiguration",
      applyChanges(this.#configuration, { [this.collection]: changes }),
    );
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    if (fields.length > 0) for (const source of await this.#read()) this.#addToIndex(source, fields);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    if (!this.has(id) && this.index.has(id)) await this.getDocuments({ _id: id });
    return this.get(id) ?? null;
  }

  /** Takes `{path: value}` and `{path__in: values}` queries. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Data): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        [wanted].flat().includes(getProperty(source, key.replace(/__in$/, ""))),
      );
    return (await this.#read())
      .filter(matches)
      .flatMap((source) => this.get(source._id as string) ?? this.load(source) ?? []);
  }

  reindex({ action, entries }: Write): void {
    for (const entry of entries) {
      if (action === "delete") this.index.delete(entry._id as string);
      else this.#addToIndex(entry, INDEX_FIELDS);
    }
  }

  #read(): Promise<Data[]> {
    return request({ kind: "readPack", pack: this.collection });
  }

  #addToIndex(source: Data, fields: string[]): void {
    const id = source._id as string;
    const entry = this.index.get(id) ?? { uuid: this.getUuid(id) };
    for (const path of fields) {
      const value = getProperty(source, path);
      if (value !== undefined) setProperty(entry, path, value);
    }
    this.index.set(id, entry);
  }
}
