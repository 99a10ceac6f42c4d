/** A worker's tabs. Opening one costs more than most tests, so they are wiped and used again. */
import type { Browser, Page } from "@playwright/test";

/** What these do would outlast the test, so a tab on which one was called is closed instead. */
const LASTING =
  /^(addInitScript|addLocatorHandler|expose|route|emulateMedia|grantPermissions|newCDPSession|set(?!ViewportSize))/;

function watchCalls(owner: object, names: RegExp, onCall: () => void): void {
  for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(owner)).filter((each) => names.test(each))) {
    const method = owner[name].bind(owner);
    owner[name] = (...args) => {
      onCall();
      return method(...args);
    };
  }
}

/** Runs in a page, and leaves it blank and with no way to call in again. Loading a blank page costs much more. */
function stopGame(): void {
  for (let timer = window.setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
  for (const storage of [sessionStorage, localStorage]) storage.clear();
  Object.assign(Storage.prototype, { setItem() {} });
  Object.assign(globalThis, { setTimeout() {}, setInterval() {} });
  document.open();
  document.close();
}

export class Tabs {
  readonly #browser: Browser;
  readonly #free: Page[] = [];
  /** The tabs that may be used again, with their first size. */
  readonly #reusable = new Map<Page, ReturnType<Page["viewportSize"]>>();

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  /** Each tab has a browser context of its own. With `isOwn`, it serves no other test, before or after. */
  async take({ isOwn = false } = {}): Promise<Page> {
    const used = isOwn ? undefined : this.#free.pop();
    if (used) return used;
    const context = await this.#browser.newContext();
    const page = await context.newPage();
    if (isOwn) return page;
    this.#reusable.set(page, page.viewportSize());
    const spoil = () => this.#reusable.delete(page);
    for (const owner of [page, context]) watchCalls(owner, LASTING, spoil);
    watchCalls(page.clock, /^(?!constructor)/, spoil);
    return page;
  }

  /** A tab that is kept holds its line until the host closes, or until it loads another page. */
  async giveBack(page: Page): Promise<void> {
    const size = this.#reusable.get(page);
    if (!size || page.isClosed()) return page.context().close();
    for (const popup of page.context().pages()) if (popup !== page) await popup.close();
    await page.evaluate(stopGame);
    await page.mouse.move(0, 0);
    const { width, height } = page.viewportSize()!;
    if (width !== size.width || height !== size.height) await page.setViewportSize(size);
    this.#free.push(page);
  }
}
