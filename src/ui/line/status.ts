// A strip at the top of the screen while this user's commands are not being refereed.
import { refereeStatus } from "../../referee/send.ts";
import { t } from "../i18n.ts";
import { EmbateWindow, templatePath } from "../window.ts";

class RefereeStatus extends EmbateWindow {
  static override DEFAULT_OPTIONS = {
    id: "embate-referee-status",
    classes: ["embate-referee-status"],
    window: { frame: false, positioned: false },
  };

  static override PARTS = { body: { template: templatePath("line/status") } };

  protected override async _prepareContext(): Promise<{ text: string }> {
    const status = refereeStatus();
    return { text: status ? t(`EMBATE.Line.${status}`) : "" };
  }
}

let strip: RefereeStatus | undefined;
let shown: ReturnType<typeof refereeStatus> = null;

export function showStatus(): void {
  if (refereeStatus() === shown) return;
  shown = refereeStatus();
  strip ??= new RefereeStatus();
  void strip.render({ force: true });
}

/** With the line down, a template can no longer be fetched. */
export function prepareStatus(): void {
  void foundry.applications.handlebars.loadTemplates([templatePath("line/status")]);
  showStatus();
}
