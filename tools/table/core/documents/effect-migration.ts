import { CHANGE_TYPES } from "../constants.ts";
import { asData, asList, setProperty } from "../objects.ts";
import type { Data } from "../protocol.ts";
import { parsed } from "./effect-change.ts";

/** v14 reads the v13 shape; v13 silently drops the v14 one. */
export function migrateToV14(source: Data): void {
  const changes = source.changes ?? asData(source.system).changes;
  delete source.changes;
  if (changes) {
    const migrate = ({ mode, ...change }: Data): Data => ({
      type: CHANGE_TYPES[Number(mode ?? 2)],
      phase: "initial",
      ...change,
      value: mode === undefined ? change.value : parsed(change.value),
    });
    setProperty(source, "system.changes", asList(changes).map(migrate));
  }
  const duration = asData(source.duration);
  const units = ["seconds", "turns", "rounds"].find((key) => typeof duration[key] === "number");
  if (units) source.duration = { value: duration[units], units, expiry: "turnStart" };
}
