// What a plain click would send. Buttons preview it, and dialogs start from it.
import type { WorldFight } from "../../world/world-fight.ts";
import type { Command, UseCommand } from "../../rules/core/commands.ts";
import { areEnemies, isPower, itemOf, weaponsOf, type Fighter, type FighterItem } from "../../rules/core/fight.ts";
import { preview } from "../act.ts";
import { t } from "../i18n.ts";
import { markedTargets } from "../targets.ts";
import { isBoosting } from "./boost.ts";

export const CLICK_ACTIONS = [
  "use",
  "cast",
  "test",
  "feint",
  "react",
  "move",
  "reload",
  "equip",
  "changeWeapon",
  "stand",
  "hide",
  "task",
  "other",
] as const;

export interface Click {
  by: string;
  /** Absent: the test, or else whatever the item is for, or else an unarmed attack. */
  action?: (typeof CLICK_ACTIONS)[number];
  item?: string;
  test?: string;
  difficulty?: number;
  /** The feint, or the way to Defend. */
  with?: string;
  /** Absent: as the sheet's toggle stands. */
  boost?: boolean;
  /** As with Shift held: opens the dialog. */
  ask?: boolean;
}

export type ActorCommand = Extract<Command, { by: string }>;

/** Healing, and any timed effect with nothing harmful in it. */
export function isHelpful(item: FighterItem | undefined): boolean {
  if (!isPower(item) || item.effect === "attack") return false;
  const harms = item.grant?.status === "prone" || Object.values(item.grant?.bonuses ?? {}).some((value) => value < 0);
  return item.effect === "heal" || !harms;
}

/** A utility that leaves nothing on anyone, or that helps one person within arm's reach. */
export function isForSelf(item: FighterItem | undefined): boolean {
  if (!isPower(item) || item.effect !== "utility") return false;
  return !item.grant || (isHelpful(item) && item.reach === "melee" && item.targets === 1);
}

/** An enemy who is still marked from the last attack is not healed by accident, and nobody strikes herself. */
function aimedAt(fight: WorldFight, fighter: Fighter, item?: FighterItem): string[] {
  if (isPower(item) && item.effect === "utility" && !item.grant) return [];
  return markedTargets().filter((uuid) => {
    const target = fight.fighter(uuid);
    return target && (isHelpful(item) ? !areEnemies(fighter, target) : target !== fighter);
  });
}

export function useCommand(fight: WorldFight, fighter: Fighter, { by, item: id, boost }: Click): UseCommand {
  const item = itemOf(fighter, id);
  const boosted = boost ?? (!isPower(item) && isBoosting(by));
  return { do: "use", by, item: id, targets: aimedAt(fight, fighter, item), boost: boosted || undefined };
}

function actionOf(fighter: Fighter, { action, item: id, test }: Click): NonNullable<Click["action"]> {
  const item = itemOf(fighter, id);
  if (action) return action;
  if (item?.type === "proficiency") return item.feint ? "feint" : "test";
  return test ? "test" : "use";
}

/** The command, or a sentence on what the actor lacks for it. */
export function intentOf(fight: WorldFight, fighter: Fighter, click: Click): ActorCommand | string {
  const { by, item } = click;
  const action = actionOf(fighter, click);
  switch (action) {
    case "use":
      return useCommand(fight, fighter, click);
    case "cast": {
      const spells = fighter.items.filter(({ type }) => type === "spell");
      const casts = spells.map(({ id }) => useCommand(fight, fighter, { by, item: id }));
      return casts.find((cast) => !preview(cast, fight).refusal) ?? casts[0] ?? t("EMBATE.Action.noSpell");
    }
    case "test":
      return { do: "test", by, test: click.test ?? item ?? "", difficulty: click.difficulty };
    case "feint":
      return { do: "feint", by, with: click.with ?? item ?? "", targets: aimedAt(fight, fighter) };
    case "react": {
      const way = click.with === "evasion" || click.with === "nothing" ? click.with : "parry";
      const isAwaited = fight.waiting.some(({ who }) => who === fighter.id);
      return isAwaited ? { do: "react", by, with: way, boost: click.boost } : t("EMBATE.Action.noAttack");
    }
    case "reload": {
      const empty = weaponsOf(fighter).filter(({ loaded }) => !loaded);
      const id = item ?? (empty.find(({ equipped }) => equipped) ?? empty[0])?.id;
      return id ? { do: "reload", by, item: id } : t("EMBATE.Action.noEmptyWeapon");
    }
    case "equip":
      return { do: "equip", by, item: item ?? "", equipped: !itemOf(fighter, item)?.equipped };
    case "changeWeapon": {
      const spare = weaponsOf(fighter).find(({ equipped }) => !equipped);
      const instead = weaponsOf(fighter).find(({ equipped }) => equipped)?.id;
      return spare ? { do: "equip", by, item: spare.id, instead } : t("EMBATE.Action.noSpareWeapon");
    }
    case "task":
    case "other":
      return { do: "spend", by, action };
    default:
      return { do: action, by };
  }
}
