// All that an actor's sheet shows, as plain data.
import { publicName } from "../../data/participants.ts";
import { attributesOf } from "../../rules/abilities/kinds/attribute.ts";
import { pointsOf } from "../../rules/abilities/kinds/points.ts";
import { budgetOf } from "../../rules/core/budget.ts";
import { countedSeat, isDown } from "../../rules/core/fight.ts";
import { ATTRIBUTES, STATUSES } from "../../rules/core/vocabulary.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { growthRow } from "../advancement/points.ts";
import { ranOutLines } from "../cards/ran-out.ts";
import { conditionViews } from "../conditions.ts";
import { plural, t } from "../i18n.ts";
import { actingTokensOf, describeToken } from "./acting-token.ts";
import { bonusList } from "./bonus-list.ts";
import { button, type SheetState } from "./buttons.ts";
import { effectRows } from "./effect-list.ts";
import { fightTab } from "./fight-tab.ts";
import { itemGroups } from "./item-list.ts";
import type { View } from "./live-sheet.ts";
import { resourceRows } from "./resource-list.ts";

export function nameInPublic(actor: Actor.Implementation): string {
  return actor.type === "npc" ? publicName({ actor, token: actor.token, combatant: null }) : actor.name;
}

/** The stored number for the input, and the total when effects have changed it. */
interface Figure {
  stored: number;
  total: string;
}

interface BudgetView {
  counts: string[];
  /** A pip is true until its point is spent. */
  ap: false | { pips: boolean[]; left: number; label: string; max: Figure };
  hasTurn: boolean | undefined;
}

function figure(stored: number, total: number): Figure {
  return { stored, total: total === stored ? "" : String(total) };
}

function budgetView({ fight, fighter }: SheetState, storedAp: number): BudgetView {
  const { rules } = fight;
  const { points, actions, moves, dodges } = budgetOf(fight, fighter);
  const counts =
    rules.budget === "actionPoints"
      ? []
      : [plural("EMBATE.Count.actions", actions), plural("EMBATE.Count.moves", moves)];
  if (rules.attack === "contest") counts.push(plural("EMBATE.Count.dodges", dodges));
  const most = pointsOf(fight, fighter);
  const pips = Array.from({ length: most }, (_, index) => index < points);
  const ap = { pips, left: points, label: plural("EMBATE.Count.points", points), max: figure(storedAp, most) };
  return { counts, ap: rules.budget === "actionPoints" && ap, hasTurn: countedSeat(fighter)?.hasTurn };
}

/** The sheet as its buttons see it, and a line that says so when they do not act for the actor itself. */
function actingState(own: SheetState, actor: Actor.Implementation): { sheet: SheetState; actingAs?: string } {
  const [token, another] = own.canAct ? actingTokensOf(actor) : [];
  if (another) return { sheet: { ...own, isUndecided: true }, actingAs: t("EMBATE.Sheet.actsAsSeveral") };
  const fighter = token && own.fight.fighter(token.id);
  if (!fighter) return { sheet: own };
  return {
    sheet: { ...own, fighter, by: token.id },
    actingAs: t("EMBATE.Sheet.actsAs", { token: describeToken(token) }),
  };
}

export function actorView(
  actor: Actor.Implementation,
  editable: boolean,
  search: string,
): View & Record<string, unknown> {
  if (actor.limited) return { limited: true, name: nameInPublic(actor), img: actor.img };
  const fight = new WorldFight();
  const by = actor.uuid;
  const inWorld = actor.pack ? undefined : fight.fighter(by);
  const fighter = inWorld ?? fight.read({ id: by, actor, token: null, combatant: null });
  const own = { fight, fighter, by, canAct: editable && Boolean(inWorld), canEdit: editable };
  const { sheet, actingAs } = actingState(own, actor);
  const stored = actor.system._source;
  const classes = actor.items.filter(({ type }) => type === "class").map(({ name }) => name);
  const share = Math.round((100 * fighter.hp) / fighter.maxHp);
  return {
    name: actor._source.name,
    img: actor._source.img,
    kind: [t(`TYPES.Actor.${actor.type}`), ...classes].join(" · "),
    canAct: sheet.canAct,
    actingAs,
    hp: {
      value: Math.min(stored.hp.value, fighter.maxHp),
      max: figure(stored.hp.max, fighter.maxHp),
      share,
      low: share <= 25,
    },
    budget: budgetView(sheet, stored.ap.max),
    growth: growthRow(fight.rules, actor),
    down: isDown(sheet.fighter),
    statuses: STATUSES.map((id) => ({ id, label: t(`EMBATE.Status.${id}`), on: fighter.statuses[id] })),
    conditions: conditionViews(actor),
    maySetConditions: game.user.isGM && own.canAct,
    resources: resourceRows(actor),
    attributes: ATTRIBUTES.map((test) => ({
      roll: button(sheet, t(`EMBATE.Attribute.${test}`), { action: "test", test }),
      ...figure(stored.attributes[test], attributesOf(fight, fighter)[test]),
    })),
    fight: fightTab(sheet, actor),
    search,
    groups: itemGroups(sheet, actor, search),
    purse: stored.purse,
    bonuses: bonusList(fight.rules, "system.bonuses", stored.bonuses),
    effects: effectRows(fight.rules, actor),
    ranOut: ranOutLines(actor),
    text: stored.notes,
  };
}
