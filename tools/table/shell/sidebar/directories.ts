import { ask, confirmed } from "../apps/dialog.ts";
import { client, onAnyChange, type Collection, type Doc } from "../client.ts";
import { el, formGroup, select, textButton } from "../dom.ts";
import { label } from "../labels.ts";
import { menuEntry, type MenuEntry } from "../ux/context-menu.ts";
import { acceptDrops, droppedDocument } from "../ux/drag.ts";
import { drawEntries, importEntry } from "./entry-list.ts";
import { exportEntry, importIntoEntry } from "./export-import.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

const LEVELS = ["none", "limited", "observer", "owner"] as const;

async function createEntry(documentName: string): Promise<void> {
  const { system, i18n } = client.game;
  const types = Object.keys(system.documentTypes[documentName] ?? {}).map((type): [string, string] => [
    type,
    i18n.localize(`TYPES.${documentName}.${type}`),
  ]);
  const answer = await ask(
    label("create"),
    formGroup(label("name"), el("input", { type: "text", name: "name", autofocus: true })),
    formGroup(label("type"), select({ name: "type" }, types)),
  );
  if (!answer) return;
  const name = String(answer.name).trim() || types.find(([type]) => type === answer.type)?.[1];
  const created = await client.getDocumentClass(documentName).create({ name, type: answer.type });
  await created?.sheet?.render({ force: true });
}

async function editOwnership(entry: Doc): Promise<void> {
  const levels = LEVELS.map((word, level): [string, string] => [String(level), label(word)]);
  const row = (id: string, name: string, choices: [string, string][]): HTMLElement =>
    formGroup(name, select({ name: id, "data-dtype": "Number" }, choices, String(entry.ownership[id])));
  const players = client.game.users.contents.filter(({ isGM }) => !isGM);
  const answer = await ask(
    label("ownership"),
    row("default", label("everyone"), levels),
    ...players.map(({ id, name }) => row(id, name, [["", label("default")], ...levels])),
  );
  if (!answer) return;
  const ownership = Object.fromEntries(
    Object.entries({ ...entry.ownership, ...answer }).filter(([, level]) => level !== null),
  );
  await entry.update({ ownership }, { diff: false, recursive: false });
}

async function deleteEntry(entry: Doc): Promise<void> {
  if (await confirmed(label("delete"), label("deleteQuestion", entry.name))) await entry.delete();
}

abstract class DocumentDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: object = { classes: ["directory"] };

  abstract readonly documentName: string;

  get collection(): Collection<Doc> {
    return Reflect.get(client.game, this.tabName);
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { game } = client;
    const canCreate = game.user.isGM && this.documentName !== "JournalEntry";
    const create = textButton("plus", label("create"), {
      class: "create-entry",
      "data-action": "createEntry",
      "data-focus": "create",
      onclick: () => createEntry(this.documentName),
    });
    return [
      el(
        "header",
        { class: "directory-header" },
        el("div", { class: "header-actions action-buttons flexrow" }, canCreate && create),
      ),
      drawEntries(
        this.collection.contents.filter(({ visible }) => visible),
        game.folders.contents.filter(({ type }) => type === this.documentName),
      ),
      el("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    this.collection.apps.push(this);
    onAnyChange(["Folder"], () => this.render());
    this._createContextMenu(() => this._getEntryContextOptions(), "[data-entry-id]", {
      hookName: `get${this.documentName}ContextOptions`,
    });
    acceptDrops(this.element, async (data) => {
      const dropped = await droppedDocument(data);
      if (dropped?.pack && dropped.documentName === this.documentName && client.game.user.isGM)
        await importEntry(dropped);
    });
  }

  _getEntryContextOptions(): MenuEntry[] {
    const withEntry = (run: (entry: Doc) => unknown) => (row: HTMLElement) => {
      const entry = this.collection.get(row.dataset.entryId);
      return entry && run(entry);
    };
    const { isGM } = client.game.user;
    const travels = (row: HTMLElement): boolean =>
      this.documentName !== "JournalEntry" && Boolean(this.collection.get(row.dataset.entryId)?.isOwner);
    return [
      menuEntry(label("ownership"), "lock", isGM, withEntry(editOwnership)),
      menuEntry(label("exportData"), "file-export", travels, withEntry(exportEntry)),
      menuEntry(label("importData"), "file-import", travels, withEntry(importIntoEntry)),
      menuEntry(label("delete"), "trash", isGM, withEntry(deleteEntry)),
    ];
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
  readonly documentName = "Actor";
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
  readonly documentName = "Item";
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";
  readonly documentName = "JournalEntry";
}
