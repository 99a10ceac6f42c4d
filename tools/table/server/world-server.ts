import { OWNERSHIP } from "../core/constants.ts";
import { asData, deepClone } from "../core/objects.ts";
import type { ClientMessage, Data, Generation, Manifest, ServerMessage, WorldData, Write } from "../core/protocol.ts";
import { randomID } from "../core/utils.ts";
import { wordsIn, type Language } from "../wording.ts";
import type { PackSource } from "./packs.ts";
import { isAllowed } from "./permissions.ts";
import { sanitize } from "./sanitize.ts";
import { WorldStore } from "./world-store.ts";

export interface StoredWorld {
  world: WorldData;
  /** The compendia that were unlocked and written to. */
  changedPacks: PackSource;
}

/** For a world that is kept between runs. */
export interface Saving {
  changedPacks?: PackSource;
  /** Saved writes that `world` does not hold yet. */
  writes?: Write[];
  /** Gets each write before it is applied or told of. If it throws, the write is refused. */
  save?: (write: Write) => void;
}

export interface ServerOptions {
  manifest: Manifest;
  generation: Generation;
  world: WorldData;
  packs?: PackSource;
  saving?: Saving;
  now?: () => number;
  random?: () => number;
}

export interface Session {
  receive(text: string): void;
  close(): void;
}

interface Tab {
  userId: string;
  language: Language;
  send: (text: string) => void;
}

/** Holds the world, checks each write, and tells every tab of it in one order. Messages are JSON text both ways. */
export class WorldServer {
  readonly #options: Required<ServerOptions>;
  readonly #store: WorldStore;
  readonly #tabs = new Set<Tab>();

  constructor(options: ServerOptions) {
    this.#options = { packs: {}, saving: {}, now: Date.now, random: Math.random, ...options };
    const { world, packs, saving } = this.#options;
    this.#store = new WorldStore(world.documents, packs, saving.changedPacks);
    for (const write of saving.writes ?? []) {
      const parents = this.#store.parentsOf(write);
      if (parents) this.#store.apply(write, parents);
    }
  }

  /** The server's own data, not a copy. */
  stored(): StoredWorld {
    return { world: this.#world(), changedPacks: this.#store.changedPacks() };
  }

  users(): Data[] {
    return [...this.#store.table("User").values()];
  }

  snapshot(): WorldData {
    return deepClone(this.#world());
  }

  connect(userId: string, send: (text: string) => void, language: Language = "en"): Session {
    if (!this.#store.table("User").has(userId)) throw new Error(`This world has no user ${userId}.`);
    const tab = { userId, language, send };
    if (!this.#activeUserIds().includes(userId)) this.#broadcast({ kind: "presence", userId, active: true });
    this.#tabs.add(tab);
    const { generation, manifest } = this.#options;
    tell(tab, {
      kind: "welcome",
      userId,
      generation,
      manifest,
      world: this.#world(),
      activeUserIds: this.#activeUserIds(),
      packIndexes: this.#packIndexes(),
    });
    return {
      receive: (text) => {
        if (this.#tabs.has(tab)) this.#receive(tab, JSON.parse(text));
      },
      close: () => {
        if (this.#tabs.delete(tab) && !this.#activeUserIds().includes(userId))
          this.#broadcast({ kind: "presence", userId, active: false });
      },
    };
  }

  #world(): WorldData {
    return { ...this.#options.world, documents: this.#store.documents() };
  }
  #activeUserIds(): string[] {
    return [...new Set([...this.#tabs].map(({ userId }) => userId))];
  }

  #packIndexes(): Record<string, Data[]> {
    const indexOf = (pack: string): Data[] =>
      this.#store
        .packDocuments(pack)
        .map(({ _id, name, img, type, sort, folder }) => ({ _id, name, img, type, sort, folder }));
    return Object.fromEntries(Object.keys(this.#options.packs).map((pack) => [pack, indexOf(pack)]));
  }

  #broadcast(message: ServerMessage, except?: Tab): void {
    const text = JSON.stringify(message);
    for (const tab of this.#tabs) if (tab !== except) tab.send(text);
  }

  #receive(tab: Tab, message: ClientMessage): void {
    const { manifest, now } = this.#options;
    if (message.kind === "socket") {
      if (manifest.socket && message.channel === `system.${manifest.id}`)
        this.#broadcast({ ...message, userId: tab.userId }, tab);
      return;
    }
    const { requestId } = message;
    if (message.kind === "readPack")
      return tell(tab, { kind: "pack", requestId, documents: this.#store.packDocuments(message.pack) });
    const reason = this.#write(tab, message.write);
    if (reason) return tell(tab, { kind: "refused", requestId, reason });
    const written = { kind: "written", write: message.write, userId: tab.userId, time: now() } as const;
    tell(tab, { ...written, requestId });
    this.#broadcast(written, tab);
  }

  /** Stores all of a write or none of it, and returns the reason for a refusal. */
  #write({ userId, language }: Tab, write: Write): string | undefined {
    const { action, documentName, pack } = write;
    const user = this.#store.table("User").get(userId) ?? {};
    const parents = this.#store.parentsOf(write);
    if (!parents) return `The parent of this ${documentName} does not exist.`;
    if (pack && this.#isLocked(pack)) return `The compendium "${pack}" is locked.`;
    const seen = new Set<unknown>();
    for (const entry of write.entries) {
      if (action === "create") entry._id ??= randomID(16, this.#options.random);
      const label = `${documentName} [${String(entry._id)}]`;
      const existing = this.#store.find(write, entry._id, parents.at(-1));
      if (action !== "create" && !existing) return `${label} does not exist.`;
      // A world document created again under its id is overwritten; an embedded one is refused.
      if (action === "create" && parents.length > 0 && (existing || seen.has(entry._id)))
        return `${label} already exists in its parent.`;
      seen.add(entry._id);
      const stored = action === "create" ? entry : (existing ?? entry);
      if (!isAllowed({ user, write, entry, stored, parents, actorOf: (holder) => this.#store.actorOf(holder) })) {
        return `User ${String(user.name)} lacks permission to ${action} ${label}.`;
      }
      sanitize(this.#options.manifest, documentName.replace("ActorDelta", "Actor"), stored.type, entry);
      this.#stamp(write, entry, userId);
    }
    try {
      this.#options.saving.save?.(write);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const words = wordsIn(language);
      return code === "ENOSPC" ? words.diskFull : words.notSaved.replace("{name}", () => message);
    }
    this.#store.apply(write, parents);
    return undefined;
  }

  #stamp({ action, documentName, parents }: Write, entry: Data, userId: string): void {
    if (action !== "create") return;
    const { now, manifest } = this.#options;
    const stats = {
      systemId: manifest.id,
      systemVersion: manifest.version,
      createdTime: now(),
      modifiedTime: now(),
      lastModifiedBy: userId,
    };
    entry._stats = { compendiumSource: null, ...asData(entry._stats), ...stats };
    if (documentName === "ChatMessage") entry.timestamp ??= now();
    if (entry.ownership && parents.length === 0) asData(entry.ownership)[userId] ??= OWNERSHIP.OWNER;
  }

  #isLocked(pack: string): boolean {
    const setting = [...this.#store.table("Setting").values()].find(
      ({ key }) => key === "core.compendiumConfiguration",
    );
    return asData(JSON.parse((setting?.value ?? "{}") as string)[pack]).locked !== false;
  }
}

function tell(tab: Tab, message: ServerMessage): void {
  tab.send(JSON.stringify(message));
}
