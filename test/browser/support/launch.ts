import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const ARGS = ["--disable-gpu", "--disable-quic"];

/** With no path, Playwright uses its own browser. */
function findBrowser(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROME_PATH || paths.find((path) => existsSync(path));
}

export const WHOLE_BROWSER: LaunchOptions = { executablePath: findBrowser(BROWSERS), args: ARGS };

/** A test's page closes before TurboFan or a small heap pays off, and no core is free to help the collector. */
const JS_FLAGS = "--no-turbofan --min-semi-space-size=64 --initial-old-space-size=256 --single-threaded-gc";

/** The next page takes over the last one's frame. The other two are Playwright's, whose list this one replaces. */
const FEATURES = "RenderDocument:level/crashed-frame,CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies";

/** The same engine without the browser's own interface. */
export const LIGHT_BROWSER: LaunchOptions = {
  executablePath: findBrowser(["chromium-headless-shell", ...BROWSERS]),
  args: [...ARGS, `--enable-features=${FEATURES}`, `--js-flags=${JS_FLAGS}`],
};
