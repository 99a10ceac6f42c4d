// The entries of `embate/rules`. They take what the first release took: a `Fight` of a bot's own making will do.
import { attackOdds as oddsIn, type Odds } from "./chance/odds.ts";
import { adoptRules, type ReleasedRules } from "./content/released-rules.ts";
import { rulesOf } from "./content/rulesets.ts";
import { MemoryFight } from "./core/board-fight.ts";
import { budgetOf as budgetIn, type Budget } from "./core/budget.ts";
import type { ClockOrder, Order, UseCommand } from "./core/commands.ts";
import type { Fight, Fighter } from "./core/fight.ts";
import type { Plan } from "./core/plan.ts";
import { planOrder as planIn, play as playIn } from "./core/play.ts";
import type { Refusal } from "./core/refusal.ts";
import type { Chance } from "./core/rolls.ts";

type Required = "card" | "events" | "waiting" | "fighter" | "roster" | "range" | "history";
export type ReleasedFight = Pick<Fight, Required> & { readonly rules: ReleasedRules } & Partial<
    Omit<Fight, Required | "rules">
  >;

function adapted(fight: ReleasedFight): Fight {
  const met = new Set<Fighter>();
  const everyone = (): Fighter[] => [...new Set([...met].flatMap((fighter) => [...fight.roster(fighter), fighter]))];
  const additions: Omit<Fight, Required> = {
    rules: adoptRules(fight.rules),
    ruleIndex: new Map(),
    fightersIn: (combat) => everyone().filter(({ seat }) => seat?.combat === combat),
    around: (fighter) => fight.roster(fighter),
    bearers: everyone,
    timeline: () => [],
    openCard(card) {
      fight.card = card ?? fight.card;
    },
    newId: () => crypto.randomUUID(),
    keep() {},
  };
  const fighter = (id: string): Fighter | undefined => {
    const found = fight.fighter(id);
    if (found) met.add(found);
    return found;
  };
  const own: Record<PropertyKey, unknown> = { ...additions, fighter };
  return new Proxy(fight, {
    get(target, key) {
      const value: unknown = Object.hasOwn(own, key) ? own[key] : Reflect.get(target, key);
      return typeof value === "function" ? value.bind(target) : value;
    },
  }) as Fight;
}

/** A caller may have changed anyone's items or rules since the last call, so the index starts afresh. */
function ready(fight: ReleasedFight): Fight {
  if (!fight.ruleIndex) return adapted(fight);
  fight.ruleIndex.clear();
  return fight as Fight;
}

export function play(fight: ReleasedFight, order: Order | ClockOrder): Chance<Refusal | null> {
  return playIn(ready(fight), order);
}

export function planOrder(fight: ReleasedFight, order: Order, asIfAimed = false): Plan | Refusal {
  return planIn(ready(fight), order, asIfAimed);
}

export function attackOdds(fight: ReleasedFight, command: UseCommand): Odds | Refusal {
  return oddsIn(ready(fight), command);
}

/** Give the fight too, for its ruleset, its house rules and its conditions. */
export function budgetOf(fighter: Fighter, fight?: ReleasedFight): Budget {
  // `fighters.map(budgetOf)` passes an index here.
  if (typeof fight === "object") return budgetIn(ready(fight), fighter);
  const spentSlots = Boolean(fighter.seat?.spent.actions || fighter.seat?.spent.moves);
  return budgetIn(new MemoryFight(rulesOf(spentSlots ? "classic" : "combined"), [fighter]), fighter);
}
