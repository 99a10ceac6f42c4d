/** Starts one tab. The core keeps its state in modules, so each tab needs its own copy of them. */
import { Collection } from "./collection.ts";
import { DOCUMENT_CLASSES, fillConfig } from "./config.ts";
import { modeKey, MODES } from "./documents/chat-message.ts";
import { configOf, game, ui } from "./env.ts";
import { installGlobals } from "./globals.ts";
import { headlessGame, headlessUi, type Notice } from "./headless.ts";
import { Hooks } from "./hooks.ts";
import { answer, hear, lineChanged, openLine, socket } from "./line.ts";
import { Localization } from "./localization.ts";
import { Pack } from "./pack.ts";
import type { Connection, Data, Manifest, ServerMessage, Welcome } from "./protocol.ts";
import { receiveWrite } from "./receive.ts";
import { Settings, type SettingStorage } from "./settings.ts";
import { Combats, Scenes, Users, WorldCollection } from "./world-collection.ts";

export interface BootOptions {
  scope: object;
  connection: Connection;
  language: string;
  /** Reads a file by its path inside the system's folder. */
  loadText: (path: string) => Promise<string>;
  loadSystem: (manifest: Manifest) => Promise<unknown> | void;
  coreTranslations?: Data;
  /** The texts by language, for tabs that share them. It is filled as they are read. */
  dictionaries?: Map<string, Data>;
  storage?: SettingStorage;
  /** Where the headless `ui.notifications` records. */
  notices?: Notice[];
  /** Runs before the system's script, to replace the headless stand-ins. */
  extend?: () => Promise<unknown> | void;
  /** Runs between "setup" and "ready". */
  beforeReady?: () => Promise<unknown> | void;
}

const BUILDS = { 13: 347, 14: 366 };

/** In loading order: later documents look up earlier ones while they prepare. */
const COLLECTIONS: [string, string, typeof WorldCollection | typeof Users | typeof Scenes | typeof Combats][] = [
  ["settingDocuments", "Setting", WorldCollection],
  ["users", "User", Users],
  ["folders", "Folder", WorldCollection],
  ["actors", "Actor", WorldCollection],
  ["items", "Item", WorldCollection],
  ["scenes", "Scene", Scenes],
  ["combats", "Combat", Combats],
  ["journal", "JournalEntry", WorldCollection],
  ["macros", "Macro", WorldCollection],
  ["messages", "ChatMessage", WorldCollection],
];

function memoryStorage(): SettingStorage {
  const values = new Map<string, string>();
  return { getItem: (key) => values.get(key) ?? null, setItem: (key, value) => void values.set(key, value) };
}

function fillGame({ userId, generation, manifest, world }: Welcome, { language, storage }: BootOptions): void {
  const version = `${generation}.${BUILDS[generation]}`;
  Object.assign(game, headlessGame(), Object.fromEntries(COLLECTIONS.map(([key]) => [key, undefined])), {
    ready: false,
    userId,
    version,
    release: { generation, build: BUILDS[generation], version },
    system: manifest,
    world: { id: world.id, title: world.title },
    modules: new Collection(),
    collections: new Collection(),
    packs: new Collection(),
    i18n: new Localization(language),
    settings: new Settings(storage ?? memoryStorage(), world.documents.Setting ?? []),
    socket,
    paused: false,
    dice3d: undefined,
    babele: undefined,
  });
  Object.defineProperties(game, {
    user: { get: () => game.users?.get(userId) ?? null },
    combat: { get: () => game.combats?.viewed ?? null },
  });
}

function registerCoreSettings(language: string): void {
  game.settings.register("core", modeKey(), { type: String, default: MODES[game.release.generation][0] });
  game.settings.register("core", "language", { type: String, default: language });
  game.settings.register("core", "noCanvas", { type: Boolean, default: false });
  game.settings.register("core", "combatTrackerConfig", {
    scope: "world",
    default: { resource: "", skipDefeated: false },
  });
  game.settings.register("core", "compendiumConfiguration", { scope: "world", default: {} });
}

function loadWorld({ world, manifest, packIndexes, activeUserIds }: Welcome): void {
  for (const [key, documentName, Class] of COLLECTIONS) {
    const collection = new Class(documentName);
    Reflect.set(game, key, collection);
    game.collections.set(documentName, collection);
    for (const source of world.documents[documentName] ?? []) collection.load(source);
  }
  for (const id of activeUserIds) game.users.activeIds.add(id);
  for (const metadata of manifest.packs ?? []) {
    const id = `${manifest.id}.${metadata.name}`;
    game.packs.set(id, new Pack(metadata, packIndexes[id] ?? []));
  }
}

function handle(message: ServerMessage): void {
  if (message.kind === "written") {
    const documents = receiveWrite(message.write, message.userId, message.time);
    if (message.requestId) answer(message.requestId, documents);
  } else if (message.kind === "refused") {
    ui.notifications.error(message.reason);
    answer(message.requestId, new Error(message.reason));
  } else if (message.kind === "presence") {
    game.users.activeIds[message.active ? "add" : "delete"](message.userId);
    Hooks.callAll("userConnected", game.users.get(message.userId), message.active);
  } else if (message.kind === "pack") answer(message.requestId, message.documents);
  else if (message.kind === "socket") hear(message.channel, message.payload, message.userId);
  else if (message.kind !== "welcome") lineChanged(message.kind === "lineUp");
}

export async function boot(options: BootOptions): Promise<void> {
  let early: ServerMessage[] | undefined = [];
  openLine(options.connection);
  const welcome = await new Promise<Welcome>((resolve) => {
    options.connection.listen((message) => {
      // The welcome of a line that has come back changes nothing: the tab keeps the world that it has.
      if (message.kind === "welcome") resolve(message);
      else if (early) early.push(message);
      else handle(message);
    });
  });

  fillGame(welcome, options);
  fillConfig();
  Object.assign(ui, headlessUi(options.notices ?? []));
  installGlobals(options.scope);
  registerCoreSettings(options.language);
  await options.extend?.();
  await options.loadSystem(welcome.manifest);
  Hooks.callAll("init");

  await game.i18n.initialize(options.loadText, options.coreTranslations ?? {}, options.dictionaries);
  for (const { documentName } of Object.values(DOCUMENT_CLASSES)) {
    for (const Model of Object.values(configOf(documentName).dataModels))
      if (Model) Localization.localizeDataModel(Model);
  }
  Hooks.callAll("i18nInit");

  loadWorld(welcome);
  Hooks.callAll("setup");
  const missed = early;
  early = undefined;
  for (const message of missed) handle(message);
  await options.beforeReady?.();
  await game.scenes.active?.view();
  game.ready = true;
  Hooks.callAll("ready");
}
