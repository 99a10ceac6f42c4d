/** The receiving half of a write: change the data, prepare it again, then tell documents, hooks and open windows. */
import { applyChanges, EMBEDDED_IN, writeDelta } from "./changes.ts";
import type { Document } from "./document.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { Actor } from "./documents/actor.ts";
import { Combat } from "./documents/combat.ts";
import { TokenDocument } from "./documents/token.ts";
import { configOf, game, ui } from "./env.ts";
import { guarded, Hooks } from "./hooks.ts";
import { asList, deepClone } from "./objects.ts";
import { collectionFor, type Operation } from "./operations.ts";
import type { Data, Write } from "./protocol.ts";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

/** The parents of a write, outermost first; undefined when this tab has not loaded them. */
function findParents({ parents, pack }: Write): Document[] | undefined {
  const found: Document[] = [];
  for (const [documentName, id] of parents) {
    const parent = found.at(-1);
    const next = parent instanceof TokenDocument ? parent.actor : collectionFor(documentName, { parent, pack }).get(id);
    if (!next) return undefined;
    found.push(next);
  }
  return found;
}

function store(write: Write, entry: Data, collection: DocumentCollection): Document | undefined {
  const id = entry._id as string;
  const siblings = asList(collection.parent?._source[EMBEDDED_IN[write.documentName] ?? ""]);
  if (write.action === "create") {
    const created = collection.load(entry);
    siblings.push(created?._source ?? entry);
    return created;
  }
  const document = collection.get(id) ?? collection.getInvalid(id, { strict: false });
  if (!document) return undefined;
  const index = siblings.findIndex(({ _id }) => _id === id);
  if (write.action === "delete") {
    collection.delete(id);
    siblings.splice(index, 1);
    return document;
  }
  change(document, entry, write);
  if (collection.has(id)) return document;
  const repaired = collection.load(document._source) ?? document;
  if (index >= 0) siblings[index] = repaired._source;
  return repaired;
}

function change(document: Document, changes: Data, { options }: Write): void {
  applyChanges(document._source, changes, options.recursive !== false);
  for (const key of Object.keys(changes)) {
    const field = document.schema.get(key);
    if (field) document._source[key] = field.clean(document._source[key], document._source);
  }
  document.reset();
}

function applyWrite(write: Write, parents: Document[]): [Document, Data][] {
  const parent = parents.at(-1);
  const token = parents.find((document) => document instanceof TokenDocument);
  const changed: [Document, Data][] = [];
  for (const entry of write.entries) {
    const synthetic = write.documentName === "ActorDelta" ? token?.actor : undefined;
    if (synthetic) change(synthetic, entry, write);
    const document = synthetic ?? store(write, entry, collectionFor(write.documentName, { parent, pack: write.pack }));
    if (document) changed.push([document, entry]);
  }
  if (token?.baseActor) writeDelta(token._source, token.baseActor._source, write);
  const holder = parents.find(({ documentName }) => documentName !== "Scene" && documentName !== "Token");
  if (holder instanceof Combat && "combatTurn" in write.options) holder._source.turn = write.options.combatTurn;
  holder?.reset();
  if (holder instanceof Combat) holder.setupTurns();
  for (const root of holder ? [holder] : changed.map(([document]) => document)) {
    if (root instanceof Actor) for (const dependent of root.syntheticTokens) dependent.rebuildActor();
  }
  return changed;
}

export function receiveWrite(write: Write, userId: string, time: number): Document[] {
  if (write.parents.length === 0) game.packs.get(write.pack)?.reindex(write);
  const parents = findParents(write);
  if (!parents) return [];
  const { action } = write;
  const parent = parents.at(-1) ?? null;
  const name = write.documentName === "ActorDelta" ? "Actor" : write.documentName;
  const options: Operation = { ...write.options, action, parent, pack: write.pack ?? null, modifiedTime: time };
  const changed = applyWrite(write, parents);
  const documents = changed.map(([document]) => document);

  for (const [document, entry] of changed) {
    guarded(`${name}#_on${VERBS[action]}`, () => {
      if (action === "delete") document._onDelete(options, userId);
      else document[`_on${VERBS[action]}`](deepClone(entry), options, userId);
    });
    // The types for v14 say that `noHook` holds back only the hooks before a write. Those for v13 say all.
    if (!options.noHook || game.release.generation >= 14)
      Hooks.callAll(`${action}${name}`, document, ...(action === "update" ? [entry] : []), options, userId);
  }
  const data = action === "delete" ? write.entries.map(({ _id }) => _id) : write.entries;
  for (const ancestor of write.documentName === "ActorDelta" ? [] : parents.toReversed()) {
    const event = `_on${VERBS[action]}DescendantDocuments` as const;
    guarded(`${ancestor.documentName}#${event}`, () =>
      ancestor[event](parent, EMBEDDED_IN[name], documents, data, options, userId),
    );
  }
  const finishing = configOf(name).documentClass[`_on${VERBS[action]}Operation`](
    documents,
    options,
    game.users.get(userId),
  );
  finishing.catch((error: unknown) => Hooks.onError(`${name}._on${VERBS[action]}Operation`, error));

  if (options.render !== false) {
    const context = { renderContext: `${action}${name}`, renderData: data };
    for (const document of action === "update" ? [...documents, ...parents] : parents) document.render(false, context);
    if (!parent) collectionFor(name, options).render(false, context);
    if (name.startsWith("Combat")) ui.combat.render(false, context);
  }
  return documents;
}
