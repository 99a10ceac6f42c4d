// One more attack on the other, free. Whoever sets off the rule says how it is made: see `Trigger`.
import * as v from "valibot";
import { TRIGGERED } from "../fields.ts";

export const STRIKE_TRIGGERS = ["use", "hurt", "avoid"] as const;

export const STRIKE = v.strictObject({
  ...TRIGGERED,
  on: v.picklist(STRIKE_TRIGGERS),
  who: v.optional(v.literal("other")),
  do: v.literal("strike"),
});
