import { pairKey } from "../../rules/core/history.ts";
import { visibleWaiting } from "../cards/visibility.ts";
import { onFightChange } from "../live.ts";
import { showAttacks } from "./defend-window.ts";
import { mustChoose } from "./waiting.ts";

/** The attacks that waited at the last look. A window that she has closed opens again only for a new one. */
let known = new Set<string>();

function showNewAttacks(): void {
  // A narrator may answer for anyone, and opens the window from a card when she means to.
  if (game.user.isGM) return;
  const waiting = new Map(visibleWaiting().map((attack) => [`${attack.card} ${pairKey(attack)}`, attack.who]));
  const targets = new Set([...waiting].flatMap(([key, who]) => (known.has(key) ? [] : who)));
  known = new Set(waiting.keys());
  for (const who of targets) if (mustChoose(who)) void showAttacks(who);
}

export function registerDefend(): void {
  onFightChange(showNewAttacks);
  Hooks.once("ready", showNewAttacks);
}
