// The part of a tab's global scope that the scripts drive, as a macro would.
import type { GameEvent } from "../../src/rules/core/events.ts";
import type { Spent } from "../../src/rules/core/fight.ts";
import type { Data } from "../table/core/protocol.ts";
import type { Client } from "../table/node/client.ts";

interface Named<Document> {
  contents: Document[];
  get(id: string): Document | undefined;
  getName(name: string): Document | undefined;
}

interface TabDocument {
  id: string;
  uuid: string;
  name: string;
  toObject(): Data;
  update(changes: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: Data[]): Promise<unknown[]>;
}

interface TabItem extends TabDocument {
  type: string;
  system: Data;
}

interface Bar {
  value: number;
  max: number;
}

export interface TabActor extends TabDocument {
  isOwner: boolean;
  flags: { embate?: { receipt?: number }; soak?: Record<string, Record<string, number>> };
  statuses: Set<string>;
  items: Named<TabItem>;
  system: { hp: Bar & { shield: number }; ap: Bar; resources: Record<string, Bar> };
  toggleStatusEffect(status: string, options: Data): Promise<unknown>;
}

interface TabToken extends TabDocument {
  x: number;
  y: number;
  actor: TabActor;
  move(to: Data, options: Data): Promise<unknown>;
}

interface TabScene extends TabDocument {
  tokens: Named<TabToken>;
}

export interface TabCombatant extends TabDocument {
  actor: TabActor;
  token: TabToken | null;
  system: { currentPlace: string; spent: (Spent & { round: number })[] };
}

export interface TabCard extends TabDocument {
  system: { steps?: { id: string; sender: string; serial: number; events: GameEvent[]; unwritten?: number[] }[] };
}

export interface TabCombat extends TabDocument {
  round: number;
  started: boolean;
  combatant?: TabCombatant;
  turns: TabCombatant[];
  startCombat(): Promise<unknown>;
  nextTurn(): Promise<unknown>;
}

export interface TabApi {
  send(command: Data): Promise<{ ok: boolean; reason?: string; card?: string }>;
  check(command: Data): { reason: string } | null;
  odds(command: Data): { reason?: string } & Data;
  budget(actor: TabActor): Record<"points" | "actions" | "moves" | "dodges", number>;
  waiting(): (Record<"card" | "attacker" | "target", string> & { line?: number })[];
}

interface Creator<Document> {
  implementation: { create(data: Data): Promise<Document> };
}

export interface Tab {
  game: {
    actors: Named<TabActor>;
    combats: Named<TabCombat>;
    scenes: Named<TabScene>;
    messages: Named<TabCard>;
    user: { isGM: boolean };
    socket: { connected: boolean };
    i18n: { localize(key: string): string };
    settings: { set(scope: string, key: string, value: unknown): Promise<unknown> };
    system: { api: TabApi };
  };
  Hooks: { on(hook: string, listener: (document: unknown, changes: unknown) => unknown): void };
  Actor: Creator<TabActor>;
  Item: Creator<TabItem>;
  Combat: Creator<TabCombat>;
  Scene: Creator<TabScene>;
  ChatMessage: { deleteDocuments(ids: string[], options: Data): Promise<unknown> };
  fromUuidSync(this: void, uuid: string): TabDocument;
}

export function tabOf({ scope }: Client): Tab {
  return scope as Data & Tab;
}
