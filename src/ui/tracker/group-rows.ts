// A group is one of Foundry's own rows under a heading of ours. Its other rows are there, and folded away.
import { groupBy } from "../../data/group-by.ts";
import { groupOf, withoutNumber } from "../../data/groups.ts";
import { isDown } from "../../rules/core/fight.ts";
import { groupPlace } from "../../rules/core/ranks.ts";
import { t } from "../i18n.ts";
import { noteFightChange } from "../live.ts";
import type { Seen, SeenFight } from "./seen-fight.ts";

export interface GroupView {
  /** Combatants' ids, from the top. */
  members: string[];
  folded: string[];
  /** The row that has the heading. */
  head: string | undefined;
  /** Stays the same while the heading goes from row to row. */
  key: string | undefined;
  name: string;
  standing: string;
  acting: string | undefined;
  isUnfolded: boolean;
}

/** Each user folds and unfolds for herself. */
const unfolded = new Set<string>();

function foldKey(combatant: Combatant.Implementation): string {
  return `${combatant.parent?.id} ${groupOf(combatant)}`;
}

export function toggleFold(member: Combatant.Implementation): void {
  if (!unfolded.delete(foldKey(member))) unfolded.add(foldKey(member));
  noteFightChange();
}

/** A copy that has yet to roll, or has changed sides since, is not at its group's place and so not in its row. */
function rowKey({ fighter: { seat } }: Seen): string | undefined {
  return seat?.group && `${seat.group} ${seat.rank && groupPlace(seat.rank)}`;
}

function idsOf(some: Seen[]): string[] {
  return some.map(({ combatant }) => combatant.id ?? "");
}

function groupView(fight: SeenFight, first: Seen, members: Seen[]): GroupView {
  const standing = members.filter(({ fighter }) => !isDown(fighter));
  const acting = members.find(({ fighter: { seat } }) => seat?.round && seat.hasTurn);
  const face = acting ?? standing[0] ?? first;
  const isUnfolded = unfolded.has(foldKey(first.combatant));
  const isAwaited = ({ fighter }: Seen): boolean => fight.waiting.some(({ who }) => who === fighter.id);
  const shown = members.filter((member) => isUnfolded || member === face || isAwaited(member));
  return {
    members: idsOf(members),
    folded: idsOf(members.filter((member) => !shown.includes(member))),
    head: idsOf(shown)[0],
    key: idsOf(members)[0],
    name: withoutNumber(first.fighter.name),
    standing: t("EMBATE.Tracker.standing", { count: standing.length, all: members.length }),
    acting: acting && `${t("EMBATE.Board.turn")}: ${acting.fighter.name}`,
    isUnfolded,
  };
}

/** Only of those whom this user sees, so one copy with hidden fellows is a row like any other. */
export function groupViews(fight: SeenFight): GroupView[] {
  return [...groupBy(fight.seen, rowKey).values()].flatMap((members) =>
    members[0] && members[1] ? groupView(fight, members[0], members) : [],
  );
}

/** `rows` are Foundry's, by combatant id. */
export function arrangeRows(rows: Map<string, Element>, groups: GroupView[]): void {
  const grouped = new Set(groups.flatMap(({ members }) => members));
  const folded = new Set(groups.flatMap((group) => group.folded));
  for (const [id, row] of rows) {
    row.classList.toggle("embate-member", grouped.has(id));
    row.classList.toggle("embate-folded", folded.has(id));
  }
  // Until they have rolled, members are scattered among the others who have not.
  for (const { members } of groups) {
    const own = members.flatMap((id) => rows.get(id) ?? []);
    for (const [index, row] of own.entries())
      if (row.previousElementSibling !== own[index - 1]) own[index - 1]?.after(row);
  }
}
