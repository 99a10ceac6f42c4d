// A reload may have cut a check short. Foundry does not say how many tabs a user has, so a tab that loads asks.
import { isNewerWorld } from "../../data/format.ts";
import { broadcast, listen } from "../../referee/send.ts";
import { deleteLeftovers, hasLeftovers } from "./leftovers.ts";
import { isChecking } from "./report.ts";

/** How long another tab has to say that its check is still running. */
const ANSWER_MS = 2500;

export function cleanUpAfterReload(): void {
  if (!game.user.isGM || isNewerWorld()) return;
  listen("selfCheckPing", (_message, sender) => {
    if (sender.isSelf && isChecking()) broadcast("selfCheckPong", {});
  });
  if (!hasLeftovers()) return;
  const timer = setTimeout(() => {
    if (!isChecking()) void deleteLeftovers();
  }, ANSWER_MS);
  listen("selfCheckPong", (_message, sender) => {
    if (sender.isSelf) clearTimeout(timer);
  });
  broadcast("selfCheckPing", {});
}
