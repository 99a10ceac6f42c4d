/** What passes between a tab and the world server. Everything here survives JSON. */

export type Data = Record<string, unknown>;
export type Generation = 13 | 14;

/** Top-level documents by document name (User, Actor, Scene, Setting...). Embedded ones sit inside their parents. */
export interface WorldData {
  id: string;
  title: string;
  documents: Record<string, Data[]>;
}

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  path?: string;
  system?: string;
  flags?: Data;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: PackMetadata[];
  socket?: boolean;
  grid?: { type?: number; distance?: number; units?: string; diagonals?: number };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Write {
  action: "create" | "update" | "delete";
  documentName: string;
  /** The parents, outermost first, as [document name, id]. A token's synthetic actor is ["ActorDelta", token id]. */
  parents: [string, string][];
  pack?: string;
  /** Whole documents, changes with an `_id`, or `{_id}` alone, by action. */
  entries: Data[];
  options: Data;
}

export type ClientMessage =
  | { kind: "write"; requestId: number; write: Write }
  | { kind: "readPack"; requestId: number; pack: string }
  | { kind: "socket"; channel: string; payload: unknown };

export interface Welcome {
  kind: "welcome";
  userId: string;
  generation: Generation;
  manifest: Manifest;
  world: WorldData;
  activeUserIds: string[];
  packIndexes: Record<string, Data[]>;
}

/** What a connection says of itself. */
export type LineNews = { kind: "lineDown" | "lineUp" };

export type ServerMessage =
  | Welcome
  | LineNews
  /** Every tab hears of a write; only the tab that asked gets the `requestId`. */
  | { kind: "written"; write: Write; userId: string; time: number; requestId?: number }
  | { kind: "refused"; requestId: number; reason: string }
  | { kind: "pack"; requestId: number; documents: Data[] }
  | { kind: "socket"; channel: string; payload: unknown; userId: string }
  | { kind: "presence"; userId: string; active: boolean };

/** A tab's line to the server. The first message is a Welcome: hold messages back until `listen` is called. */
export interface Connection {
  send(message: ClientMessage): void;
  isUp(): boolean;
  listen(receive: (message: ServerMessage) => void): void;
}
