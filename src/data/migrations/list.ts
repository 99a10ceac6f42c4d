import { TO_FORMAT_2 } from "./format-2.ts";

type Migrated = "Actor" | "Item" | "ActiveEffect" | "Token" | "Combat" | "Combatant" | "ChatMessage";

/**
 * For each kind of document that a format changes: from its stored data to the changes that it needs, or nothing.
 * It must know old data from new, because an interrupted run starts again from the top. Foundry drops unknown fields as
 * it loads, so a renamed field is carried over in its model's `migrateData` and only saved here.
 */
export type Migration = Partial<
  Record<Migrated, (source: Record<string, unknown>, document: unknown) => object | undefined>
>;

/** The first takes a world from format 1 to format 2, and so on. */
export const MIGRATIONS: Migration[] = [
  TO_FORMAT_2,
  // Format 3 only adds fields and types of document. Its number keeps an older release from writing over them.
  {},
];
