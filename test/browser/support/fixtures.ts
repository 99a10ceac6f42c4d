import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { test as base, expect, type Page } from "@playwright/test";
import { startFoundryHost } from "./foundry-host.ts";
import { ON_FOUNDRY, type Host, type HostOptions, type Look } from "./host.ts";
import { saveScreenshot } from "./paint.ts";
import { startCachedHost } from "./practice-host.ts";
import { Tabs } from "./tabs.ts";

// Inlining costs a worker more time in the compiler than it saves. Not in the config, which the benchmark loads too.
setFlagsFromString("--no-turbo-inlining");

interface Fixtures {
  host: Host;
  /** Opens the game as a user, in a browser context of its own. */
  join: (userName: string, look?: Look) => Promise<Page>;
  /** Takes a user offline. The page is not to be used again. */
  leave: (page: Page) => Promise<void>;
  /** Gives a test tabs that no other has used: to measure the browser itself, or to set a context's options. */
  newTabs: boolean;
  /** The open pages, each with what ends its visit. */
  visits: Map<Page, () => Promise<void>>;
  /** Lets errors that match pass, for a test that provokes them. An error notification is a console error too. */
  allowErrors: (pattern: RegExp) => void;
  problems: { seen: string[]; allowed: RegExp[] };
}

/** Returns what stops the watching. */
function watch(page: Page, report: (problem: string) => void): () => void {
  const listeners = Object.entries({
    pageerror: (error) => report(error.stack ?? error.message),
    console: (message) => message.type() === "error" && report(message.text()),
    response: (response) => response.status() >= 400 && report(`${response.status()} ${response.url()}`),
    // The browser abandons requests for elements that were redrawn and pages that were left.
    requestfailed: (request) =>
      request.failure()?.errorText !== "net::ERR_ABORTED" && report(`failed ${request.url()}`),
  });
  for (const [event, listener] of listeners) page.on(event, listener);
  return () => listeners.forEach(([event, listener]) => page.off(event, listener));
}

export const test = base.extend<HostOptions & Fixtures, { tabs: Tabs }>({
  tabs: [({ browser }, use) => use(new Tabs(browser)), { scope: "worker" }],
  newTabs: [false, { option: true }],
  generation: [14, { option: true }],
  world: ["starter", { option: true }],
  dist: [fileURLToPath(new URL("../../../dist", import.meta.url)), { option: true }],

  host: async ({ browser, generation, world, dist }, use) => {
    const options = { generation, world, dist };
    const host = await (ON_FOUNDRY ? startFoundryHost(browser, options) : startCachedHost(options));
    await use(host);
    await host.close();
  },

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  problems: async ({}, use) => {
    const problems: Fixtures["problems"] = { seen: [], allowed: [] };
    await use(problems);
    const unexpected = problems.seen.filter((problem) => !problems.allowed.some((pattern) => pattern.test(problem)));
    expect(unexpected, "page errors, console errors and failed requests").toEqual([]);
  },

  allowErrors: ({ problems }, use) => use((pattern) => void problems.allowed.push(pattern)),

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  visits: ({}, use) => use(new Map()),

  join: async ({ tabs, newTabs, host, problems, visits }, use, info) => {
    await use(async (userName, look = {}) => {
      const page = await tabs.take({ isOwn: newTabs || !host.idleUrl });
      let stopWatching = () => {};
      // Until then, a used tab may still tell of the last test's end.
      page.once("framenavigated", () => {
        stopWatching = watch(page, (problem) => problems.seen.push(`${userName}: ${problem}`));
      });
      visits.set(page, () => {
        visits.delete(page);
        stopWatching();
        return tabs.giveBack(page);
      });
      await host.signIn(page, userName, look);
      expect(await page.evaluate(() => globalThis.game?.ready), `the game starts for ${userName}`).toBe(true);
      return page;
    });
    if (info.status !== info.expectedStatus) {
      const shots = [...visits.keys()].map((page, index) =>
        saveScreenshot(page, info.outputPath(`failed-${index + 1}.png`)),
      );
      // A page may have frozen or crashed.
      await Promise.race([Promise.allSettled(shots), setTimeout(5000)]);
    }
    // The first to join is taken first next time, and is most often the narrator again.
    for (const end of [...visits.values()].reverse()) await end();
  },

  leave: ({ visits, host }, use) =>
    use(async (page) => {
      await visits.get(page)!();
      if (!page.isClosed()) await page.goto(host.idleUrl!);
    }),
});

/** The tags of a main path that is played in each language. */
export const mainIn = (language: string) => (language === "en" ? ["@main"] : ["@main", "@translation"]);
