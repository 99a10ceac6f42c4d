// A change to an attribute itself.
import * as v from "valibot";
import type { Fight, Fighter } from "../../core/fight.ts";
import { ATTRIBUTES, clamp, MAX_ATTRIBUTE, recordOf, type Attributes } from "../../core/vocabulary.ts";
import { STANDING, VALUE } from "../fields.ts";
import { gather } from "../gather.ts";

export const ATTRIBUTE = v.strictObject({
  ...STANDING,
  do: v.literal("attribute"),
  to: v.picklist(ATTRIBUTES),
  value: VALUE,
});

export function attributesOf(fight: Fight, fighter: Fighter): Attributes {
  const held = gather(fight, fighter, "attribute");
  if (!held.length) return fighter.attributes;
  const sums = { ...fighter.attributes };
  for (const { rule } of held) sums[rule.to] += rule.value;
  return recordOf(ATTRIBUTES, (letter) => clamp(sums[letter], 0, MAX_ATTRIBUTE));
}
