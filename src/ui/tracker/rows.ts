// What Embate adds to each of the tracker's rows.
import { withSeatsIndexed } from "../../data/seats.ts";
import { pointsOf } from "../../rules/abilities/kinds/points.ts";
import { budgetOf } from "../../rules/core/budget.ts";
import { isDown, type Fighter } from "../../rules/core/fight.ts";
import { recordOf, SIDES, type Side, type Zone } from "../../rules/core/vocabulary.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { conditionViews, type ConditionView } from "../conditions.ts";
import { plural, t } from "../i18n.ts";
import { describeDistance, describeZone } from "../ranges.ts";
import { seesNumbers } from "../secrets.ts";
import { groupViews, type GroupView } from "./group-rows.ts";
import { SeenFight, type Seen } from "./seen-fight.ts";

/** More would not fit on a row, and are shown as a number. */
const MOST_PIPS = 6;

interface Count {
  left: number;
  label: string;
}

interface BudgetView {
  /** A pip is true while its point is unspent. */
  points: (Count & { pips: boolean[] }) | false;
  counts: (Count & { icon: string })[];
}

interface ZoneView {
  /** Zones are measured from this row. */
  isOrigin: boolean;
  zone: Zone | undefined;
  label: string;
  distance: string | null;
  hint: string;
}

interface RowView {
  id: string | null;
  name: string;
  conditions: ConditionView[];
  side: Side;
  sideLabel: string;
  band: string | null | undefined;
  isAwaited: boolean;
  budget: BudgetView | false;
  range: ZoneView | false;
}

function budgetView(fight: WorldFight, fighter: Fighter, showsNumbers: boolean): BudgetView {
  const { rules } = fight;
  const most = pointsOf(fight, fighter);
  const { points, actions, moves, dodges } = budgetOf(fight, fighter);
  const count = (key: string, left: number): Count => ({ left, label: plural(key, left) });
  const pips = Array.from({ length: most > MOST_PIPS ? 0 : most }, (_, index) => index < points);
  return {
    points: rules.budget === "actionPoints" && { ...count("EMBATE.Count.points", points), pips },
    counts: [
      rules.budget === "actionAndMove" && { icon: "hand-fist", ...count("EMBATE.Count.actions", actions) },
      rules.budget === "actionAndMove" && { icon: "shoe-prints", ...count("EMBATE.Count.moves", moves) },
      rules.attack === "contest" && showsNumbers && { icon: "wind", ...count("EMBATE.Count.dodges", dodges) },
    ].filter((entry) => entry !== false),
  };
}

function zoneView(fight: SeenFight, { fighter }: Seen): ZoneView {
  const from = fight.selected?.fighter;
  const range = from && from !== fighter ? fight.range(from, fighter) : null;
  return {
    isOrigin: from === fighter,
    zone: range?.zone,
    label: range ? describeZone(range) : "",
    distance: range && describeDistance(range),
    hint: t("EMBATE.Tracker.measureFrom", { name: fighter.name }),
  };
}

interface RowsView {
  rows: RowView[];
  groups: GroupView[];
  sides: Record<Side, string>;
}

export function rowViews(combat: Combat.Implementation): RowsView {
  return withSeatsIndexed(() => {
    const fight = new SeenFight(combat);
    const awaited = new Set(fight.waiting.map(({ who }) => fight.participant(who)?.id));
    const rows = fight.seen.map((seen): RowView => {
      const { combatant, participant, fighter } = seen;
      const { currentSide: side, rank } = combatant.system;
      return {
        id: combatant.id,
        name: fighter.name,
        conditions: conditionViews(participant.actor),
        side,
        sideLabel: t("EMBATE.Tracker.sideOf", { name: fighter.name }),
        band: rank?.band && t(`EMBATE.Band.${rank.band}`),
        isAwaited: awaited.has(fighter.id),
        budget: !isDown(fighter) && budgetView(fight, fighter, seesNumbers(participant.actor)),
        range: fight.rules.zones && zoneView(fight, seen),
      };
    });
    return { rows, groups: groupViews(fight), sides: recordOf(SIDES, (side) => t(`EMBATE.Side.${side}`)) };
  });
}
