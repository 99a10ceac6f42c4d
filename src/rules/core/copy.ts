// Fighters that the rules can change without touching the originals.
import { isSame, type Fighter, type Resource, type Seat } from "./fight.ts";
import type { FighterItem, Power, ProficiencyItem, Weapon } from "./items.ts";

/** All that the rules change of a creature, as opposed to its seat. */
const BODY = [
  "hp",
  "shield",
  "defeated",
  "statuses",
  "conditions",
  "timed",
  "items",
  "purse",
  "bonuses",
  "resources",
  "maxHp",
  "growth",
  "memo",
] as const;

/** Makes `twin` another turn of the creature that `first` is: what happens to either happens to both. */
export function shareBody(first: Fighter, twin: Fighter): Fighter {
  for (const field of BODY) {
    const set = (value: unknown): void => void Object.assign(first, { [field]: value });
    Object.defineProperty(twin, field, { get: () => first[field], set, enumerable: true });
  }
  return twin;
}

type ItemField = keyof Weapon | keyof Power | keyof ProficiencyItem;

/** Items of every type get the same fields, for the same reason as fighters do. */
function copyItem(original: FighterItem): FighterItem {
  const item: Partial<Record<ItemField, unknown>> & Partial<Pick<Power, "uses">> = original;
  const { id, type, name, img, bonuses, rules, equipped, slot, damageType, spends, reach, die, reload, loaded } = item;
  const { ammo, natural, effect, formula, tacticalFormula, cost, targets, dodgeable, grant, text, cooldown } = item;
  const { area, key, feint } = item;
  const uses = item.uses && { left: item.uses.left, max: item.uses.max };
  // prettier-ignore
  return {
    id, type, name, img, bonuses, rules, equipped, slot, damageType, spends, reach, die, reload, loaded, ammo, natural,
    effect, formula, tacticalFormula, cost, targets, dodgeable, uses, grant, text, cooldown, area, key, feint,
  } satisfies Record<ItemField, unknown> as FighterItem;
}

function copySeat(seat: Seat): Seat {
  const { id, combat, round, hasTurn, spent, rank, place, turnStart = 0, turnEnd = 0, restarts = 0, group } = seat;
  const otherRounds = { ...seat.otherRounds };
  return { id, combat, round, hasTurn, spent, rank, place, otherRounds, turnStart, turnEnd, restarts, group };
}

function copyResources(resources: Record<string, Resource>): Record<string, Resource> {
  const copy = { ...resources };
  for (const [key, { value, max }] of Object.entries(copy)) copy[key] = { value, max };
  return copy;
}

/** Every field is spelled out, because copies of one shape play faster. */
export function copyFighter(fighter: Fighter): Fighter {
  return {
    id: fighter.id,
    body: fighter.body,
    name: fighter.name,
    side: fighter.side,
    attributes: fighter.attributes,
    hp: fighter.hp,
    maxHp: fighter.maxHp,
    shield: fighter.shield ?? 0,
    defeated: fighter.defeated ?? false,
    maxAp: fighter.maxAp,
    proficiencies: fighter.proficiencies,
    reaction: fighter.reaction,
    statuses: { ...fighter.statuses },
    conditions: fighter.conditions,
    timed: fighter.timed,
    items: fighter.items.map(copyItem),
    purse: fighter.purse,
    bonuses: fighter.bonuses,
    rules: fighter.rules,
    tags: fighter.tags,
    temperament: fighter.temperament,
    hurtBy: fighter.hurtBy,
    resources: fighter.resources && copyResources(fighter.resources),
    growth: fighter.growth,
    memo: undefined,
    seat: fighter.seat && copySeat(fighter.seat),
  };
}

/** Adds a fighter to those who are known, as one creature with any that has the same body. */
export function joinTo(known: Iterable<Fighter>, fighter: Fighter): Fighter {
  if (fighter.body !== undefined)
    for (const other of known) if (isSame(other, fighter)) return shareBody(other, fighter);
  return fighter;
}

export function copyFighters(fighters: Fighter[]): Fighter[] {
  const copies: Fighter[] = [];
  for (const fighter of fighters) copies.push(joinTo(copies, copyFighter(fighter)));
  return copies;
}
