// `game.system.api`. Released names and shapes never change: macros and modules rely on them.
import { latestActionFor } from "../world/permission.ts";
import { type Result } from "../referee/send.ts";
import type { DeclaredCommand } from "../data/declaration-data.ts";
import { judge } from "../world/judge.ts";
import { WorldFight } from "../world/world-fight.ts";
import { budgetOf, type Budget } from "../rules/core/budget.ts";
import { COMMAND_NAMES, validate, type Command, type UseCommand } from "../rules/core/commands.ts";
import type { Fighter, Range } from "../rules/core/fight.ts";
import { isRefusal } from "../rules/core/plan.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import { isOneOf, recordOf } from "../rules/core/vocabulary.ts";
import { LOG_FORMATS } from "../text/fight-log.ts";
import { act } from "./act.ts";
import { clickAction } from "./actions/click.ts";
import type { Click } from "./actions/intent.ts";
import { openGrowth } from "./advancement/growth-window.ts";
import { archiveFights, type Archived } from "./archive/archive-fights.ts";
import { openArchive } from "./archive/archive-window.ts";
import { sourcesOf } from "./archive/read-archive.ts";
import { openBoard } from "./board/open-board.ts";
import { visibleWaiting } from "./cards/visibility.ts";
import { declare } from "./declared/declare.ts";
import { playDeclared } from "./declared/declared-window.ts";
import { balanceEncounter } from "./encounters/balance.ts";
import { saveEncounter } from "./encounters/save.ts";
import { startEncounter } from "./encounters/start.ts";
import { openForecast } from "./forecast/open-forecast.ts";
import { forecastFor } from "./forecast/run-forecast.ts";
import { exportSheet } from "./import/copy-window.ts";
import { importStatblocks } from "./import/import-statblocks.ts";
import { lastCopy, latestFight, openFightLog } from "./log/open-log.ts";
import { fightLog, type LogOptions as LogRequest } from "./log/read-log.ts";
import { showLoot } from "./loot/loot-window.ts";
import { setLoot } from "./loot/open-loot.ts";
import { handOutHeroes } from "./maker/hand-out.ts";
import { openMaker } from "./maker/maker-window.ts";
import { startFight } from "./narrator/start-fight.ts";
import { playNpcTurn, playNpcTurns } from "./npc/play-turn.ts";
import { oddsFor } from "./odds.ts";
import { openParty } from "./party/party-window.ts";
import { withWall } from "./ranges.ts";
import { seesNumbers, seesParticipant } from "./secrets.ts";
import { selfCheck } from "./self-check/report.ts";
import { withShift } from "./shortcuts/hotbar.ts";
import { combatFrom, endTurn } from "./tracker/turns.ts";
import { removeDemo, setUpDemo } from "./welcome/demo.ts";

type Fields = Record<string, unknown>;

/** A document may stand for its uuid, and an item or a message for its id. */
type Named = string | foundry.abstract.Document.Any | { document: foundry.abstract.Document.Any };
type Given<Name, Value> = Name extends "targets"
  ? Named[] | Set<Named>
  : Name extends "by" | "item" | "card" | "attacker" | "target" | "weapon" | "instead" | "with" | "test"
    ? Value | Exclude<Named, string>
    : Value;
type WithDocuments<Shape> = { [Name in keyof Shape]: Given<Name, Shape[Name]> };
type FieldsOf<Name extends Command["do"]> = WithDocuments<Omit<Command & { do: Name }, "do">>;
type CombatName = Combat.Implementation | string;

interface LogOptions {
  combat?: CombatName;
  format?: (typeof LOG_FORMATS)[number];
  rolls?: boolean;
  full?: boolean;
  round?: number;
  sinceCopy?: boolean;
}

type Commands = { [Name in Exclude<Command["do"], "undo">]: (fields: FieldsOf<Name>) => Promise<Result> };

/** The types say what is meant. Every function also takes anything else, and refuses it. */
export interface Api extends Commands {
  undo(fields?: Partial<FieldsOf<"undo">>): Promise<Result>;
  send(command: WithDocuments<Command>): Promise<Result>;
  click(click: WithDocuments<Click> & { declare?: boolean }): Promise<Result | null>;
  declare(command: WithDocuments<DeclaredCommand>, options?: { line?: string }): Promise<Result>;
  playDeclared: typeof playDeclared;

  check(command: WithDocuments<Command>): Refusal | null;
  odds(fields: FieldsOf<"use">): ReturnType<typeof oddsFor> | Refusal;
  budget(who: Named): Budget | null;
  zone(from: Named, to: Named): Range | null;
  waiting(): { card: string; attacker: string; target: string }[];
  log(options?: LogOptions): string;
  readLog(options?: LogOptions): Promise<string>;
  forecast: typeof forecastFor;

  startFight: typeof startFight;
  startEncounter: typeof startEncounter;
  saveEncounter: typeof saveEncounter;
  balanceEncounter: typeof balanceEncounter;
  endTurn(combatOrFighter?: Named): Promise<boolean>;
  playNpcTurn(combat?: CombatName): ReturnType<typeof playNpcTurn>;
  playNpcTurns(combat?: CombatName): ReturnType<typeof playNpcTurns>;
  importStatblocks: typeof importStatblocks;
  sheetText(actor: Actor.Implementation, options?: { format?: LogOptions["format"]; code?: boolean }): string;
  setUpDemo: typeof setUpDemo;
  removeDemo: typeof removeDemo;
  selfCheck: typeof selfCheck;
  openBoard(combat?: CombatName): Promise<boolean>;
  openParty: typeof openParty;
  showLoot: typeof showLoot;
  openLoot(npc: Named): Promise<boolean>;
  closeLoot(npc: Named): Promise<boolean>;
  openMaker: typeof openMaker;
  openAdvancement: typeof openGrowth;
  handOutHeroes: typeof handOutHeroes;
  openForecast: typeof openForecast;
  openLog(combat?: CombatName): ReturnType<typeof openFightLog>;
  openArchive: typeof openArchive;
  archiveFights(combats?: CombatName | CombatName[]): Promise<Archived[]>;
}

/** Longer than any list that a command takes, so that a list cut to this length is still refused. */
const LONGEST_LIST = 1000;

function nameOf(value: unknown): unknown {
  const document = typeof value === "object" && value && "document" in value ? value.document : value;
  if (document instanceof Item || document instanceof ChatMessage) return document.id;
  const hasUuid = document instanceof Actor || document instanceof TokenDocument || document instanceof Combatant;
  return hasUuid ? document.uuid : value;
}

function plain(value: unknown): unknown {
  const list = value instanceof Set ? [...value] : value;
  // `Array.from` fills holes, which would pass any check of the list's entries.
  return Array.isArray(list) ? Array.from(list.slice(0, LONGEST_LIST), nameOf) : nameOf(value);
}

function isRecord(given: unknown): given is Fields {
  const isList = Array.isArray(given) || ArrayBuffer.isView(given);
  return typeof given === "object" && given !== null && !isList && nameOf(given) === given;
}

function fieldsOf(given: unknown): Fields {
  return isRecord(given) ? Object.fromEntries(Object.entries(given).map(([name, value]) => [name, plain(value)])) : {};
}

function commandOf(given: unknown): Fields {
  const command = fieldsOf(given);
  if (command.do === "undo") command.card ??= latestActionFor(game.user) ?? "";
  return command;
}

function send(fields: unknown): Promise<Result> {
  // The referee checks every command, whatever its type says.
  return act(commandOf(fields) as Command);
}

function sendAs(name: Command["do"], fields: unknown): Promise<Result> {
  // An Undo needs no fields, so a card given in their place would otherwise undo the latest action.
  if (name === "undo" && fields != null && !isRecord(fields)) return send({ do: name, card: false });
  return send({ ...fieldsOf(fields), do: name });
}

function inspect<Answer>(fields: unknown, answer: (command: Command) => Answer): Answer | Refusal {
  const command = validate(commandOf(fields));
  return isRefusal(command) ? command : answer(command);
}

/** The fighter at a uuid or document, unless it is hidden from this user. */
function visibleFighter(fight: WorldFight, who: unknown): Fighter | undefined {
  const uuid = nameOf(who);
  const participant = typeof uuid === "string" ? fight.participant(uuid) : null;
  return participant && seesParticipant(participant) ? fight.fighter(participant.id) : undefined;
}

function check(command: Command): Refusal | null {
  const fight = new WorldFight();
  const { refusal } = judge(fight, command, game.user, { asIfAimed: true });
  return refusal && withWall(refusal, command, fight);
}

function budget(who: unknown): Budget | null {
  const fight = new WorldFight();
  const fighter = visibleFighter(fight, who);
  return fighter && seesNumbers(fight.participant(fighter.id)?.actor) ? budgetOf(fight, fighter) : null;
}

function zone(from: unknown, to: unknown): Range | null {
  const fight = new WorldFight();
  const [a, b] = [visibleFighter(fight, from), visibleFighter(fight, to)];
  return a && b ? fight.range(a, b) : null;
}

function logRequest(options?: LogOptions | null): LogRequest {
  const { combat, format, rolls, full, round, sinceCopy } = options ?? {};
  const id = typeof combat === "string" ? combat : (combat?.id ?? latestFight());
  return {
    combat: id,
    format: isOneOf(LOG_FORMATS, format) ? format : "text",
    rolls: Boolean(rolls),
    full: Boolean(full),
    round: round ?? undefined,
    since: sinceCopy ? (lastCopy(id, Boolean(full)) ?? 0) : undefined,
  };
}

/** Released macros expect a narrator's whole log to have her secrets. A part of it is for posting, and has none. */
function log(options?: LogOptions | null): string {
  const { round, sinceCopy, full = typeof round !== "number" && !sinceCopy } = options ?? {};
  return fightLog(logRequest({ ...options, full })).text;
}

async function readLog(options?: LogOptions | null): Promise<string> {
  const request = logRequest(options);
  return fightLog(request, await sourcesOf(request.combat)).text;
}

/** Only leaving the combats out means all of them. */
function archive(...given: unknown[]): Promise<Archived[]> {
  const idOf = (combat: unknown): unknown => (combat instanceof Combat ? combat.id : combat);
  // `Object.values` passes over holes without counting them.
  const named = given.flatMap((each) => (Array.isArray(each) ? Object.values(each) : [each]));
  return archiveFights(given.length ? named.map(idOf) : undefined);
}

function sheetText(actor: unknown, options?: { format?: unknown; code?: unknown } | null): string {
  const { format, code = true } = options ?? {};
  return actor instanceof Actor
    ? exportSheet(actor, isOneOf(LOG_FORMATS, format) ? format : "text", Boolean(code))
    : "";
}

export function createApi(): Api {
  return Object.freeze<Api>({
    ...recordOf(COMMAND_NAMES, (name) => (fields: unknown) => sendAs(name, fields)),
    send,
    click: (fields) => clickAction(withShift(commandOf(fields) as Fields & Click), fieldsOf(fields).declare === true),
    declare: (fields, options) => declare(commandOf(fields), options?.line),
    playDeclared,

    check: (fields) => inspect(fields, check),
    odds: (fields) => inspect({ ...fieldsOf(fields), do: "use" }, (command) => oddsFor(command as UseCommand)),
    budget,
    zone,
    waiting: () =>
      visibleWaiting().map(({ card, by, who, line }) => ({ card, attacker: by, target: who, ...(line && { line }) })),
    log,
    readLog,
    forecast: forecastFor,

    startFight,
    startEncounter,
    saveEncounter,
    balanceEncounter,
    endTurn,
    playNpcTurn: (combat?: unknown) => playNpcTurn(combatFrom(combat)),
    playNpcTurns: (combat?: unknown) => playNpcTurns(combatFrom(combat)),
    importStatblocks: (given, options) => importStatblocks(given, options ?? {}),
    sheetText,
    setUpDemo,
    removeDemo,
    selfCheck,
    openBoard,
    openParty,
    showLoot,
    openLoot: (npc) => setLoot(nameOf(npc), true),
    closeLoot: (npc) => setLoot(nameOf(npc), false),
    openMaker,
    openAdvancement: openGrowth,
    handOutHeroes,
    openForecast,
    openLog: (combat?: unknown) => openFightLog(combatFrom(combat)),
    openArchive,
    archiveFights: archive,
  });
}
