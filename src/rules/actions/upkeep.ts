// What the narrator does to fighters directly: damage, healing and rest.
import { changeHp, changeUses, impact, setEffect, setItemState, setStatus } from "../core/changes.ts";
import type { CommandOf } from "../core/commands.ts";
import { isPower, type Fight, type Fighter } from "../core/fight.ts";
import { fightersOf, MISSING, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";

function rest(fight: Fight, fighter: Fighter): void {
  changeHp(fight, fighter, fighter.maxHp);
  for (const effect of fighter.timed) setEffect(fight, fighter, effect, false);
  setStatus(fight, fighter, "prone", false);
  for (const item of fighter.items) {
    if (item.type === "weapon") setItemState(fight, fighter, item, "loaded", true);
    if (isPower(item) && item.uses?.max) changeUses(fight, fighter, item, item.uses.max);
  }
}

export function planUpkeep(fight: Fight, command: CommandOf<"damage" | "heal" | "rest">): Plan | Refusal {
  const targets = fightersOf(fight, command.targets);
  if (!targets) return MISSING;
  return {
    deed: { type: "deed", deed: command.do, targets: targets.map(({ id }) => id) },
    objections: [],
    resolve() {
      for (const target of targets) {
        if (command.do === "rest") rest(fight, target);
        else impact(fight, target.id, target, command.do === "heal" ? "healed" : "hit", command.amount);
      }
    },
  };
}
