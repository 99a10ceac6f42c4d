import { contextOf, describeCosts, describeRule } from "../rules/sentence.ts";

/** An item's costs and rules in sentences. Blank for a plain item. */
export function itemTooltip(item: Item.Implementation | undefined): string {
  if (!item) return "";
  const rules: readonly unknown[] = item.system.rules ?? [];
  return [...describeCosts(item), ...rules.map((rule) => describeRule(rule, contextOf(item)))].join(" ");
}
