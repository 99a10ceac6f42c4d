import { defineConfig } from "@playwright/test";
import { ON_FOUNDRY } from "./test/browser/support/host.ts";
import { LIGHT_BROWSER, WHOLE_BROWSER } from "./test/browser/support/launch.ts";
import { FULL } from "./test/extent.ts";

const IS_EVERYDAY = !FULL && !ON_FOUNDRY;
/**
 * `@compat` marks a test of something that differs by version, and `@translation` one that repeats an English one.
 * They are too few to pay for starting a second browser.
 */
const ON_V13 = { grep: /@main|@compat/, grepInvert: /@translation/, workers: 1 };

export default defineConfig<{ generation: 13 | 14 }>({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  globalSetup: ON_FOUNDRY ? "./test/browser/support/foundry-server.ts" : undefined,
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // Long enough for a busy computer. A test that passes never waits them out.
  timeout: 150_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 30_000,
    launchOptions: IS_EVERYDAY ? LIGHT_BROWSER : WHOLE_BROWSER,
  },
  projects: [
    { name: "v13", ...(IS_EVERYDAY && ON_V13), use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
  ],
});
