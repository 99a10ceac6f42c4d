import { WorldFight } from "../world/world-fight.ts";
import { attackOdds, type Odds } from "../rules/chance/odds.ts";
import type { UseCommand } from "../rules/core/commands.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import { formatChance, formatNumber, t } from "./i18n.ts";
import { seesOdds, seesParticipant } from "./secrets.ts";

/** The odds against the command's first target, if this user may know them. */
export function oddsFor(command: UseCommand, fight = new WorldFight(), mostPaths?: number): Odds | Refusal {
  const [attacker, target] = [command.by, command.targets?.[0] ?? ""].map((uuid) => fight.participant(uuid));
  if (!attacker || (target && !seesParticipant(target))) return { reason: "missing" };
  if (!target) return { reason: "no-target" };
  return seesOdds(attacker.actor) && seesOdds(target.actor)
    ? attackOdds(fight, command, mostPaths)
    : { reason: "narrator-only" };
}

export function describeOdds({ damage, down, mean, exact }: Odds): string {
  const figures = { damage: formatChance(damage), down: formatChance(down), mean: formatNumber(mean, 1) };
  return t(exact ? "EMBATE.Odds.exact" : "EMBATE.Odds.estimate", figures);
}
