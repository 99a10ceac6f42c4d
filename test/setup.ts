// Runs for each test file. Other modules load once for each worker, so a hook in one of them would miss most files.
import { afterEach, expect } from "vitest";
import { watchedTables } from "./watched-tables.ts";

afterEach(() => {
  const tabs = watchedTables.splice(0).flatMap(({ clients }) => clients);
  expect(tabs.flatMap(({ errors }) => errors)).toEqual([]);
});
