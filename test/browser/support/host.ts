import type { Page } from "@playwright/test";

/** Set by `npm run test:foundry`. */
export const ON_FOUNDRY = process.env.EMBATE_HOST === "foundry";

export interface HostOptions {
  generation: 13 | 14;
  /** Both have the users Narrator, "Ana's player" and "Second player". The starter adds Ana, Bruno and their scene. */
  world: "empty" | "starter";
  /** The folder of the built system. */
  dist: string;
}

export interface Look {
  language?: "en" | "pt-BR" | "ru";
  theme?: "light" | "dark";
}

/** What a test needs from whatever runs the system, where Foundry's public selectors do not reach. */
export interface Host {
  url: string;
  /** A page with no script, to which a user leaves the game. Without one, every tab is new. */
  idleUrl?: string;
  /** Resolves once the game is ready. */
  signIn(page: Page, userName: string, look: Look): Promise<void>;
  selectToken(page: Page, name: string): Promise<void>;
  /** Toggles the token as the user's only target. */
  targetToken(page: Page, name: string): Promise<void>;
  /** Drags a token by whole squares, right and down. */
  dragToken(page: Page, name: string, columns: number, rows: number): Promise<void>;
  toggleTokenCombat(page: Page, name: string): Promise<void>;
  openTokenSheet(page: Page, name: string): Promise<void>;
  /** Breaks the line of a user's tabs, and returns what mends it. Only the practice table can. */
  cut?(userName: string): () => void;
  close(): Promise<void>;
}
