/** The everyday run lays pages out but leaves them transparent, since painting takes a tenth of its time. */
import type { Page } from "@playwright/test";

export const UNPAINTED = `document.documentElement.style.opacity = "0";`;

/** For whatever looks at colours or pixels. */
export async function whilePainted<T>(page: Page, look: () => Promise<T>): Promise<T> {
  const setOpacity = (to: string) =>
    page.evaluate((opacity) => {
      const { style } = document.documentElement;
      const before = style.opacity;
      style.opacity = opacity;
      return before;
    }, to);
  const before = await setOpacity("");
  const seen = await look();
  await setOpacity(before);
  return seen;
}

export async function saveScreenshot(page: Page, path: string): Promise<void> {
  await whilePainted(page, () => page.screenshot({ path }));
}
