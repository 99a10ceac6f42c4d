/** The shell's view of the globals that the core installs. It reaches them as a system would, by their public names. */
import type { Data } from "../core/protocol.ts";
import type { ApplicationV2 } from "./apps/application.ts";
import type { Canvas } from "./canvas/canvas.ts";
import type { Token } from "./canvas/token.ts";
import type { ChatLog } from "./sidebar/chat-log.ts";
import type { CombatTracker } from "./sidebar/combat-tracker.ts";
import type { Sidebar } from "./sidebar/sidebar.ts";
import type { Keybindings } from "./ux/keybindings.ts";
import type { Notifications } from "./ux/notifications.ts";
import type { Enricher } from "./ux/text-editor.ts";
import type { Tours } from "./ux/tour.ts";

export interface Collection<D> {
  contents: D[];
  apps: ApplicationV2[];
  get(id: string | undefined): D | undefined;
}

export interface Doc {
  id: string;
  uuid: string;
  documentName: string;
  name: string;
  type?: string;
  img?: string;
  sort: number;
  folder?: Doc | null;
  pack?: string | null;
  parent: Doc | null;
  ownership: Record<string, number>;
  isOwner: boolean;
  visible: boolean;
  schema: { fields: object };
  _source: Data;
  apps: Record<string, ApplicationV2>;
  sheet: ApplicationV2 | null;
  testUserPermission(user: User, level: unknown): boolean;
  canUserModify(user: User, action: string): boolean;
  validate(options: Data): unknown;
  toObject(): Data;
  update(changes: object, options?: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: object[], options?: Data): Promise<Doc[]>;
  updateEmbeddedDocuments(name: string, changes: object[]): Promise<Doc[]>;
}

interface User extends Doc {
  isGM: boolean;
  targets: Set<Token>;
  hotbar: Record<string, string>;
  can(permission: string): boolean;
  assignHotbarMacro(macro: Doc | null, slot: number): Promise<unknown>;
}

export interface Effect extends Doc {
  disabled: boolean;
  statuses: Set<string>;
}

export interface Actor extends Doc {
  token: TokenDoc | null;
  items: Collection<Doc>;
  effects: Collection<Effect>;
  statuses: Set<string>;
  getRollData(): Data;
  getTokenDocument(data: Data, options: Data): Promise<TokenDoc>;
  toggleStatusEffect(id: string, options?: Data): Promise<unknown>;
}

export interface TokenDoc extends Doc {
  _source: { x: number; y: number };
  width: number;
  height: number;
  hidden: boolean;
  disposition: number;
  displayBars: number;
  texture: { src: string };
  actor: Actor | null;
  actorId: string | null;
  combatant: Combatant | null;
  inCombat: boolean;
  getBarAttribute(name: string): { value: number; max?: number } | null;
  move(waypoint: Data, options: Data): Promise<boolean>;
}

export interface Wall extends Doc {
  c: [number, number, number, number];
  door: number;
  ds: number;
}

export interface Scene extends Doc {
  /** The size with the padding. */
  dimensions: { width: number; height: number };
  active: boolean;
  grid: { size: number; type: number };
  tokens: Collection<TokenDoc>;
  walls: Collection<Wall>;
  view(): Promise<unknown>;
  activate(): Promise<unknown>;
}

export interface Combatant extends Doc {
  initiative: number | null;
  hidden: boolean;
  isDefeated: boolean;
  actor: Actor | null;
  token: TokenDoc | null;
}

export interface Combat extends Doc {
  round: number;
  turn: number | null;
  active: boolean;
  started: boolean;
  scene: Scene | null;
  turns: Combatant[];
  combatant?: Combatant | null;
  combatants: Collection<Combatant>;
  rollInitiative(ids: string[]): Promise<unknown>;
  activate(): Promise<unknown>;
}

export interface Roll {
  formula: string;
  total: number;
  dice: { results: { result: number }[] }[];
  toMessage(data: Data, options: Data): Promise<unknown>;
}

export interface Message extends Doc {
  alias: string;
  author: User | null;
  content: string;
  flavor: string;
  timestamp: number | null;
  whisper: string[];
  blind: boolean;
  rolls: Roll[];
  isContentVisible: boolean;
  system: { renderHTML?: (options: Data) => Promise<HTMLElement> };
  renderHTML(options?: Data): Promise<HTMLElement>;
}

export interface Pack {
  collection: string;
  documentName: string;
  title: string;
  visible: boolean;
  locked: boolean;
  getDocuments(): Promise<Doc[]>;
}

export interface Setting {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
  requiresReload?: boolean;
}

interface SettingsMenu {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

interface DocumentClass {
  new (data: object): Doc;
  create(data: object, options?: Data): Promise<Doc | undefined>;
}

interface Game {
  user: User;
  users: Collection<User>;
  actors: Collection<Actor>;
  items: Collection<Doc>;
  journal: Collection<Doc>;
  folders: Collection<Doc>;
  macros: Collection<Doc & { execute(): unknown }>;
  messages: Collection<Message>;
  combats: Collection<Combat>;
  scenes: Collection<Scene>;
  packs: Collection<Pack>;
  collections: Collection<{ fromCompendium(entry: Doc, options: Data): Data }>;
  system: { id: string; title: string; version: string; documentTypes: Record<string, object | undefined> };
  version: string;
  world: { id: string };
  release: { generation: number };
  keybindings: Keybindings;
  tours: Tours;
  i18n: {
    lang: string;
    has(key: string): boolean;
    localize(key: string): string;
    format(key: string, data: Data): string;
  };
  settings: {
    settings: Map<string, Setting>;
    menus: Map<string, SettingsMenu>;
    get(namespace: string, key: string): unknown;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
  };
}

export interface Client {
  game: Game;
  canvas: Canvas;
  ui: { notifications: Notifications; sidebar: Sidebar; chat: ChatLog; combat: CombatTracker };
  CONFIG: {
    ui: Record<string, typeof ApplicationV2>;
    statusEffects: Iterable<{ id: string; name: string; img: string; hud?: boolean }>;
    specialStatusEffects: { DEFEATED: string };
    TextEditor: { enrichers: Enricher[] };
    Combat: { initiative: { decimals: number } };
  };
  Hooks: {
    on(name: string, listener: (...args: never[]) => unknown): number;
    call(name: string, ...args: unknown[]): boolean;
    callAll(name: string, ...args: unknown[]): unknown;
  };
  foundry: {
    applications: Data;
    utils: {
      mergeObject(into: Data, from: Data): Data;
      expandObject(flat: object): Data;
      getProperty(from: object, path: string): unknown;
    };
  };
  Roll: new (formula: string, data: Data) => Roll;
  ChatMessage: { getSpeaker(from: Data): Data; getSpeakerActor(speaker: Data): Actor | null };
  getDocumentClass(name: string): DocumentClass;
  fromUuid(uuid: string, options?: Data): Promise<Doc | null>;
}

export const client = globalThis as unknown as Client;

/** Calls back after any document of these kinds is created, changed or deleted. */
export function onAnyChange(documentNames: string[], listener: (changed: Doc) => unknown): void {
  for (const name of documentNames) {
    for (const action of ["create", "update", "delete"])
      client.Hooks.on(action + name, (changed: Doc) => void listener(changed));
  }
}
