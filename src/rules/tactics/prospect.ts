// What one use of an item should do to one target, read from the same rolls and rules that will decide it.
import { reckon } from "../abilities/damage.ts";
import type { TriggerName } from "../abilities/fields.ts";
import { gather, listRules, NOWHERE } from "../abilities/gather.ts";
import { isForbidden } from "../abilities/kinds/forbid.ts";
import { isImmune } from "../abilities/kinds/immune.ts";
import { pierceStages } from "../abilities/kinds/pierce.ts";
import { resistStages } from "../abilities/kinds/resist.ts";
import { ruleFormula } from "../abilities/rule-formula.ts";
import type { TriggeredRule } from "../abilities/rule.ts";
import { testsHold, type Situation } from "../abilities/tests.ts";
import { isForOther } from "../abilities/triggers.ts";
import { attackRoll, bonusesAgainst } from "../attack/attack-roll.ts";
import { defenseRoll } from "../attack/defend.ts";
import { factsOf } from "../attack/strike.ts";
import { PHYSICAL } from "../content/damage-types.ts";
import type { Fight, Fighter } from "../core/fight.ts";
import { isPower } from "../core/items.ts";
import { accuracyRoll, attributeRoll, checkRoll, ruleRoll } from "../core/roll-specs.ts";
import { sumOfTerms } from "../core/rolls.ts";
import { average, chanceToBeat, chanceToReach, totalsOf } from "./averages.ts";
import type { Means, Repertoire } from "./repertoire.ts";

/** A triggered rule that may run, with its save and its recipient's resistances already counted. */
export interface Rider {
  rule: TriggeredRule;
  /** Whether it falls on the item's user, or else on the target. */
  onUser: boolean;
  chance: number;
  amount: number;
  /** What the condition that it applies or removes is worth each round. `effects.ts` fills it. */
  conditionWorth: number | undefined;
}

export interface Prospect {
  /** The chance that it is neither dodged nor Defended. */
  lands: number;
  /** On average, when it lands. */
  damage: number;
  /** A rule gives the attack a Complication, as a taunt does. */
  isHampered: boolean;
  riders: Rider[];
}

/** Dodges and Defends run out, so a target has them for only some attacks. */
const HAS_LEFT = { dodge: 0.9, defend: 0.5 };
/** The share of its total that counts for an attack that only a Boost would get through. */
const BELOW_DEFENSE = 0.01;

/** Each way in which a trigger can come about, with its chance. */
type Cases = [Situation, chance: number][];

function riderOf(fight: Fight, rule: TriggeredRule, holder: Fighter, recipient: Fighter, lost = 0): [number, number] {
  if (rule.do === "strike") return [1, 0];
  if (rule.do === "apply" && isImmune(fight, recipient, rule.condition)) return [0, 0];
  const { save } = rule;
  const saves = save
    ? chanceToReach(attributeRoll(fight, "save", recipient, save.test, save.test), save.difficulty)
    : 0;
  const chance = 1 - (save?.half && rule.do === "damage" ? saves / 2 : saves);
  const formula = "formula" in rule && ruleFormula(rule.formula, lost);
  if (!formula || "cause" in formula) return [chance, 0];
  const totals = totalsOf(ruleRoll(fight, holder, formula));
  if (rule.do !== "damage") return [chance, average(totals)];
  const stages = resistStages(fight, recipient, rule.type ?? PHYSICAL, NOWHERE);
  return [chance, average(totals, (total) => reckon({ total, against: 0, stages }).amount)];
}

/** The rules of `holder` on one trigger. `onUser` is told as if the holder were the user. */
export function ridersOn(fight: Fight, on: TriggerName, holder: Fighter, cases: Cases): Rider[] {
  return listRules(fight, holder, on, cases[0]?.[0].using).flatMap((held) =>
    cases.flatMap(([situation, likelihood]) => {
      const { rule } = held;
      const onUser = !isForOther(rule);
      const recipient = onUser ? holder : situation.other;
      const seen = on === "use" && onUser ? { ...situation, other: undefined } : situation;
      if (!recipient || !likelihood || !testsHold(fight, holder, held, seen)) return [];
      const [chance, amount] = riderOf(fight, rule, holder, recipient, situation.landed?.lost);
      return chance > 0 ? [{ rule, onUser, chance: chance * likelihood, amount, conditionWorth: undefined }] : [];
    }),
  );
}

function chanceToLand(fight: Fight, { user, item }: Means, target: Fighter, mine: Situation, its: Situation): number {
  const dodgeable = !isPower(item) || item.dodgeable;
  let chance = 1;
  if (dodgeable && fight.rules.attack === "contest" && !isForbidden(fight, target, "dodge")) {
    const dodge = attributeRoll(fight, "dodge", target, "h", "dodge", its);
    chance -= HAS_LEFT.dodge * (1 - chanceToBeat(dodge, accuracyRoll(fight, user, mine)));
  }
  if (!fight.rules.defend || target.reaction === "never" || isForbidden(fight, target, "defend")) return chance;
  const way = dodgeable && target.proficiencies.evasion > target.proficiencies.parry ? "evasion" : "parry";
  const defend = checkRoll(fight, "defend", target, target.proficiencies[way], [way], its);
  return chance * (1 - HAS_LEFT.defend * chanceToReach(defend, fight.rules.checkTarget));
}

function attackProspect(fight: Fight, means: Means, target: Fighter): Prospect {
  const { user, item } = means;
  const attack = { attacker: user, item, targets: [target] };
  const facts = factsOf(attack);
  const mine = { other: target, attack: facts, using: item };
  const its = { other: user, attack: facts };
  const roll = attackRoll(fight, attack);
  const totals = totalsOf(roll);
  const extra = sumOfTerms(bonusesAgainst(fight, attack, facts, target));
  const stages = resistStages(fight, target, item?.damageType ?? PHYSICAL, its);
  const resisted: number[] = [];
  const through = (total: number, against: number): number => {
    const left = Math.max(0, total + extra - against);
    return stages.length ? (resisted[left] ??= reckon({ total: left, against: 0, stages }).amount) : left;
  };

  let [damage, damaging] = [0, 0];
  for (const [defense, chance] of totalsOf(defenseRoll(fight, target, its))) {
    let against = defense;
    for (const stage of pierceStages(fight, user, defense, mine)) if (stage.stage === "pierce") against -= stage.by;
    damage += chance * average(totals, (total) => through(total, against));
    damaging += chance * average(totals, (total) => Number(through(total, against) > 0));
  }
  const lands = chanceToLand(fight, means, target, mine, its);
  const landed = { lost: Math.round(damage / (damaging || 1)), sneak: false };
  const critical = isPower(item) ? 0 : Math.min(damaging, 1 / (roll.formula.dice[0]?.faces ?? 1));
  const hits = ({ other, using }: Situation): Cases => [
    [{ other, using, attack: facts, landed: { lost: 0, sneak: false } }, lands * (1 - damaging)],
    [{ other, using, attack: facts, landed }, lands * (damaging - critical)],
    [{ other, using, attack: { critical: true, ...facts }, landed }, lands * critical],
  ];
  const answers = [
    ...ridersOn(fight, "hurt", target, hits(its)),
    ...ridersOn(fight, "avoid", target, [[its, 1 - lands]]),
  ];
  for (const rider of answers) rider.onUser = !rider.onUser;
  const riders = [
    ...ridersOn(fight, "hit", user, hits(mine)),
    ...ridersOn(fight, "use", user, [[mine, 1]]),
    ...answers,
  ];

  const undefended = average(totals, (total) => through(total, 0));
  damage = Math.max(damage, undefended * BELOW_DEFENSE);
  const isHampered = roll.complication;
  if (!gather(fight, user, "sneak").length) return { lands, damage, isHampered, riders };
  const unseen = chanceToBeat(
    attributeRoll(fight, "notice", target, "h", "notice", its),
    attributeRoll(fight, "stealth", user, "h", "stealth", mine),
  );
  const seenToLand = (1 - unseen) * lands;
  const either = unseen + seenToLand;
  return { lands: either, damage: (unseen * undefended + seenToLand * damage) / either, isHampered, riders };
}

function workOut(fight: Fight, means: Means, target: Fighter): Prospect {
  const { user, item } = means;
  if (!isPower(item) || item.effect === "attack") return attackProspect(fight, means, target);
  const riders = ridersOn(fight, "use", user, [[{ other: target, using: item }, 1]]);
  return { lands: 1, damage: 0, isHampered: false, riders: riders.filter(({ rule }) => rule.do !== "strike") };
}

export function prospectOf(fight: Fight, means: Means, target: Repertoire): Prospect {
  return (means.prospects[target.serial] ??= workOut(fight, means, target.model));
}
