import type { Price } from "../core/budget.ts";
import { setItemState, setStatus } from "../core/changes.ts";
import type { FeintCommand } from "../core/commands.ts";
import type { Verdict } from "../core/events.ts";
import { itemOf, weaponsOf, type Fight, type Fighter } from "../core/fight.ts";
import { fightersOf, itemLabel, MISSING, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { attributeRoll, checkRoll, under } from "../core/roll-specs.ts";
import { rollCheck, rollContest, type Attempt, type Chance } from "../core/rolls.ts";
import { isOneOf, type BonusName } from "../core/vocabulary.ts";
import { aim } from "./aim.ts";

/** Makes a feint's effect, or takes it back. A feint of the table's own making has none. */
export function setFeinted(fight: Fight, target: Fighter, { result, weapon }: Verdict, feinted: boolean): void {
  if (result === "trip") setStatus(fight, target, "prone", feinted);
  const item = result === "disarm" && itemOf(target, weapon);
  if (item) setItemState(fight, target, item, "equipped", !feinted);
}

function attempt(
  fight: Fight,
  actor: Fighter,
  target: Fighter,
  faces: number,
  names: BonusName[],
  command: FeintCommand,
): Chance<Attempt> {
  if (fight.rules.feint === "check")
    return rollCheck(fight, under(command, checkRoll("feint", actor, faces, names)), true);
  const feint = under(command, attributeRoll("feint", actor, "h", ["h", ...names]));
  return rollContest(fight, attributeRoll("resist", target, "h", ["h"]), feint, true);
}

export function planFeint(fight: Fight, actor: Fighter, command: FeintCommand, asIfAimed: boolean): Plan | Refusal {
  const named = isOneOf(["disarm", "trip"] as const, command.with) ? command.with : null;
  const item = itemOf(actor, command.with);
  const own = !named && item?.type === "proficiency" && item.feint ? item : undefined;
  const faces = named ? actor.proficiencies[named] : own?.die;
  const targets = fightersOf(fight, command.targets);
  if (!targets || !faces) return MISSING;
  const { objections, ranges } = aim(fight, actor, targets, { reach: "melee", most: 1, hostile: true }, command.ruling);
  if (named === "disarm" && !fight.rules.disarm) objections.unshift("forbidden");
  const price: Price = { deeds: ["feint"], points: own?.cost ?? 1, slot: "action" };
  const [target] = targets;
  if (!target) return asIfAimed ? { actor, price, objections, resolve() {} } : { reason: "no-target" };

  const weapon = weaponsOf(target).find(({ id, equipped }) => equipped && id === (command.weapon ?? id));
  if (named === "disarm" ? !weapon : named === "trip" && target.statuses.prone) objections.push("nothing-to-do");
  return {
    deed: {
      type: "deed",
      deed: named ?? "feint",
      who: actor.id,
      targets: [target.id],
      item: itemLabel(own),
      text: own?.text,
    },
    actor,
    price,
    objections,
    *resolve() {
      fight.events.push(...ranges);
      const { total, needs, passed } = yield* attempt(fight, actor, target, faces, named ? [named] : [], command);
      const verdict: Verdict = {
        result: named ?? "feint",
        total,
        needs,
        weapon: named === "disarm" ? weapon?.id : undefined,
      };
      if (passed) setFeinted(fight, target, verdict, true);
      fight.events.push({ type: "outcome", by: actor.id, who: target.id, ...verdict });
    },
  };
}
