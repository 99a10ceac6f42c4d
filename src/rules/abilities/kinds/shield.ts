// Raises the shield to a number, if it is lower.
import * as v from "valibot";
import { changeShield } from "../../changes/make.ts";
import { FORMULA, SAVE, TRIGGERED } from "../fields.ts";
import type { RuleOf } from "../rule.ts";
import type { Run } from "../triggers.ts";

export const SHIELD_RULE = v.strictObject({ ...TRIGGERED, do: v.literal("shield"), formula: FORMULA, save: SAVE });

export function runShield(_rule: RuleOf<"shield">, { fight, recipient, amount }: Run): void {
  changeShield(fight, recipient, Math.max(0, amount - (recipient.shield ?? 0)));
}
