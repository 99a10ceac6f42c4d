// Answers an attack that waits.
import * as v from "valibot";
import { preventedIf } from "../abilities/kinds/forbid.ts";
import { defend, defendDie, defendPrice, defendRoll } from "../attack/defend.ts";
import { finishUndefended, resume, stopWaiting } from "../attack/waiting.ts";
import { CIRCUMSTANCES, fighterAction, FLAG, ID, LINE } from "../core/action.ts";
import { isDown, isSame, isSameId } from "../core/fight.ts";
import type { Plan } from "../core/plan.ts";
import type { Reason, Refusal } from "../core/refusal.ts";
import type { Chance } from "../core/rolls.ts";

export default fighterAction({
  name: "react",
  /** `card`, `attacker` and `line` pick the attack; of several that fit, the oldest. */
  fields: {
    ...CIRCUMSTANCES,
    with: v.picklist(["parry", "evasion", "nothing"]),
    boost: FLAG,
    card: v.optional(ID),
    attacker: v.optional(ID),
    line: LINE,
  },
  headings: ["parry", "evasion", "nothing"],
  plan(fight, actor, command): Plan | Refusal {
    const { with: way, boost, card, attacker, line } = command;
    const attack = fight.waiting.find(
      (each) =>
        isSame(actor, fight.fighter(each.who)) &&
        (card === undefined || card === each.card) &&
        (attacker === undefined || attacker === each.by || isSameId(fight, attacker, each.by)) &&
        (line === undefined || line === (each.line ?? 0)),
    );
    const target = attack && fight.fighter(attack.who);
    if (!attack || !target) return { reason: "not-waiting" };
    const objections: Reason[] = [];
    const plan: Plan = {
      deed: { type: "deed", deed: way, who: target.id, boosted: way !== "nothing" && boost },
      card: attack.card,
      objections,
      resolve: () => finishUndefended(fight, attack),
    };
    if (way === "nothing") return plan;
    if (!fight.rules.defend) objections.push("not-in-ruleset");
    if (isDown(target)) objections.push("down");
    objections.push(...preventedIf(fight, target, "defend"));
    if (way === "evasion" && !attack.dodgeable) objections.push("undodgeable");
    if (boost && defendDie(target, way, true) === defendDie(target, way)) objections.push("cannot-boost");
    const resolve = (): Chance => {
      stopWaiting(fight, attack);
      const blow = resume(fight, attack, target);
      return defend(fight, blow, defendRoll(fight, blow, way, command));
    };
    return { ...plan, payer: target, price: defendPrice(boost), resolve };
  },
});
