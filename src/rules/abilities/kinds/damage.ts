// Harms, with no dodge, Defend or defense.
import * as v from "valibot";
import { nextLine } from "../../core/history.ts";
import { dealDamage } from "../damage.ts";
import { FORMULA, KEY, SAVE, TRIGGERED } from "../fields.ts";
import type { RuleOf } from "../rule.ts";
import type { Run } from "../triggers.ts";

export const DAMAGE = v.strictObject({
  ...TRIGGERED,
  do: v.literal("damage"),
  formula: FORMULA,
  type: v.optional(KEY),
  save: SAVE,
});

export function runDamage({ type }: RuleOf<"damage">, { fight, holder, recipient, amount }: Run): void {
  const pair = { by: holder.id, who: recipient.id, line: nextLine(fight) };
  dealDamage(fight, pair, recipient, { total: Math.max(0, amount), type });
}
