// Adds to a resource, or takes from it.
import * as v from "valibot";
import { changeResource } from "../../changes/make.ts";
import { FORMULA, KEY, SAVE, TRIGGERED } from "../fields.ts";
import type { RuleOf } from "../rule.ts";
import type { Run } from "../triggers.ts";

export const RESOURCE_RULE = v.strictObject({
  ...TRIGGERED,
  do: v.literal("resource"),
  key: KEY,
  formula: FORMULA,
  save: SAVE,
});

export function runResource({ key }: RuleOf<"resource">, { fight, recipient, amount }: Run): void {
  changeResource(fight, recipient, key, amount);
}
