export const ATTRIBUTES = ["h", "f", "v", "i", "m"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Record<Attribute, number>;
export const MAX_ATTRIBUTE = 99;
export const MAX_HP = 9999;
export const MAX_COUNT = 9999;
export const MAX_PURSE = 999_999_999;
export const MAX_BONUS = 999;
export const MAX_POINTS = 20;
export const MAX_TARGETS = 100;
export const MAX_ROUNDS = 99;
export const MAX_DIFFICULTY = 999;

export const PROFICIENCIES = ["reflexes", "parry", "evasion", "disarm", "trip"] as const;
export type Proficiency = (typeof PROFICIENCIES)[number];

export const BONUSES = [
  "all",
  "melee",
  "ranged",
  "skill",
  "accuracy",
  "dodge",
  "defense",
  "initiative",
  "stealth",
  "notice",
  "check",
  ...PROFICIENCIES,
  ...ATTRIBUTES,
] as const;
export type BonusName = (typeof BONUSES)[number];

export const DIE_LADDER: readonly number[] = [4, 6, 8, 10, 12];

export const SIDES = ["party", "enemy", "neutral"] as const;
export type Side = (typeof SIDES)[number];

export const REACTIONS = ["ask", "always", "never"] as const;
export type Reaction = (typeof REACTIONS)[number];

/** The conditions that the rulebooks themselves give. Down is not a condition: see `isDown`. */
export const STATUSES = ["hidden", "prone"] as const;
export type Status = (typeof STATUSES)[number];

export const ZONES = ["near", "close", "far", "out"] as const;
export type Zone = (typeof ZONES)[number];

export const REACHES = ["melee", "ranged", "any"] as const;
export type Reach = (typeof REACHES)[number];

export const POWER_EFFECTS = ["attack", "heal", "utility"] as const;
export type PowerEffect = (typeof POWER_EFFECTS)[number];

export const BANDS = ["before", "enemy", "after"] as const;
export type Band = (typeof BANDS)[number];

export function isOneOf<T>(options: readonly T[], value: unknown): value is T {
  return (options as readonly unknown[]).includes(value);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** The next die up the ladder; the top one stays. */
export function stepUp(faces: number): number {
  return DIE_LADDER.find((step) => step > faces) ?? faces;
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

/** The largest die of the ladder that is no larger than this. */
export function onLadder(faces: number): number {
  return DIE_LADDER.findLast((step) => step <= faces) ?? 4;
}

/** Whom an NPC goes for. `revenge`: whoever last hurt it. */
export const QUARRIES = ["weakest", "nearest", "revenge", "spread"] as const;
export type Quarry = (typeof QUARRIES)[number];

/** At half its hit points, at a quarter, with half its side out of the fight, or as the last of its side. */
export const WHEN_TO_FLEE = ["never", "wounded", "dying", "losses", "alone"] as const;
export type WhenToFlee = (typeof WHEN_TO_FLEE)[number];

export interface Temperament {
  quarry: Quarry;
  flees: WhenToFlee;
}
