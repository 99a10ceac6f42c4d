import { ApplicationV2, instances } from "../apps/application.ts";
import { client, type Message } from "../client.ts";
import { el } from "../dom.ts";
import { label } from "../labels.ts";
import { menuEntry, type MenuEntry } from "../ux/context-menu.ts";
import { drawChatForm, processMessage } from "./chat-input.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

const BATCH = 50;
const NOTIFY_MS = 5000;
const LOG_CLASSES = "chat-log plain themed theme-light";

class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: object = { classes: ["chat-popout"], position: { width: 340 } };

  override async _renderHTML(): Promise<HTMLElement> {
    return (this.options.message as Message).renderHTML({ canDelete: false });
  }

  override _replaceHTML(message: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(el("ol", { class: LOG_CLASSES }, message));
  }
}

export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";

  readonly #log = el("ol", { class: LOG_CLASSES });
  readonly #scroll = el(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": label("chat") },
    this.#log,
  );
  readonly #notices = el("ol", { class: LOG_CLASSES });
  #undrawn: Message[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  processMessage = processMessage;

  override async _renderHTML(): Promise<HTMLElement[]> {
    return this.rendered ? [] : [this.#scroll, drawChatForm()];
  }

  override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.append(...parts);
  }

  override async _onFirstRender(): Promise<void> {
    const { Hooks, game } = client;
    document.getElementById("chat-notifications")?.append(this.#notices);
    this.#undrawn = game.messages.contents
      .filter(({ visible }) => visible)
      .sort((a, b) => (a.timestamp ?? 0) - (b.timestamp ?? 0));
    Hooks.on("createChatMessage", (message: Message) => void this.postOne(message, { notify: true }));
    Hooks.on("updateChatMessage", (message: Message) => void this.updateMessage(message));
    Hooks.on("deleteChatMessage", (message: Message) => void this.deleteMessage(message.id));
    Hooks.on("changeSidebarTab", () => {
      if (!this.active) return;
      this.#notices.replaceChildren();
      this.scrollBottom();
    });
    this.#scroll.addEventListener("scroll", () => {
      if (this.#scroll.scrollTop === 0 && this.active) void this.#drawOlder();
    });
    this._createContextMenu(() => this._getEntryContextOptions(), ".message[data-message-id]", {
      hookName: "getChatMessageContextOptions",
    });
    await this.#drawOlder();
  }

  _getEntryContextOptions(): MenuEntry[] {
    const messageOf = (row: HTMLElement): Message | undefined => client.game.messages.get(row.dataset.messageId);
    const popOut = (row: HTMLElement): unknown => {
      const id = `chat-popout-${row.dataset.messageId}`;
      return (
        instances.get(id) ?? new ChatPopout({ id, message: messageOf(row), window: { title: label("chat") } })
      ).render({ force: true });
    };
    const mayReveal = (row: HTMLElement): boolean => {
      const message = messageOf(row);
      return Boolean(message?.whisper.length && message.canUserModify(client.game.user, "update"));
    };
    return [
      menuEntry(label("popOut"), "up-right-from-square", true, popOut),
      menuEntry(label("reveal"), "eye", mayReveal, (row) => messageOf(row)?.update({ whisper: [], blind: false })),
      menuEntry(
        label("delete"),
        "trash",
        (row) => messageOf(row)?.canUserModify(client.game.user, "delete") ?? false,
        (row) => messageOf(row)?.delete(),
      ),
    ];
  }

  /** Rendering is asynchronous, so changes to the log wait their turn to keep their order. */
  #inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #drawOlder(): Promise<void> {
    return this.#inTurn(async () => {
      const batch = this.#undrawn.splice(-BATCH).filter(({ id }) => client.game.messages.get(id));
      const rows = await Promise.all(batch.map((message) => message.renderHTML()));
      const below = this.#scroll.scrollHeight - this.#scroll.scrollTop;
      this.#log.prepend(...rows);
      this.#scroll.scrollTop = this.#scroll.scrollHeight - below;
    });
  }

  get isAtBottom(): boolean {
    return this.#scroll.scrollHeight - this.#scroll.scrollTop - this.#scroll.clientHeight < 40;
  }

  scrollBottom(): void {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  postOne(message: Message, { notify = false } = {}): Promise<void> {
    return this.#inTurn(async () => {
      if (!message.visible) return;
      const row = await message.renderHTML();
      const follow = this.isAtBottom || message.author === client.game.user;
      this.#log.append(row);
      if (follow) this.scrollBottom();
      if (notify && !this.active) this.#notify(await message.renderHTML({ canDelete: false }));
    });
  }

  #notify(row: HTMLElement): void {
    this.#notices.append(row);
    const expire = (): void => {
      if (this.#notices.matches(":hover, :focus-within")) setTimeout(expire, NOTIFY_MS);
      else this.#rowIn(this.#notices, row.dataset.messageId)?.remove();
    };
    setTimeout(expire, NOTIFY_MS);
  }

  #rowIn(list: HTMLElement, id: string | undefined): Element | null {
    return list.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  updateMessage(message: Message): Promise<void> {
    if (!message.visible) return this.deleteMessage(message.id);
    return this.#inTurn(async () => {
      const follow = this.isAtBottom;
      const row = this.#rowIn(this.#log, message.id);
      if (row) row.replaceWith(await message.renderHTML());
      else if (!this.#undrawn.includes(message) && client.game.messages.get(message.id))
        this.#log.append(await message.renderHTML());
      this.#rowIn(this.#notices, message.id)?.replaceWith(await message.renderHTML({ canDelete: false }));
      await instances.get(`chat-popout-${message.id}`)?.render();
      if (follow) this.scrollBottom();
    });
  }

  deleteMessage(id: string): Promise<void> {
    return this.#inTurn(async () => {
      for (const list of [this.#log, this.#notices]) this.#rowIn(list, id)?.remove();
      await instances.get(`chat-popout-${id}`)?.close();
    });
  }
}
