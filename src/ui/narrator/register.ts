import { menuEntry } from "../../compat/menus.ts";
import { offerToArchive } from "../archive/archive-window.ts";
import { closestTo } from "../dom.ts";
import { t } from "../i18n.ts";
import { openImport } from "../import/import-window.ts";
import { showLoot } from "../loot/loot-window.ts";
import { isRepeatClick, renderTemplate } from "../window.ts";
import { offerToDeleteCopies } from "./copies.ts";
import { openPicker } from "./picker.ts";
import { TASKS } from "./tasks.ts";

function onToolClick(event: Event): void {
  const name = closestTo(event, "button")?.getAttribute("value");
  if (!name || isRepeatClick(event)) return;
  const task = TASKS[name];
  void (task ? openPicker(name, task) : openImport());
}

async function addTools(directory: HTMLElement): Promise<void> {
  const tools = Object.entries({ ...TASKS, import: { icon: "file-import" } }).map(([name, { icon }]) => ({
    name,
    icon,
    label: t(`EMBATE.Narrator.Button.${name}`),
    title: t(`EMBATE.Narrator.Title.${name}`),
  }));
  const html = await renderTemplate("narrator/tools", { tools });
  // Foundry may have redrawn the list alone, and kept the header.
  if (directory.querySelector(".embate-narrator")) return;
  const actions = directory.querySelector(".header-actions");
  if (actions) actions.insertAdjacentHTML("afterend", html);
  else (directory.querySelector(".window-content") ?? directory).insertAdjacentHTML("afterbegin", html);
  directory.querySelector(".embate-narrator")?.addEventListener("click", onToolClick);
}

function menuEntries(): ReturnType<typeof menuEntry>[] {
  const actorAt = ({ dataset }: HTMLElement): Actor.Implementation | undefined =>
    game.actors.get(dataset.entryId ?? "");
  return Object.entries(TASKS).map(([name, task]) =>
    menuEntry({
      label: `EMBATE.Narrator.Title.${name}`,
      icon: task.icon,
      isShown: (row) => task.candidates().some(({ uuid }) => uuid === actorAt(row)?.uuid),
      run: (row) => openPicker(name, task, actorAt(row)),
    }),
  );
}

async function afterFight(combat: Combat.Implementation): Promise<void> {
  if (await offerToDeleteCopies(combat)) await showLoot();
  await offerToArchive(combat);
}

export function registerNarrator(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (game.user.isGM) void addTools(element);
  });
  Hooks.on("getActorContextOptions", (directory, entries) => {
    // A compendium of actors calls the same hook.
    if (game.user.isGM && directory instanceof foundry.applications.sidebar.tabs.ActorDirectory)
      entries.push(...menuEntries());
  });
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (userId === game.user.id) void afterFight(combat);
  });
}
