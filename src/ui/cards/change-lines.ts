// How a card words each kind of change. A kind that is missing here does not compile.
import type { Change, ChangeOf } from "../../rules/core/events.ts";
import { conditionName, effectName, resourceName } from "../content-names.ts";
import { formatNumber, plural, signed, t } from "../i18n.ts";

/** Null where the card says it elsewhere, or where this user may not know. */
type Wording<Kind> = (change: Kind, seesNumbers: boolean) => string | null;

const UNSAID = (): null => null;

function amount(name: string, by: number, seesNumbers: boolean): string | null {
  return seesNumbers ? `${name} ${signed(by)}` : null;
}

const WORDINGS: { [Type in Change["type"]]: Wording<ChangeOf<Type>> } = {
  hp: ({ by }, sees) => amount(t("EMBATE.Term.hp"), by, sees),
  shield: ({ by }, sees) => amount(t("EMBATE.Term.shield"), by, sees),
  resource: ({ key, by }, sees) => amount(resourceName(key), by, sees),
  uses: ({ name, by }, sees) => amount(name, by, sees),
  xp: ({ by }, sees) => amount(t("EMBATE.Growth.xp"), by, sees),
  level: ({ advance: { level }, on }, sees) =>
    sees ? t("EMBATE.Growth.levelIs", { level: on ? level : level - 1 }) : null,
  granted: ({ name, on }, sees) => (sees ? `${on ? "+" : "−"} ${name}` : null),
  defeated: ({ on }) => (on ? t("EMBATE.Status.down") : t("EMBATE.Detail.ends", { name: t("EMBATE.Status.down") })),
  status: ({ status, on }) => (on ? conditionName(status) : t("EMBATE.Detail.ends", { name: conditionName(status) })),
  effect({ effect, on }, sees) {
    if (on) return `${effectName(effect)}, ${plural("EMBATE.Count.rounds", effect.rounds)}`;
    return sees ? t("EMBATE.Detail.ends", { name: effectName(effect) }) : null;
  },
  item: ({ field, on, name }, sees) => (sees && field === "loaded" && on ? t("EMBATE.Detail.loaded", { name }) : null),
  transfer: ({ name, amount: count }) => (count > 1 ? `${name} ×${formatNumber(count)}` : name),
  payment: ({ amount: count }) => t("EMBATE.Give.money", { amount: formatNumber(count) }),
  // The cost and the places are among the card's facts, and ranks are its headlines.
  spent: UNSAID,
  place: UNSAID,
  rank: UNSAID,
  position: UNSAID,
  timer: UNSAID,
  clock: UNSAID,
  phase: UNSAID,
};

export function describeChange(change: Change, seesNumbers: boolean): string | null {
  const wording = WORDINGS[change.type] as Wording<Change>;
  return wording(change, seesNumbers);
}

/** Names a change that was never saved, even of a kind that a card tells in another way. */
export function nameChange(change: Change): string {
  if (change.type === "spent") return t("EMBATE.Line.unsavedCost");
  if (change.type === "place" || change.type === "position") return t("EMBATE.Line.unsavedPlace");
  return describeChange(change, true) ?? ("name" in change ? change.name : t("EMBATE.Line.unsavedOther"));
}
