// What a user sees of the line: the status strip, results that come late, and the reload after a break.
import { onNews, type Result } from "../../referee/send.ts";
import { t } from "../i18n.ts";
import { describeRefusal, notify } from "../notices.ts";
import { prepareStatus, showStatus } from "./status.ts";

/** Lets the socket send what the user did during the break. */
const FLUSH_MS = 300;

function tellLateResult(result: Result): void {
  if (result.ok) notify("info", t("EMBATE.Line.lateDone"));
  else notify("warn", `${t("EMBATE.Line.late")} ${describeRefusal(result)}`);
}

function reloadSoon(): void {
  setTimeout(() => {
    // If the line has broken again, its next return comes here too.
    if (game.socket.connected) location.reload();
  }, FLUSH_MS);
}

export function registerLine(): void {
  onNews("lateResult", tellLateResult);
  onNews("lineBack", reloadSoon);
  onNews("unwritten", (sender) => {
    // The sender reads the same in the result.
    if (game.user.isGM && sender !== game.user.id) notify("warn", describeRefusal({ reason: "incomplete" }));
  });
  Hooks.once("ready", () => {
    onNews("status", showStatus);
    prepareStatus();
  });
}
