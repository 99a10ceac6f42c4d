import { resumeNpcTurns } from "../npc/play-turn.ts";
import { registerGrouping } from "./grouping.ts";
import { registerHiding } from "./hiding.ts";
import { registerRepositioning } from "./reposition.ts";
import { EmbateTracker } from "./tracker.ts";

export function registerTracker(): void {
  CONFIG.ui.combat = EmbateTracker;
  registerGrouping();
  registerHiding();
  registerRepositioning();
  Hooks.once("ready", resumeNpcTurns);
  // A world option decides whose initiative a player sees.
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting.Implementation) => key === "embate.showNpcNumbers" && void ui.combat?.render());
  }
}
