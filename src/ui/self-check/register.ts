import { t } from "../i18n.ts";
import { notify } from "../notices.ts";
import { EmbateWindow, templatePath } from "../window.ts";
import { cleanUpAfterReload } from "./clean-up.ts";
import { selfCheck, type SelfCheck } from "./report.ts";

class SelfCheckWindow extends EmbateWindow {
  static override DEFAULT_OPTIONS = {
    id: "embate-self-check",
    classes: ["embate-report"],
    window: { title: "EMBATE.SelfCheck.title", icon: "fa-solid fa-stethoscope", resizable: true },
    position: { width: 560, height: 560 },
    actions: { copy: SelfCheckWindow.#onCopy },
  };

  static override PARTS = { body: { template: templatePath("self-check/report") } };

  #result: SelfCheck | null = null;

  protected override async _prepareContext(): Promise<{ result: SelfCheck | null }> {
    return { result: this.#result };
  }

  protected override async _onFirstRender(...args: Parameters<EmbateWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    void this.#run();
  }

  async #run(): Promise<void> {
    this.#result = await selfCheck();
    await (this.#result ? this.render({ force: this.rendered }) : this.close());
  }

  static async #onCopy(this: SelfCheckWindow): Promise<void> {
    await game.clipboard.copyPlainText(this.#result?.report ?? "");
    notify("info", t("EMBATE.SelfCheck.copied"));
  }
}

export function registerSelfCheck(): void {
  Hooks.once("ready", cleanUpAfterReload);
  game.settings.registerMenu("embate", "selfCheck", {
    name: "EMBATE.SelfCheck.title",
    label: "EMBATE.SelfCheck.run",
    hint: "EMBATE.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckWindow,
    restricted: true,
  });
}
