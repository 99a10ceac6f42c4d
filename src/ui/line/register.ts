// What a user sees of the line: the status strip, results that come late, and the reload after a break.
import { onNews, refereeStatus, type Result } from "../../referee/send.ts";
import { t } from "../i18n.ts";
import { describeRefusal, notify, notifyRefusal } from "../notices.ts";
import { keepDrafts, sinceLastTyped, watchTyping } from "./drafts.ts";
import { prepareStatus, showStatus } from "./status.ts";

/** Lets the socket send what the user did during the break. */
const FLUSH_MS = 300;
/** The reload waits for a pause in typing, but not for ever. */
const TYPING_PAUSE_MS = 1500;
const LONGEST_DELAY_MS = 8000;

let reloading: ReturnType<typeof setTimeout> | undefined;

function tellLateResult(result: Result): void {
  if (result.ok) notify("info", t("EMBATE.Line.lateDone"));
  else notify("warn", `${t("EMBATE.Line.late")} ${describeRefusal(result)}`);
}

function reloadSoon(deadline: number): void {
  clearTimeout(reloading);
  reloading = setTimeout(() => {
    // If the line has broken again, its next return comes here too.
    if (!game.socket.connected) return;
    if (sinceLastTyped() < TYPING_PAUSE_MS && Date.now() < deadline) return reloadSoon(deadline);
    keepDrafts();
    location.reload();
  }, FLUSH_MS);
}

/** The write would be sent when the line is back, and could then put the turn back. */
function mayChangeTurn(_combat: Combat.Implementation, changes: Combat.UpdateData): boolean {
  const isRefused = refereeStatus() === "offline" && ("turn" in changes || "round" in changes);
  if (isRefused) notifyRefusal({ reason: "offline" });
  return !isRefused;
}

export function registerLine(): void {
  Hooks.on("preUpdateCombat", mayChangeTurn);
  onNews("lateResult", tellLateResult);
  onNews("lineBack", () => reloadSoon(Date.now() + LONGEST_DELAY_MS));
  watchTyping();
  onNews("unwritten", (sender) => {
    // The sender reads the same in the result.
    if (game.user.isGM && sender !== game.user.id) notify("warn", describeRefusal({ reason: "incomplete" }));
  });
  Hooks.once("ready", () => {
    onNews("status", showStatus);
    prepareStatus();
  });
}
