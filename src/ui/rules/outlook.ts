// What an item does on average against a target that the user picks.
import { readItem, type ItemLike } from "../../data/read-item.ts";
import { averageEffects } from "../../rules/chance/effects.ts";
import { attackOdds, MOST_PATHS } from "../../rules/chance/odds.ts";
import type { UseCommand } from "../../rules/core/commands.ts";
import { isDown } from "../../rules/core/fight.ts";
import { isRefusal } from "../../rules/core/plan.ts";
import { planOrder } from "../../rules/core/play.ts";
import { catchProblem } from "../../rules/formula/syntax.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { conditionName } from "../content-names.ts";
import { compareNames, formatChance, formatNumber, t } from "../i18n.ts";
import { describeProblem, describeRefusal } from "../notices.ts";
import { describeOdds } from "../odds.ts";
import { seesOdds } from "../secrets.ts";
import { optionsOf, type Entries } from "./control.ts";
import { placeOf } from "./holder.ts";
import { capitalize } from "./sentence.ts";

/** The uuids of the chosen actors. An owned item's user is its owner. */
export type Pairing = Record<"user" | "target", string>;

function describeUse(item: Item.Implementation, pairing: Pairing): string[] {
  // Nothing stores this fight, so the item can be lent to the user and the target can be hurt or raised.
  const fight = new WorldFight();
  const [user, target] = [fight.fighter(pairing.user), fight.fighter(pairing.target)];
  if (!user || !target) return [];
  if (isDown(target)) Object.assign(target, { hp: target.hp || target.maxHp, defeated: false });
  const data: unknown = item;
  const lent = { ...readItem(data as ItemLike), equipped: true };
  user.items = [...user.items.filter(({ id }) => id !== lent.id), lent];
  const zone = "reach" in lent && lent.reach === "ranged" ? "close" : "near";
  const command: UseCommand = {
    do: "use",
    by: user.id,
    item: lent.id,
    targets: [target.id],
    ruling: { overrule: true, zone },
  };
  const plan = planOrder(fight, command);
  if (isRefusal(plan)) return [describeRefusal(plan)];

  const odds = placeOf(item).attacks && attackOdds(fight, command, MOST_PATHS.shown);
  if (odds && "reason" in odds) return [describeRefusal(odds)];
  const heals = "effect" in lent && !odds && (lent.effect === "heal" || lent.rules?.some((rule) => rule.do === "heal"));
  if (heals) target.hp = 1;
  const effects = catchProblem(() => averageEffects(fight, command, target));
  if ("cause" in effects) return [describeProblem(effects)];
  const amounts = odds ? (["shield"] as const) : (["lost", "healed", "shield"] as const);
  const lines = [
    ...(odds ? [`${capitalize(describeOdds(odds))}.`] : []),
    ...amounts
      .filter((name) => effects[name])
      .map((name) => t(`EMBATE.Editor.Average.${name}`, { amount: formatNumber(effects[name], 1) })),
    ...Object.entries(effects.conditions).map(([key, chance]) =>
      t("EMBATE.Editor.conditionChance", { condition: conditionName(key), chance: formatChance(chance) }),
    ),
  ];
  return lines.length ? lines : [t("EMBATE.Editor.noAverage")];
}

export function outlookView(item: Item.Implementation, chosen: Pairing): Record<string, unknown> | false {
  const owner = item.actor && !item.pack ? item.actor : null;
  if (!placeOf(item).isUsed || (owner && !seesOdds(owner))) return false;
  const actors: Entries = game.actors
    .filter((actor) => actor.visible && seesOdds(actor))
    .toSorted((a, b) => compareNames(a.name, b.name))
    .map(({ uuid, name }) => [uuid, name]);
  const known = (uuid: string): string => (actors.some(([each]) => each === uuid) ? uuid : "");
  const pairing = { user: owner?.uuid ?? known(chosen.user), target: known(chosen.target) };
  const entries: Entries = [["", t("EMBATE.Editor.choose")], ...actors];
  return {
    users: !owner && optionsOf(entries, pairing.user),
    targets: optionsOf(entries, pairing.target),
    lines: pairing.user && pairing.target ? describeUse(item, pairing) : [],
  };
}
