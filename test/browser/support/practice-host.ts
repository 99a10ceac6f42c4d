/** The only file of the browser test support that knows the practice table. */
import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { serveTable, type Table } from "../../../tools/table/host/serve.ts";
import { emptyWorld, starterWorld } from "../../../tools/table/host/worlds.ts";
import { readPacks, type PackSource } from "../../../tools/table/server/packs.ts";
import { FULL } from "../../extent.ts";
import type { Host, HostOptions } from "./host.ts";
import { UNPAINTED } from "./paint.ts";
import { compiledTemplates } from "./templates.ts";

function token(page: Page, name: string): Locator {
  return page.locator("#board .token").filter({ has: page.getByText(name, { exact: true }) });
}

const newWorld = (world: HostOptions["world"]) => (world === "starter" ? starterWorld() : emptyWorld());

export async function startPracticeHost({ generation, world, dist }: HostOptions): Promise<Host> {
  return hostOn(await serveTable({ port: 0, generation, dist, world: newWorld(world) }));
}

interface Prepared {
  packs: PackSource;
  prelude?: string;
  port: number;
}

/** By the system's folder. */
const earlier = new Map<string, Prepared>();

async function prepare(dist: string): Promise<Prepared> {
  const manifest = JSON.parse(await readFile(`${dist}/system.json`, "utf8"));
  const prelude = FULL ? undefined : UNPAINTED + compiledTemplates(dist, manifest.id);
  return { packs: await readPacks(dist, manifest), prelude, port: 0 };
}

/**
 * A new table with a new world, for tests that follow one another. It takes the address of the last one, so that a used
 * tab still has the files and their compiled code.
 */
export async function startCachedHost({ generation, world, dist }: HostOptions): Promise<Host> {
  const { packs, prelude, port } = earlier.get(dist) ?? (await prepare(dist));
  const options = { generation, dist, packs, prelude, world: newWorld(world), mayCache: true };
  // Another program may have taken the port since.
  const table = await serveTable({ ...options, port }).catch(() => serveTable({ ...options, port: 0 }));
  earlier.set(dist, { packs, prelude, port: Number(new URL(table.url).port) });
  const host = hostOn(table);
  return {
    ...host,
    idleUrl: `${table.url}table/icons/svg/d20.svg`,
    async signIn(page, userName, { language = "en", theme = "dark" }) {
      const id = options.world.documents.User?.find(({ name }) => name === userName)?._id as string | undefined;
      if (!id) return host.signIn(page, userName, { language, theme });
      await page.goto(`${table.url}table/game?userid=${id}&language=${language}&theme=${theme}`);
      // waitForFunction would load Playwright's own script into the page, and draw a frame for each look.
      await page.evaluate(async () => {
        while (!globalThis.game?.ready && !document.querySelector(".notification.error"))
          await new Promise((resolve) => setTimeout(resolve, 20));
      });
    },
  };
}

function hostOn(table: Table): Host {
  return {
    ...table,
    async signIn(page, userName, { language = "en", theme = "dark" }) {
      await page.goto(table.url);
      await page.locator("select[name=userid]").selectOption({ label: userName });
      await page.locator("select[name=language]").selectOption(language);
      await page.locator("select[name=theme]").selectOption(theme);
      await page.locator("button[name=join]").click();
      await page.waitForFunction(() => globalThis.game?.ready || document.querySelector(".notification.error"));
    },
    selectToken: (page, name) => token(page, name).press("Space"),
    async targetToken(page, name) {
      // The key goes to the hovered token before the focused one. Focus reaches a token that a window covers.
      await page.mouse.move(0, 0);
      await token(page, name).press("t");
    },
    async dragToken(page, name, columns, rows) {
      await token(page, name).hover();
      const { x, y, width, height } = (await token(page, name).boundingBox())!;
      const square = await page.evaluate(() => canvas.scale * canvas.grid.size);
      await page.mouse.down();
      await page.mouse.move(x + width / 2 + columns * square, y + height / 2 + rows * square, { steps: 3 });
      await page.mouse.up();
    },
    async toggleTokenCombat(page, name) {
      await token(page, name).press("Space");
      const button = page.locator("#token-hud [data-action=combat]");
      const before = await button.getAttribute("aria-pressed");
      await button.press("Space");
      await button.and(page.locator(`:not([aria-pressed="${before}"])`)).waitFor();
    },
    openTokenSheet: (page, name) => token(page, name).press("Enter"),
  };
}
