import { applyChanges, applyDelta, EMBEDDED_IN, writeDelta, writeEmbedded } from "../core/changes.ts";
import { asData, asList, deepClone } from "../core/objects.ts";
import type { Data, WorldData, Write } from "../core/protocol.ts";
import type { PackSource } from "./packs.ts";

type Table = Map<unknown, Data>;

const tableOf = (documents: Data[]): Table => new Map(deepClone(documents).map((document) => [document._id, document]));
const listsOf = (tables: Map<string, Table>): Record<string, Data[]> =>
  Object.fromEntries([...tables].map(([name, table]) => [name, [...table.values()]]));
const childOf = (parent: Data, name: string, id: unknown): Data | undefined =>
  asList(parent[EMBEDDED_IN[name] ?? ""]).find(({ _id }) => _id === id);

/** The stored world, as plain data. It knows no schema: tabs clean what they send. */
export class WorldStore {
  readonly #world = new Map<string, Table>();
  /** Packs are shared between worlds until one is written to. */
  readonly #changedPacks = new Map<string, Table>();
  readonly #packs: PackSource;

  constructor(documents: WorldData["documents"], packs: PackSource, changedPacks: PackSource = {}) {
    for (const [documentName, list] of Object.entries(documents)) this.#world.set(documentName, tableOf(list));
    for (const [pack, list] of Object.entries(changedPacks)) this.#changedPacks.set(pack, tableOf(list));
    this.#packs = packs;
  }

  table(documentName: string, pack?: string): Table {
    const [tables, key] = pack ? [this.#changedPacks, pack] : [this.#world, documentName];
    const table = tables.get(key) ?? tableOf(pack ? this.packDocuments(pack) : []);
    tables.set(key, table);
    return table;
  }

  documents(): WorldData["documents"] {
    return listsOf(this.#world);
  }
  changedPacks(): PackSource {
    return listsOf(this.#changedPacks);
  }
  packDocuments(pack: string): Data[] {
    return [...(this.#changedPacks.get(pack)?.values() ?? this.#packs[pack] ?? [])];
  }

  /** The actor of a token or a combatant. A synthetic one is a copy. */
  actorOf(holder: Data): Data | undefined {
    const scene = this.table("Scene").get(holder.sceneId);
    const token = (scene && childOf(scene, "Token", holder.tokenId)) ?? holder;
    const base = this.table("Actor").get(token.actorId);
    return base && token.delta && !token.actorLink ? applyDelta(base, asData(token.delta)) : base;
  }

  find({ documentName, pack }: Pick<Write, "documentName" | "pack">, id: unknown, parent?: Data): Data | undefined {
    if (!parent) return this.table(documentName, pack).get(id);
    return documentName === "ActorDelta" ? this.actorOf(parent) : childOf(parent, documentName, id);
  }

  /** Undefined when one of the parents is gone. */
  parentsOf({ parents, pack }: Write): Data[] | undefined {
    const found: Data[] = [];
    for (const [documentName, id] of parents) {
      const parent = this.find({ documentName, pack }, id, found.at(-1));
      if (!parent) return undefined;
      found.push(parent);
    }
    return found;
  }

  apply(write: Write, parents: Data[]): void {
    const parent = parents.at(-1);
    const token = write.parents[1]?.[0] === "Token" ? parents[1] : undefined;
    if (token) return writeDelta(token, this.table("Actor").get(token.actorId) ?? {}, write);
    if (parent && write.documentName === "Combatant" && "combatTurn" in write.options)
      parent.turn = write.options.combatTurn;
    if (parent) return writeEmbedded(parent, write);
    const table = this.table(write.documentName, write.pack);
    for (const entry of write.entries) {
      if (write.action === "create") table.set(entry._id, deepClone(entry));
      else if (write.action === "delete") table.delete(entry._id);
      else applyChanges(table.get(entry._id) ?? {}, entry, write.options.recursive !== false);
    }
  }
}
