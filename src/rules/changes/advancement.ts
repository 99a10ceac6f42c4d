// The kinds of change by which a hero grows.
import type { Change, ChangeOf } from "../core/events.ts";
import { itemOf, type Fighter } from "../core/fight.ts";
import { clamp } from "../core/vocabulary.ts";
import { growthOf, type Advance } from "../heroes/growth.ts";
import type { ChangeKind } from "./kind.ts";

function lostItems(fighter: Fighter, { items }: Advance): Change[] {
  return items.flatMap((id): Change[] => {
    const item = itemOf(fighter, id);
    const isUntouched = item && growthOf(fighter).untouched.includes(id);
    return isUntouched ? [{ type: "granted", who: fighter.id, id, name: item.name, on: false }] : [];
  });
}

/** Undo takes the experience away, and with it the highest levels that what is left does not pay for. */
export const XP: ChangeKind<ChangeOf<"xp">> = {
  subject: () => "",
  apply(fighter, { by }) {
    fighter.growth = { ...growthOf(fighter), xp: growthOf(fighter).xp + by };
  },
  invert({ fighter, own: [award], past }) {
    const changes: Change[] = [];
    let { level, xp } = growthOf(fighter);
    let { hp, maxHp } = fighter;
    for (const advance of growthOf(fighter).advances.toReversed()) {
      const gain = past.events.find(({ event }) => event.type === "level" && event.advance.id === advance.id)?.event;
      // A level from before this card, or one that was typed since, is not the card's to take.
      if (xp >= award.by || advance.level !== level || gain?.type !== "level") break;
      maxHp = Math.max(1, maxHp - advance.hp);
      // Losing a level puts nobody Down.
      const hpLeft = hp && clamp(hp - gain.healed, 1, maxHp);
      changes.push({ type: "level", who: fighter.id, advance, on: false, healed: hpLeft - hp });
      changes.push(...lostItems(fighter, advance));
      [level, xp, hp] = [level - 1, xp + advance.cost, hpLeft];
    }
    const taken = Math.min(xp, award.by);
    return taken ? [...changes, { type: "xp", who: fighter.id, by: -taken }] : changes;
  },
};

export const LEVEL: ChangeKind<ChangeOf<"level">> = {
  subject: () => "",
  apply(fighter, { advance, on, healed }) {
    const growth = growthOf(fighter);
    const sign = on ? 1 : -1;
    const advances = on ? [...growth.advances, advance] : growth.advances.filter(({ id }) => id !== advance.id);
    fighter.growth = { ...growth, level: growth.level + sign, xp: growth.xp - sign * advance.cost, advances };
    fighter.maxHp = Math.max(1, fighter.maxHp + sign * advance.hp);
    fighter.hp += healed;
  },
  // It goes with the experience.
  invert: () => [],
};

/** The rules know a new item only by its name. It joins the fighter when that is next read. */
export const GRANTED: ChangeKind<ChangeOf<"granted">> = {
  subject: ({ id }) => id,
  apply(fighter, { id, on }) {
    if (!on) fighter.items = fighter.items.filter((item) => item.id !== id);
  },
  // It goes with its level.
  invert: () => [],
};
