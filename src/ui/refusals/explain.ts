// Names the cause of a refusal, from what this client knows. The referee's answer holds only the reason.
import type { Failure } from "../../referee/send.ts";
import { cooldownLeft, lackingResource } from "../../rules/abilities/costs.ts";
import { forbiddingRule, type Forbiddable } from "../../rules/abilities/kinds/forbid.ts";
import type { Command } from "../../rules/core/commands.ts";
import { itemOf, type Fighter } from "../../rules/core/fight.ts";
import { isPower, type FighterItem } from "../../rules/core/items.ts";
import { MAX_PURSE } from "../../rules/core/vocabulary.ts";
import type { WorldFight } from "../../world/world-fight.ts";
import { sourceName } from "../cards/causes.ts";
import { resourceName } from "../content-names.ts";
import { plural, t } from "../i18n.ts";
import { withWall } from "../ranges.ts";
import { capitalize } from "../rules/sentence.ts";
import { seesNumbers } from "../secrets.ts";
import { describeLimits } from "../typed-number.ts";

interface Attempt {
  fight: WorldFight;
  command: Command;
  fighter: Fighter;
  item: FighterItem | undefined;
  /** This user may see the fighter's numbers and rules. */
  isOpen: boolean;
}

/** What a rule could forbid in it, the gravest first. */
function forbiddableIn({ command, item }: Attempt): Forbiddable[] {
  if (command.do === "react") return ["defend"];
  if (command.do !== "use") return ["act", "move"];
  return ["act", item?.type === "spell" ? "cast" : "attack"];
}

function explainPrevented(attempt: Attempt): string | undefined {
  const [held] = forbiddableIn(attempt).flatMap((what) => forbiddingRule(attempt.fight, attempt.fighter, what) ?? []);
  if (!held || !(attempt.isOpen || held.source.kind === "condition" || held.source.kind === "house")) return undefined;
  const what = t(`EMBATE.Rule.Forbid.${held.rule.what}`, { who: t("EMBATE.Rule.Holder.actor") });
  return t("EMBATE.Why.prevented", { source: capitalize(sourceName(held.source)), what });
}

function explainResource({ fighter, item, isOpen }: Attempt): string | undefined {
  const lack = isOpen && item && "spends" in item && lackingResource(fighter, item);
  return lack ? t("EMBATE.Why.resource", { ...lack, name: resourceName(lack.key) }) : undefined;
}

function explainCooldown({ fight, fighter, item, isOpen }: Attempt): string | undefined {
  const rounds = isOpen && item && isPower(item) && cooldownLeft(fight, fighter, item);
  return rounds ? t("EMBATE.Why.cooldown", { rounds: plural("EMBATE.Count.rounds", rounds) }) : undefined;
}

function explainAmmunition({ fighter, item, isOpen }: Attempt): string | undefined {
  if (!isOpen || item?.type !== "weapon" || !item.ammo) return undefined;
  return t("EMBATE.Why.ammo", { name: itemOf(fighter, item.ammo)?.name ?? item.ammo });
}

const EXPLANATIONS: Partial<Record<Failure["reason"], (attempt: Attempt) => string | undefined>> = {
  prevented: explainPrevented,
  "no-resource": explainResource,
  "cooling-down": explainCooldown,
  "used-up": explainAmmunition,
};

/** Adds an `explanation` where there is more to say than the reason's own text. */
export function explained<Why extends Failure>(
  refusal: Why,
  command: Command,
  fight: WorldFight,
): Why & { wall?: boolean; explanation?: string } {
  if (
    command.do === "give" &&
    refusal.reason === "malformed" &&
    (refusal.name === "amount" || refusal.name === "purse")
  )
    return { ...refusal, explanation: describeLimits(refusal.name, { min: 1, max: MAX_PURSE }) };
  const explain = EXPLANATIONS[refusal.reason];
  const fighter = explain && "by" in command && fight.fighter(command.by);
  if (!fighter) return withWall(refusal, command, fight);
  const item = command.do === "use" ? itemOf(fighter, command.item) : undefined;
  const isOpen = seesNumbers(fight.participant(fighter.id)?.actor);
  return { ...refusal, explanation: explain({ fight, command, fighter, item, isOpen }) };
}
