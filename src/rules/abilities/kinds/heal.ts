// Restores hit points.
import * as v from "valibot";
import { nextLine } from "../../core/history.ts";
import { restoreHp } from "../damage.ts";
import { FORMULA, SAVE, TRIGGERED } from "../fields.ts";
import type { RuleOf } from "../rule.ts";
import type { Run } from "../triggers.ts";

export const HEAL = v.strictObject({ ...TRIGGERED, do: v.literal("heal"), formula: FORMULA, save: SAVE });

export function runHeal(_rule: RuleOf<"heal">, { fight, holder, recipient, amount }: Run): void {
  restoreHp(fight, { by: holder.id, who: recipient.id, line: nextLine(fight) }, recipient, Math.max(0, amount));
}
