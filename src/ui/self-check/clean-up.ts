// A reload may have cut a check short. Foundry does not say how many tabs a user has, so a tab that loads asks.
import { isNewerWorld } from "../../data/format.ts";
import { broadcast, listen } from "../../referee/send.ts";
import { deleteLeftovers, ownTab, tabsWithLeftovers } from "./leftovers.ts";
import { isChecking } from "./report.ts";

/** How long another tab has to say that its check is still running. */
const ANSWER_MS = 2500;

export function cleanUpAfterReload(): void {
  if (!game.user.isGM || isNewerWorld()) return;
  listen("selfCheckPing", () => {
    if (isChecking()) broadcast("selfCheckPong", { tab: ownTab() });
  });
  const silent = tabsWithLeftovers();
  if (!silent.size) return;
  listen("selfCheckPong", ({ tab }) => void silent.delete(tab));
  setTimeout(() => void deleteLeftovers(silent), ANSWER_MS);
  broadcast("selfCheckPing", {});
}
