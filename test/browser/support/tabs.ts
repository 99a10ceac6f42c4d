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

  /** `idleUrl` is a page with no script, at the game's origin. Without one, the tab is closed. */
  async giveBack(page: Page, idleUrl?: string): Promise<void> {
    const size = this.#reusable.get(page);
    if (!idleUrl || !size || page.isClosed()) return page.context().close();
    for (const popup of page.context().pages()) if (popup !== page) await popup.close();
    await page.goto(idleUrl);
    await page.evaluate(() => [sessionStorage, localStorage].forEach((storage) => storage.clear()));
    await page.mouse.move(0, 0);
    const { width, height } = page.viewportSize()!;
    if (width !== size.width || height !== size.height) await page.setViewportSize(size);
    this.#free.push(page);
  }
}
