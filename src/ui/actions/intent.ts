// What a plain click would send. Buttons preview it, and dialogs start from it.
import { BUTTON_ACTIONS, type Command, type UseCommand } from "../../rules/core/commands.ts";
import { isSame, itemOf, weaponsOf, type Fighter } from "../../rules/core/fight.ts";
import { isOneOf } from "../../rules/core/vocabulary.ts";
import type { WorldFight } from "../../world/world-fight.ts";
import { preview } from "../act.ts";
import { fightMet } from "../declared/outlook.ts";
import { t } from "../i18n.ts";
import { aimedAt } from "./aim.ts";
import { isBoosting, takesBoost } from "./boost.ts";

const OWN_ACTIONS = [
  "use",
  "cast",
  "test",
  "feint",
  "react",
  "move",
  "flee",
  "reload",
  "equip",
  "changeWeapon",
  "task",
  "other",
] as const;

export const CLICK_ACTIONS = [...OWN_ACTIONS, ...BUTTON_ACTIONS];

type ClickAction = (typeof CLICK_ACTIONS)[number];

export interface Click {
  by: string;
  /** Absent: the test, or else whatever the item is for, or else an unarmed attack. */
  action?: ClickAction;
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

/** The fight that a click would meet, which differs from this one while buttons declare. */
export function fightOfClick(fight: WorldFight, { by, action }: Click): WorldFight {
  return fightMet(fight, action === "react" ? { do: "react", by, with: "nothing" } : { do: "use", by });
}

export type ActorCommand = Extract<Command, { by: string }>;

export function useCommand(fight: WorldFight, fighter: Fighter, { by, item: id, boost }: Click): UseCommand {
  const command: UseCommand = { do: "use", by, item: id, targets: aimedAt(fight, fighter, itemOf(fighter, id)) };
  const boosted = boost ?? (isBoosting(by) && takesBoost(fight, command));
  return { ...command, boost: boosted || undefined };
}

function actionOf(fighter: Fighter, { action, item: id, test }: Click): ClickAction {
  const item = itemOf(fighter, id);
  if (action) return action;
  if (item?.type === "proficiency") return item.feint ? "feint" : "test";
  return test ? "test" : "use";
}

/** The command, or a sentence on what the actor lacks for it. */
type Intent = (fight: WorldFight, fighter: Fighter, click: Click) => ActorCommand | string;

const INTENTS: Record<(typeof OWN_ACTIONS)[number], Intent> = {
  use: useCommand,
  cast(fight, fighter, { by }) {
    const spells = fighter.items.filter(({ type }) => type === "spell");
    const casts = spells.map(({ id }) => useCommand(fight, fighter, { by, item: id }));
    return casts.find((cast) => !preview(cast, fight).refusal) ?? casts[0] ?? t("EMBATE.Action.noSpell");
  },
  test: (_fight, _fighter, { by, test, item, difficulty }) => ({
    do: "test",
    by,
    test: test ?? item ?? "",
    difficulty,
  }),
  feint: (fight, fighter, click) => ({
    do: "feint",
    by: click.by,
    with: click.with ?? click.item ?? "",
    targets: aimedAt(fight, fighter),
  }),
  react(fight, fighter, click) {
    if (!fight.waiting.some(({ who }) => isSame(fighter, fight.fighter(who)))) return t("EMBATE.Action.noAttack");
    const way = click.with === "evasion" || click.with === "nothing" ? click.with : "parry";
    return { do: "react", by: click.by, with: way, boost: click.boost };
  },
  move: (_fight, _fighter, { by }) => ({ do: "move", by }),
  flee: (_fight, _fighter, { by }) => ({ do: "flee", by }),
  reload(_fight, fighter, { by, item }) {
    const empty = weaponsOf(fighter).filter(({ loaded }) => !loaded);
    const id = item ?? (empty.find(({ equipped }) => equipped) ?? empty[0])?.id;
    return id ? { do: "reload", by, item: id } : t("EMBATE.Action.noEmptyWeapon");
  },
  equip: (_fight, fighter, { by, item = "" }) => ({
    do: "equip",
    by,
    item,
    equipped: !itemOf(fighter, item)?.equipped,
  }),
  changeWeapon(_fight, fighter, { by }) {
    const spare = weaponsOf(fighter).find(({ equipped }) => !equipped);
    const instead = weaponsOf(fighter).find(({ equipped }) => equipped)?.id;
    return spare ? { do: "equip", by, item: spare.id, instead } : t("EMBATE.Action.noSpareWeapon");
  },
  task: (_fight, _fighter, { by }) => ({ do: "spend", by, action: "task" }),
  other: (_fight, _fighter, { by }) => ({ do: "spend", by, action: "other" }),
};

export const intentOf: Intent = (fight, fighter, click) => {
  const action = actionOf(fighter, click);
  // An action with a button of its own needs nothing but the fighter.
  return isOneOf(OWN_ACTIONS, action)
    ? INTENTS[action](fight, fighter, click)
    : ({ do: action, by: click.by } as ActorCommand);
};
