import { cardOf } from "../../data/card-data.ts";
import { goodsOf } from "../../data/goods.ts";
import { act } from "../act.ts";
import { clickAction } from "../actions/click.ts";
import { openGrowth } from "../advancement/growth-window.ts";
import { openArchive } from "../archive/archive-window.ts";
import { openBoard } from "../board/open-board.ts";
import { AdjustWindow } from "../cards/adjust-window.ts";
import { openDeclared } from "../declared/declared-window.ts";
import { showAttacks } from "../defend/defend-window.ts";
import { openForecast } from "../forecast/open-forecast.ts";
import { t } from "../i18n.ts";
import { openCopy } from "../import/copy-window.ts";
import { openImport } from "../import/import-window.ts";
import { openFightLog } from "../log/open-log.ts";
import { offerGift } from "../loot/give-window.ts";
import { showLoot } from "../loot/loot-window.ts";
import { openMaker } from "../maker/maker-window.ts";
import { openPicker } from "../narrator/picker.ts";
import { fightTask } from "../narrator/tasks.ts";
import { openParty } from "../party/party-window.ts";
import { offerOverruling } from "../refusals/overrule-window.ts";
import { HouseWindow } from "../settings/house-window.ts";
import { SettingsWindow } from "../settings/settings-window.ts";
import { expectEqual, playFixed, setUpExample, type Example } from "./example.ts";
import { deleteLeftovers, ownTab } from "./leftovers.ts";

export interface Finding {
  check: string;
  error?: string;
}

type Check = (name: string, work: () => unknown) => Promise<void>;

const PATIENCE_MS = 10_000;
const POLL_MS = 50;

async function eventually<T>(find: () => T | undefined | false): Promise<T> {
  for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
    const found = find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  throw new Error(t("EMBATE.SelfCheck.timedOut"));
}

/** There can be several of these. Opening any other a second time would take over the narrator's own. */
const ONE_PER_DOCUMENT = [".embate-sheet", ".embate-board"];

/** Opens a window and closes it again. One that the narrator has open evidently works, and is left alone. */
async function tryWindow(selector: string, open: () => unknown): Promise<void> {
  const shown = (): foundry.applications.api.ApplicationV2.Any[] =>
    [...foundry.applications.instances.values()].filter((app) => app.rendered && app.element.matches(selector));
  const before = shown();
  if (before.length && !ONE_PER_DOCUMENT.includes(selector)) return;
  const opening = Promise.resolve(open());
  // A dialog's promise settles only when it closes.
  await Promise.race([
    opening.then(() => eventually(() => shown().length > 0)),
    eventually(() => shown().length > before.length),
  ]);
  for (const app of shown()) if (!before.includes(app)) await app.close({ animate: false });
}

/** A ready one, so that there is nothing to delete afterwards. */
async function openEncounter(): Promise<void> {
  const [encounter] = (await game.packs.get("embate.fights-en")?.getDocuments()) ?? [];
  if (encounter?.sheet instanceof foundry.applications.api.ApplicationV2) await encounter.sheet.render({ force: true });
}

async function checkWindows(
  check: Check,
  { ana, bruno, combat }: Example,
  message: ChatMessage.Implementation | undefined,
): Promise<void> {
  const card = cardOf(message);
  const windows: [name: string, selector: string, open: () => unknown][] = [
    [t("EMBATE.SelfCheck.dialog"), ".embate-action-dialog", () => clickAction({ by: ana.uuid, ask: true })],
    [t("EMBATE.Action.Name.defend"), ".embate-defend", () => showAttacks(ana.uuid)],
    [t("EMBATE.Card.adjust"), ".embate-adjust", () => card && AdjustWindow.open(card)],
    [
      t("EMBATE.Overrule.title"),
      ".embate-overrule",
      () => offerOverruling({ do: "hide", by: ana.uuid }, { reason: "not-your-turn" }),
    ],
    [t("EMBATE.SelfCheck.board"), ".embate-board", () => openBoard(combat)],
    [t("EMBATE.SelfCheck.forecast"), ".embate-forecast", () => openForecast({ combat })],
    [t("EMBATE.Log.title"), ".embate-log", () => openFightLog(combat)],
    [t("EMBATE.Archive.title"), ".embate-archive", openArchive],
    [t("EMBATE.Narrator.Title.fight"), ".embate-picker", () => openPicker("fight", fightTask())],
    [t("EMBATE.Narrator.Title.import"), ".embate-import", openImport],
    [t("EMBATE.Copy.title"), ".embate-copy", () => openCopy(ana)],
    [t("EMBATE.Declared.title"), ".embate-declared", openDeclared],
    [t("EMBATE.Maker.title"), ".embate-maker", () => openMaker()],
    [t("EMBATE.Growth.title"), ".embate-growth", () => openGrowth(ana)],
    [t("EMBATE.Side.party"), ".embate-party", openParty],
    [t("EMBATE.Loot.title"), ".embate-loot", showLoot],
    [t("EMBATE.Give.give"), ".embate-give", () => offerGift({ giver: bruno, item: goodsOf(bruno)[0] })],
    [t("TYPES.Item.encounter"), ".embate-encounter", openEncounter],
    [t("EMBATE.House.title"), ".embate-house", () => new HouseWindow().render({ force: true })],
    [t("EMBATE.Settings.title"), ".embate-settings", () => new SettingsWindow().render({ force: true })],
  ];
  for (const { sheet, type, documentName } of [ana, bruno, ...bruno.items]) {
    const isModern = sheet instanceof foundry.applications.api.ApplicationV2;
    windows.push([
      t(`TYPES.${documentName}.${type}`),
      ".embate-sheet",
      () => isModern && sheet.render({ force: true }),
    ]);
  }
  for (const [name, selector, open] of windows)
    await check(t("EMBATE.SelfCheck.window", { name }), () => tryWindow(selector, open));
}

async function checkExample(check: Check, example: Example): Promise<void> {
  const { ana, bruno, combat } = example;
  let message: ChatMessage.Implementation | undefined;
  await check(t("EMBATE.SelfCheck.initiative"), async () => {
    await playFixed({ do: "initiative", targets: [ana.uuid, bruno.uuid] }, [4, 6]);
    await combat.update({ round: 1, turn: 0 });
    expectEqual(combat.combatant?.actor?.name, bruno.name);
  });
  await check(t("EMBATE.SelfCheck.attack"), async () => {
    const item = bruno.items.find(({ type }) => type === "weapon")?.id ?? "";
    message = await playFixed({ do: "use", by: bruno.uuid, item, targets: [ana.uuid] }, [6, 3, 6, 4]);
    expectEqual(ana.system.hp.value, 46);
  });
  await check(t("EMBATE.SelfCheck.card"), async () => {
    // 3D dice hold the verdict back for a while.
    const element = await message?.renderHTML();
    await eventually(() => element?.textContent.includes("50 → 46"));
  });
  await check(t("EMBATE.SelfCheck.tracker"), async () => {
    // A render that names no combat may choose another one.
    const options = { force: true, combat };
    await ui.combat?.render(options);
    await eventually(() => ui.combat?.element.querySelector(`[data-combatant-id="${combat.combatant?.id}"] .embate`));
  });
  await checkWindows(check, example, message);
  await check(t("EMBATE.SelfCheck.undo"), async () => {
    const { ok } = await act({ do: "undo", card: message?.id ?? "" });
    expectEqual(ok && ana.system.hp.value, 50);
  });
}

/** Runs every check, whichever of them fail, and deletes what it made. */
export async function runChecks(report: (finding: Finding) => void): Promise<void> {
  const check: Check = async (name, work) => {
    try {
      await work();
      report({ check: name });
    } catch (error) {
      report({ check: name, error: error instanceof Error ? (error.stack ?? error.message) : String(error) });
    }
  };
  // Foundry catches what a hook or a window throws, and passes it on here.
  const hook = Hooks.on("error", (location, error) => report({ check: location, error: error.stack ?? error.message }));
  const viewed = ui.combat?.viewed;
  let example: Example | undefined;
  await check(t("EMBATE.SelfCheck.setUp"), async () => (example = await setUpExample()));
  if (example) await checkExample(check, example);
  await check(t("EMBATE.SelfCheck.cleanUp"), async () => {
    await deleteLeftovers(new Set([ownTab()]));
    const options = { force: true, combat: viewed };
    if (viewed && game.combats.has(viewed.id)) await ui.combat?.render(options);
  });
  Hooks.off("error", hook);
}
