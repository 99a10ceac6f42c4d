// The buttons above the tracker's rows.
import { carriesLoot, isFallenNpc, isOpenLoot } from "../../data/goods.ts";
import { copiesIn, isGrouped } from "../../data/groups.ts";
import { usesBoard } from "../../data/seats.ts";
import { findLatestCard } from "../../world/card-index.ts";
import { isRepositioning } from "../../world/free-moves.ts";
import { openArchive } from "../archive/archive-window.ts";
import { archivedFights } from "../archive/read-archive.ts";
import { openBoard } from "../board/open-board.ts";
import { openDeclared } from "../declared/declared-window.ts";
import { listedDeclarations } from "../declared/view.ts";
import { openSaved, saveEncounter } from "../encounters/save.ts";
import { openForecast } from "../forecast/open-forecast.ts";
import { t } from "../i18n.ts";
import { openFightLog } from "../log/open-log.ts";
import { showLoot } from "../loot/loot-window.ts";
import { openPicker } from "../narrator/picker.ts";
import { fightTask } from "../narrator/tasks.ts";
import { isNpcTurn, isPlayingAll, playNpcTurn, playNpcTurns, stopPlayingAll } from "../npc/play-turn.ts";
import { toggleGrouping } from "./grouping.ts";
import { toggleRepositioning } from "./reposition.ts";

interface Tool {
  icon: string;
  label: string;
  forPlayers?: boolean;
  isOffered?(combat: Combat.Implementation): boolean;
  /** When it is not, the button is dimmed, and says why once pressed. */
  isReady?(combat: Combat.Implementation): boolean;
  isOn?(combat: Combat.Implementation): boolean;
  run(combat: Combat.Implementation): unknown;
}

function hasLoot({ combatants }: Combat.Implementation): boolean {
  const isShown = game.user.isGM ? isFallenNpc : isOpenLoot;
  return combatants.some(({ actor, visible }) => visible && actor !== null && isShown(actor) && carriesLoot(actor));
}

const TOOLS: Record<string, Tool> = {
  board: { icon: "table-cells-large", label: "EMBATE.Board.title", forPlayers: true, run: openBoard },
  log: { icon: "scroll", label: "EMBATE.Tracker.log", forPlayers: true, run: openFightLog },
  declared: {
    icon: "envelope-open-text",
    label: "EMBATE.Declared.title",
    forPlayers: true,
    isOffered: () => listedDeclarations().length > 0,
    run: openDeclared,
  },
  loot: { icon: "sack-dollar", label: "EMBATE.Loot.title", forPlayers: true, isOffered: hasLoot, run: showLoot },
  forecast: {
    icon: "chart-simple",
    label: "EMBATE.Narrator.Title.forecast",
    run: (combat) => openForecast({ combat }),
  },
  saveEncounter: {
    icon: "floppy-disk",
    label: "EMBATE.Encounter.save",
    run: (combat) => openSaved(saveEncounter({ combat })),
  },
  join: {
    icon: "user-plus",
    label: "EMBATE.Narrator.Title.join",
    isOffered: usesBoard,
    run: (combat) => openPicker("join", fightTask(combat)),
  },
  group: {
    icon: "layer-group",
    label: "EMBATE.Tracker.group",
    isOffered: (combat) => isGrouped(combat) || copiesIn(combat).length > 0,
    isOn: isGrouped,
    run: toggleGrouping,
  },
  reposition: {
    icon: "up-down-left-right",
    label: "EMBATE.Tracker.reposition",
    isOn: () => isRepositioning(game.user),
    run: toggleRepositioning,
  },
  playTurn: {
    icon: "play",
    label: "EMBATE.Tracker.playTurn",
    // A player's NPC too, for when she is away.
    isReady: ({ started, combatant }) => started && combatant?.actor?.type === "npc",
    run: playNpcTurn,
  },
  playTurns: {
    icon: "forward",
    label: "EMBATE.Tracker.playTurns",
    isReady: isNpcTurn,
    isOn: isPlayingAll,
    run: (combat) => stopPlayingAll(combat) || playNpcTurns(combat),
  },
};

export interface ToolView {
  name: string;
  icon: string;
  label: string;
  showsLabel: boolean;
  isDimmed?: boolean;
  /** For `aria-pressed`, on a tool that is a switch. */
  pressed?: string;
}

/** With no combat, only the fights that have ended are left. */
export function toolViews(combat: Combat.Implementation | null): ToolView[] {
  if (!combat) {
    const hasCards = findLatestCard((card) => Boolean(card.combat) && card.parent.isContentVisible);
    const log = { name: "log", icon: "scroll", label: t("EMBATE.Tracker.log"), showsLabel: true };
    const archive = { name: "archive", icon: "box-archive", label: t("EMBATE.Archive.title"), showsLabel: true };
    return [...(hasCards || archivedFights().size ? [log] : []), ...(hasCards && game.user.isGM ? [archive] : [])];
  }
  return Object.entries(TOOLS)
    .filter(([, tool]) => (tool.forPlayers || game.user.isGM) && (tool.isOffered?.(combat) ?? true))
    .map(([name, tool]) => ({
      name,
      icon: tool.icon,
      label: t(tool.label),
      showsLabel: !game.user.isGM,
      isDimmed: tool.isReady?.(combat) === false,
      pressed: tool.isOn && String(tool.isOn(combat)),
    }));
}

export async function runTool(name: string, combat: Combat.Implementation | null): Promise<void> {
  await (combat ? TOOLS[name]?.run(combat) : name === "archive" ? openArchive() : openFightLog());
}
