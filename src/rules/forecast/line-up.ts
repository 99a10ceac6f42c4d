// Changes to who fights, and where, before a forecast.
import { copyFighter } from "../core/copy.ts";
import { isFoe, type Fighter } from "../core/fight.ts";
import { isPower } from "../core/items.ts";
import { nothingSpent } from "../core/spent.ts";
import type { Zone } from "../core/vocabulary.ts";

/** Another of the same kind, unhurt and rested, who joins where the first stands and has yet to roll initiative. */
export function reinforcement(model: Fighter, id: string): Fighter {
  const copy = copyFighter(model);
  for (const item of copy.items) {
    if (item.type === "weapon") item.loaded = true;
    if (isPower(item) && item.uses?.max) item.uses.left = item.uses.max;
  }
  for (const resource of Object.values(copy.resources ?? {})) resource.value = resource.max;
  return {
    ...copy,
    id,
    body: undefined,
    hp: copy.maxHp,
    shield: 0,
    defeated: false,
    hurtBy: undefined,
    conditions: [],
    statuses: { hidden: false, prone: false },
    timed: [],
    bonuses: copy.bonuses.filter(({ effect }) => !model.timed.some((timed) => timed.id === effect)),
    seat: copy.seat && {
      ...copy.seat,
      id,
      hasTurn: false,
      spent: nothingSpent(),
      otherRounds: {},
      turnStart: 0,
      turnEnd: 0,
      rank: null,
    },
  };
}

/** Splits fighters into the groups that `linked` holds together, directly or through others. */
function clusters(fighters: Fighter[], linked: (a: Fighter, b: Fighter) => boolean): Fighter[][] {
  let groups: Fighter[][] = [];
  for (const fighter of fighters) {
    const joined = groups.filter((group) => group.some((other) => linked(fighter, other)));
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), fighter]];
  }
  return groups;
}

/** A map as nearly as the board can show it: each melee is a spot, and those who are Close share an area. */
export function placeOnBoard(fighters: Fighter[], zoneBetween: (a: Fighter, b: Fighter) => Zone): void {
  const inMelee = (a: Fighter, b: Fighter): boolean => isFoe(a, b) && isFoe(b, a) && zoneBetween(a, b) === "near";
  clusters(fighters, (a, b) => ["near", "close"].includes(zoneBetween(a, b))).forEach((area, areaIndex) =>
    clusters(area, inMelee).forEach((spot, spotIndex) => {
      const place = `${areaIndex + 1}${String.fromCodePoint(97 + spotIndex)}`;
      for (const { seat } of spot) if (seat) seat.place = place;
    }),
  );
}
