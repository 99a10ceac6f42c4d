// `game.system.api`. Released names and shapes never change: macros and modules rely on them.
import { latestActionFor } from "../world/permission.ts";
import { COMMAND_NAMES, validate, type Result } from "../referee/send.ts";
import { WorldFight } from "../world/world-fight.ts";
import { budgetOf, type Budget } from "../rules/core/budget.ts";
import type { Command, UseCommand } from "../rules/core/commands.ts";
import type { Fighter, Range } from "../rules/core/fight.ts";
import { isRefusal } from "../rules/core/plan.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import { isOneOf, recordOf } from "../rules/core/vocabulary.ts";
import { LOG_FORMATS } from "../text/fight-log.ts";
import { act, preview } from "./act.ts";
import { clickAction } from "./actions/click.ts";
import type { Click } from "./actions/intent.ts";
import { openBoard } from "./board/open-board.ts";
import { visibleWaiting } from "./cards/visibility.ts";
import { openForecast } from "./forecast/open-forecast.ts";
import { forecastFor } from "./forecast/run-forecast.ts";
import { importStatblocks } from "./import/import-statblocks.ts";
import { latestFight, openFightLog } from "./log/open-log.ts";
import { fightLog } from "./log/read-log.ts";
import { startFight } from "./narrator/start-fight.ts";
import { playNpcTurn, playNpcTurns } from "./npc/play-turn.ts";
import { oddsFor } from "./odds.ts";
import { seesNumbers, seesParticipant } from "./secrets.ts";
import { selfCheck } from "./self-check/report.ts";
import { combatFrom, endTurn } from "./tracker/turns.ts";
import { removeDemo, setUpDemo } from "./welcome/demo.ts";

type Fields = Record<string, unknown>;

/** Documents may stand for their uuids, and items and messages for their ids. */
function plain(value: unknown): unknown {
  if (Array.isArray(value) || value instanceof Set) return [...value].map(plain);
  const document = typeof value === "object" && value && "document" in value ? value.document : value;
  if (document instanceof Item || document instanceof ChatMessage) return document.id;
  return document instanceof Actor || document instanceof TokenDocument || document instanceof Combatant
    ? document.uuid
    : value;
}

function commandOf(fields: Fields): Fields {
  const command = Object.fromEntries(Object.entries(fields ?? {}).map(([name, value]) => [name, plain(value)]));
  if (command.do === "undo") command.card ??= latestActionFor(game.user) ?? "";
  return command;
}

function send(fields: Fields): Promise<Result> {
  // The referee checks every command, whatever its type says.
  return act(commandOf(fields) as Command);
}

function inspect<Answer>(fields: Fields, answer: (command: Command) => Answer): Answer | Refusal {
  const command = validate(commandOf(fields));
  return isRefusal(command) ? command : answer(command);
}

/** The fighter at a uuid or document, unless it is hidden from this user. */
function visibleFighter(fight: WorldFight, who: unknown): Fighter | undefined {
  const participant = fight.participant(String(plain(who)));
  return participant && seesParticipant(participant) ? fight.fighter(participant.id) : undefined;
}

function budget(who: unknown): Budget | null {
  const fight = new WorldFight();
  const fighter = visibleFighter(fight, who);
  return fighter && seesNumbers(fight.participant(fighter.id)?.actor) ? budgetOf(fighter) : null;
}

function zone(from: unknown, to: unknown): Range | null {
  const fight = new WorldFight();
  const [a, b] = [visibleFighter(fight, from), visibleFighter(fight, to)];
  return a && b ? fight.range(a, b) : null;
}

function log({
  combat,
  format,
  rolls,
}: { combat?: Combat.Implementation | string; format?: string; rolls?: boolean } = {}): string {
  const id = typeof combat === "string" ? combat : (combat?.id ?? latestFight());
  return fightLog({ combat: id, format: isOneOf(LOG_FORMATS, format) ? format : "text", rolls: Boolean(rolls) });
}

export function createApi(): object {
  return Object.freeze({
    ...recordOf(COMMAND_NAMES, (name) => (fields?: Fields) => send({ ...fields, do: name })),
    send,
    click: (fields: Fields) => clickAction(commandOf(fields) as Fields & Click),

    check: (fields: Fields) => inspect(fields, (command) => preview(command).refusal),
    odds: (fields: Fields) => inspect({ ...fields, do: "use" }, (command) => oddsFor(command as UseCommand)),
    budget,
    zone,
    waiting: () => visibleWaiting().map(({ card, by, who }) => ({ card, attacker: by, target: who })),
    log,
    forecast: forecastFor,

    startFight,
    endTurn,
    playNpcTurn: (combat?: unknown) => playNpcTurn(combatFrom(combat)),
    playNpcTurns: (combat?: unknown) => playNpcTurns(combatFrom(combat)),
    importStatblocks,
    setUpDemo,
    removeDemo,
    selfCheck,
    openBoard,
    openForecast,
    openLog: (combat?: unknown) => openFightLog(combatFrom(combat)),
  });
}
