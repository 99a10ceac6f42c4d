import { client } from "../client.ts";
import { closest } from "../dom.ts";
import { ContextMenu, type MenuEntry } from "../ux/context-menu.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { buildFrame, drawControls, place, type Frame } from "./frame.ts";
import {
  mergeOptions,
  type AppOptions,
  type Context,
  type FormOptions,
  type HeaderControl,
  type Position,
  type RenderOptions,
} from "./options.ts";
import { describeTabs, showTab, type Tab, type TabsConfig } from "./tabs.ts";

export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topLayer = 100;

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabsConfig> = {};
  static DEFAULT_OPTIONS: object = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  declare ["constructor"]: typeof ApplicationV2;
  readonly options: AppOptions;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  #state = STATES.NONE;
  #element: HTMLElement | null = null;
  #frame: Frame | undefined;
  #minimized = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: object = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return client.game.i18n.localize(this.options.window.title);
  }
  /** Null while the application is closed, although Foundry's typings say otherwise. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }
  get form(): HTMLFormElement | null {
    return (
      [this.#element, this.#frame?.content].find((part): part is HTMLFormElement => part?.localName === "form") ?? null
    );
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get minimized(): boolean {
    return this.#minimized;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  _initializeApplicationOptions(options: object): AppOptions {
    const chain = [...this.constructor.inheritanceChain()].reverse();
    const defaults = chain.filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS")).map((type) => type.DEFAULT_OPTIONS);
    const merged = [...defaults, options].reduce<Context>(mergeOptions, { uniqueId: String(++lastId) }) as AppOptions;
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    return this.#inTurn(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: Context = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._tearDown(options);
      instances.delete(this.id);
      this.#element = null;
      this.#minimized = false;
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this.#callHooks("close");
    });
  }

  /** Renders and closings run one at a time, so awaiting one from inside another never ends, as in Foundry. */
  #inTurn(task: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = !this.#element;
    options.isFirstRender = first;
    if (this._canRender(options) === false || (first && !options.force)) return;
    this._configureRenderOptions(options);
    if (typeof options.tab === "object") Object.assign(this.tabGroups, options.tab);
    else if (options.tab) this.tabGroups[Object.keys(this.constructor.TABS)[0] ?? ""] = options.tab;
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const root = this.#element ?? (await this._renderFrame(options));
    const result = await this._renderHTML(context, options);
    this.#element = root;
    if (first) this._attachFrameListeners();
    this._replaceHTML(result, this.#frame?.content ?? root, options);
    if (first) this._insertElement(root);
    instances.set(this.id, this);
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    this.setPosition(options.position);
    if (options.force) {
      await this.maximize();
      this.bringToFront();
    }
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this.#callHooks("render", root, context, options);
    await this._postRender(context, options);
    if (first) root.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of this.constructor.inheritanceChain()) client.Hooks.callAll(prefix + name, this, ...args);
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && this.hasFrame) {
      options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
    }
  }

  async _prepareContext(_options: RenderOptions): Promise<Context> {
    const [group, ...others] = Object.keys(this.constructor.TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  _getTabsConfig(group: string): TabsConfig | null {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Tab> {
    const config = this._getTabsConfig(group);
    return describeTabs(config, group, (this.tabGroups[group] ??= config?.initial ?? null));
  }

  changeTab(tab: string, group: string): void {
    showTab(this.element, tab, group);
    this.tabGroups[group] = tab;
    this.setPosition();
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const root = document.createElement(this.options.tag);
    root.id = this.id;
    root.classList.add(...this.options.classes);
    if (root instanceof HTMLFormElement) root.autocomplete = "off";
    if (this.hasFrame) this.#frame = buildFrame(this, root);
    return root;
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  _updateFrame({ window }: RenderOptions): void {
    if (!this.#frame || !window) return;
    if (window.title !== undefined) this.#frame.title.textContent = window.title;
    if (window.icon !== undefined) this.#frame.icon.className = `window-icon ${window.icon || "hidden"}`;
    if (!window.controls) return;
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    drawControls(this.#frame, controls);
  }

  _insertElement(root: HTMLElement): void {
    const old = document.getElementById(this.id);
    if (old) old.replaceWith(root);
    else (document.getElementById("windows") ?? document.body).append(root);
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.positioned) this.position = place(this.#element, this.position);
    return this.position;
  }

  /** Only a class and a largest size fold a window, so a system's smallest size keeps it open. */
  async minimize(): Promise<void> {
    if (!this.#element || !this.hasFrame) return;
    this.#minimized = true;
    this.#element.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.#minimized = false;
    this.#element?.classList.remove("minimized");
  }

  bringToFront(): void {
    if (!this.#element || !this.hasFrame) return;
    if (this.position.zIndex !== topLayer) this.position.zIndex = ++topLayer;
    this.#element.style.zIndex = String(topLayer);
  }

  _attachFrameListeners(): void {
    const { element, form, options } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action;
    if (this.#frame)
      this.#frame.controlsDropdown.hidden = name !== "toggleControls" || !this.#frame.controlsDropdown.hidden;
    if (!target || !name || name === "toggleControls") return;
    if (name === "close" || name === "tab") {
      if (event.button === 0) void (name === "close" ? this.close() : this._onClickTab(event));
      return;
    }
    const action = this.options.actions[name];
    if (!action) return void this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _onClickTab(event: MouseEvent): void {
    const { tab, group } = closest(event, "[data-tab]")?.dataset ?? {};
    if (!tab || !group) throw new Error("A tab link needs both data-tab and data-group.");
    this.changeTab(tab, group);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const { form } = this;
    if (!form) return;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      client.ui.notifications.error(error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async submit(options: Context = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form to submit.`);
    return handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  _createContextMenu(
    entries: () => MenuEntry[],
    selector: string,
    options: { hookName?: string; container?: HTMLElement; eventName?: string } = {},
  ): ContextMenu {
    const items = entries.call(this);
    if (options.hookName) client.Hooks.callAll(options.hookName, this, items);
    return new ContextMenu(options.container ?? this.element, selector, items, { jQuery: false, ...options });
  }

  async _renderHTML(_context: Context, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  _tearDown(_options: Context): void {
    this.#element?.remove();
  }

  _canRender(_options: RenderOptions): boolean | void {}
  async _preFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Context): Promise<void> {}
  _onClose(_options: Context): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): unknown {
    return undefined;
  }
}
