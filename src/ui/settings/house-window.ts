// The world's house rules, and its own damage types and resources. Every change is saved at once.
import { damageTypes, resourceTypes } from "../../data/content.ts";
import { askToDelete } from "../ask-to-delete.ts";
import { isTag } from "../dom.ts";
import { t } from "../i18n.ts";
import type { FollowsFight } from "../live.ts";
import { resetField } from "../morph.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { EDITOR_TEMPLATES, RuleEditor } from "../rules/editor.ts";
import { EmbateWindow, singleClick, templatePath } from "../window.ts";

const LISTS = { resources: resourceTypes, damageTypes };
type ListName = keyof typeof LISTS;

function listOf(control: HTMLElement): ListName {
  return control.closest<HTMLElement>("[data-list]")?.dataset.list === "resources" ? "resources" : "damageTypes";
}

async function storeName(list: ListName, key: string, name: string): Promise<void> {
  if (!mayNarrate()) return;
  const stored: unknown = game.settings.get("embate", list);
  const entries: ({ key?: string; name?: string } | null)[] = Array.isArray(stored) ? stored : [];
  const index = entries.findIndex((entry) => entry?.key === key);
  const changed = entries.toSpliced(index < 0 ? entries.length : index, 1, ...(name ? [{ key, name }] : []));
  await game.settings.set("embate", list, changed);
}

/** A list is stored whole, so each change waits for the one before it. */
let lastChange: Promise<unknown> = Promise.resolve();

/** A blank name removes the world's entry: its own type goes, and a built-in one gets its name back. */
function setName(list: ListName, key: string, name: string): Promise<void> {
  const done = lastChange.then(() => storeName(list, key, name));
  lastChange = Promise.allSettled([done]);
  return done;
}

/** The world's items, actors and house rules that spend, deal or name one. */
function usersOf(key: string): string[] {
  const names = (data: unknown): boolean => JSON.stringify(data).includes(JSON.stringify(key));
  const items = [...game.items, ...game.actors.contents.flatMap((actor) => actor.items.contents)];
  const holders = [...items, ...game.actors].filter(({ _source }) => names(_source.system));
  return [
    ...(names(game.settings.get("embate", "houseRules")) ? [t("EMBATE.House.title")] : []),
    ...holders.map(({ name, parent }) => (parent ? `${name} (${parent.name})` : name)),
  ];
}

/** One that is made again has another key, so what used this one would stay broken. */
async function mayRemove(list: ListName, key: string): Promise<boolean> {
  const users = usersOf(key);
  const question = t("EMBATE.House.inUse", { name: LISTS[list]()[key]?.name ?? key });
  return !users.length || askToDelete({ title: "EMBATE.House.title", question, going: users, staying: [] });
}

export class HouseWindow extends EmbateWindow implements FollowsFight {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: "embate-house",
    classes: ["embate-sheet", "embate-house"],
    window: { title: "EMBATE.House.title", icon: "fa-solid fa-scroll", resizable: true },
    position: { width: 520, height: 640 },
    actions: { addName: singleClick(HouseWindow.#onAdd), removeName: singleClick(HouseWindow.#onRemove) },
  };

  static override PARTS = {
    house: {
      template: templatePath("settings/house"),
      templates: [...EDITOR_TEMPLATES, templatePath("sheets/options")],
    },
  };

  readonly #editor = new RuleEditor(this, () => "house");

  onFightChange(): Promise<void> {
    return this.renderIfChanged();
  }

  protected override async _prepareContext(): Promise<Record<string, unknown>> {
    const lists = (["resources", "damageTypes"] as const).map((list) => ({
      list,
      title: t(`EMBATE.House.Title.${list}`),
      hint: t(`EMBATE.House.Hint.${list}`),
      add: t(`EMBATE.House.New.${list}`),
      entries: Object.entries(LISTS[list]()).map(([key, { name }]) => ({
        key,
        name: game.i18n.localize(name),
        isOwn: !Object.hasOwn(CONFIG.EMBATE[list], key),
      })),
    }));
    return { rootId: this.id, ruleEditor: this.#editor.view(game.user.isGM), lists };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#editor.listen();
    this.element.addEventListener("change", ({ target }) => {
      if (!isTag(target, "input") || !target.dataset.key) return;
      const [list, name, key] = [listOf(target), target.value.trim(), target.dataset.key];
      if (!name) resetField(target);
      if (name || Object.hasOwn(CONFIG.EMBATE[list], key)) void setName(list, key, name);
    });
  }

  static async #onAdd(this: HouseWindow, _event: Event, button: HTMLElement): Promise<void> {
    const [list, key] = [listOf(button), foundry.utils.randomID()];
    await setName(list, key, t(`EMBATE.House.New.${list}`));
    await this.render();
    const field = this.element.querySelector<HTMLInputElement>(`input[data-key="${key}"]`);
    field?.focus();
    field?.select();
  }

  static async #onRemove(this: HouseWindow, _event: Event, button: HTMLElement): Promise<void> {
    const [list, key] = [listOf(button), button.dataset.key ?? ""];
    if (!(await mayRemove(list, key))) return;
    button.closest("[data-list]")?.querySelector<HTMLElement>("[data-action=addName]")?.focus();
    await setName(list, key, "");
  }
}
