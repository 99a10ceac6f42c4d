/**
 * The sending half of a write. An entry that is vetoed, invalid or changes nothing is left out, and the call still
 * resolves; only the server's refusal rejects.
 */
import type { Document } from "./document.ts";
import type { DocumentCollection } from "./document-collection.ts";
import type { TokenDocument } from "./documents/token.ts";
import { game } from "./env.ts";
import { Hooks } from "./hooks.ts";
import { request } from "./line.ts";
import { deepClone, expandObject, isEmpty } from "./objects.ts";
import type { Data, Write } from "./protocol.ts";
import { unimplemented } from "./strict.ts";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
  diff?: boolean;
  recursive?: boolean;
  /** The typings say that it blocks the hooks of the operation. The harsher reading: those after it too. */
  noHook?: boolean;
}

const isSynthetic = (documentName: string, parent?: Document | null): parent is TokenDocument =>
  documentName === "Actor" && parent?.documentName === "Token";

function pathTo(document?: Document | null): [string, string][] {
  if (!document) return [];
  const { documentName, parent, id } = document;
  return [...pathTo(parent), isSynthetic(documentName, parent) ? ["ActorDelta", parent.id] : [documentName, id]];
}

export function collectionFor(documentName: string, { parent, pack }: Operation): DocumentCollection {
  if (parent) return parent.getEmbeddedCollection(documentName);
  return (
    (pack ? game.packs.get(pack) : game.collections.get(documentName)) ??
    unimplemented(`a collection of ${pack ?? documentName}`)
  );
}

async function existing(documentName: string, id: string, operation: Operation): Promise<Document> {
  if (isSynthetic(documentName, operation.parent) && operation.parent.actor) return operation.parent.actor;
  if (!operation.parent) await game.packs.get(operation.pack)?.getDocument(id);
  const collection = collectionFor(documentName, operation);
  const document = collection.get(id) ?? collection.getInvalid(id, { strict: false });
  if (!document) throw new Error(`${documentName} "${id}" does not exist!`);
  return document;
}

async function send(
  action: Write["action"],
  documentName: string,
  entries: Data[],
  operation: Operation,
): Promise<Document[]> {
  if (entries.length === 0) return [];
  const { parent, pack: packId, data: _data, updates: _updates, ids: _ids, ...options } = operation;
  const pack = packId ?? parent?.pack ?? undefined;
  if (game.packs.get(pack)?.locked) throw new Error(`You may not modify the locked compendium "${pack}".`);
  const name = isSynthetic(documentName, parent) ? "ActorDelta" : documentName;
  return request({
    kind: "write",
    write: { action, documentName: name, parents: pathTo(parent), pack, entries, options },
  });
}

function validated<T>(documentName: string, build: () => T): T | undefined {
  try {
    return build();
  } catch (error) {
    Hooks.onError(`validating ${documentName}`, error, { notify: "error" });
    return undefined;
  }
}

export async function createDocuments(Class: typeof Document, data: Data[], given: Operation): Promise<Document[]> {
  const operation: Operation = { render: true, ...given };
  const documents: Document[] = [];
  for (const entry of data) {
    const source = entry._source ? deepClone(entry._source as Data) : expandObject(entry);
    if (!operation.keepId) delete source._id;
    const document = validated(Class.documentName, () => new Class(source, operation));
    if (!document || (await document._preCreate(source, operation, game.user)) === false) continue;
    if (operation.noHook || Hooks.call(`preCreate${Class.documentName}`, document, source, operation, game.userId))
      documents.push(document);
  }
  if ((await Class._preCreateOperation(documents, operation, game.user)) === false) return [];
  return send(
    "create",
    Class.documentName,
    documents.map((document) => document._source),
    operation,
  );
}

export async function updateDocuments(Class: typeof Document, updates: Data[], given: Operation): Promise<Document[]> {
  const operation: Operation = { diff: true, recursive: true, render: true, ...given };
  const documents: Document[] = [];
  const entries: Data[] = [];
  for (const update of updates) {
    const document = await existing(Class.documentName, update._id as string, operation);
    const changes = Class.migrateSource(expandObject(update), document.type);
    if ((await document._preUpdate(changes, operation, game.user)) === false) continue;
    if (!operation.noHook && !Hooks.call(`preUpdate${Class.documentName}`, document, changes, operation, game.userId))
      continue;
    const changed = validated(Class.documentName, () => document.updateSource(changes, { ...operation, dryRun: true }));
    if (!changed || isEmpty(changed)) continue;
    documents.push(document);
    entries.push({ ...changed, _id: document.id });
  }
  operation.updates = entries;
  if ((await Class._preUpdateOperation(documents, operation, game.user)) === false) return [];
  return send("update", Class.documentName, entries, operation);
}

export async function deleteDocuments(Class: typeof Document, ids: string[], given: Operation): Promise<Document[]> {
  const operation: Operation = { render: true, ...given };
  const documents: Document[] = [];
  for (const id of operation.deleteAll ? [...collectionFor(Class.documentName, operation).keys()] : ids) {
    const document = await existing(Class.documentName, id, operation);
    if ((await document._preDelete(operation, game.user)) === false) continue;
    if (operation.noHook || Hooks.call(`preDelete${Class.documentName}`, document, operation, game.userId))
      documents.push(document);
  }
  if ((await Class._preDeleteOperation(documents, operation, game.user)) === false) return [];
  return send(
    "delete",
    Class.documentName,
    documents.map(({ id }) => ({ _id: id })),
    operation,
  );
}
