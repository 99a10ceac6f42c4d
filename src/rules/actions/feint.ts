// Disarm, Trip, or a feint of the table's own making.
import * as v from "valibot";
import { isImmune } from "../abilities/kinds/immune.ts";
import { aim } from "../attack/aim.ts";
import { applyFeint } from "../attack/feinted.ts";
import { CIRCUMSTANCES, fighterAction, ID, TARGETS, type Circumstances } from "../core/action.ts";
import type { Price } from "../core/budget.ts";
import type { Verdict } from "../core/events.ts";
import { itemOf, weaponsOf, type Fight, type Fighter } from "../core/fight.ts";
import { itemLabel, MISSING, pointlessIf, targetsOf, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { attributeRoll, checkRoll, under } from "../core/roll-specs.ts";
import { rollCheck, rollContest, type Attempt, type Chance } from "../core/rolls.ts";
import { isOneOf, type BonusName } from "../core/vocabulary.ts";

function attempt(
  fight: Fight,
  actor: Fighter,
  target: Fighter,
  faces: number,
  names: BonusName[],
  given: Circumstances,
): Chance<Attempt> {
  if (fight.rules.feint === "check")
    return rollCheck(fight, under(given, checkRoll(fight, "feint", actor, faces, names, { other: target })), true);
  const feint = under(given, attributeRoll(fight, "feint", actor, "h", ["h", ...names], { other: target }));
  return rollContest(fight, attributeRoll(fight, "resist", target, "h", "h", { other: actor }), feint, true);
}

export default fighterAction({
  name: "feint",
  /** `with` is `disarm`, `trip` or the id of a proficiency item. */
  fields: { ...CIRCUMSTANCES, ...TARGETS, with: ID, weapon: v.optional(ID) },
  headings: ["disarm", "trip", "feint"],
  plan(fight, actor, command, asIfAimed): Plan | Refusal {
    const named = isOneOf(["disarm", "trip"] as const, command.with) ? command.with : null;
    const item = itemOf(actor, command.with);
    const own = !named && item?.type === "proficiency" && item.feint ? item : undefined;
    const faces = named ? actor.proficiencies[named] : own?.die;
    const targets = targetsOf(fight, command.targets);
    if (!targets || !faces) return MISSING;
    const { objections, ranges } = aim(
      fight,
      actor,
      targets,
      { reach: "melee", most: 1, hostile: true },
      command.ruling,
    );
    if (named === "disarm" && !fight.rules.disarm) objections.unshift("forbidden");
    const price: Price = { deeds: ["feint"], points: own?.cost ?? 1, slot: "action" };
    const [target] = targets;
    if (!target) return asIfAimed ? { actor, price, objections, resolve() {} } : { reason: "no-target" };

    const weapon = weaponsOf(target).find(({ id, equipped }) => equipped && id === (command.weapon ?? id));
    objections.push(...pointlessIf(named === "disarm" ? !weapon : named === "trip" && target.statuses.prone));
    const result = named ?? "feint";
    return {
      deed: { type: "deed", deed: result, who: actor.id, targets: [target.id], item: itemLabel(own), text: own?.text },
      actor,
      price,
      objections,
      *resolve() {
        fight.events.push(...ranges);
        const { total, needs, passed } = yield* attempt(fight, actor, target, faces, named ? [named] : [], command);
        const verdict: Verdict = { result, total, needs, weapon: named === "disarm" ? weapon?.id : undefined };
        if (named === "trip" && isImmune(fight, target, "prone")) verdict.immune = true;
        if (passed) applyFeint(fight, actor, target, verdict);
        fight.events.push({ type: "outcome", by: actor.id, who: target.id, ...verdict });
      },
    };
  },
});
