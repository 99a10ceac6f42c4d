// The attacks that wait on one fighter. Of each it tells only what its card tells this user.
import type { CardData } from "../../data/card-data.ts";
import { budgetOf } from "../../rules/core/budget.ts";
import type { GameEvent } from "../../rules/core/events.ts";
import { countedSeat, type WaitingAttack } from "../../rules/core/fight.ts";
import { pairKey } from "../../rules/core/history.ts";
import { refereedCard } from "../../world/card-index.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { cardViewOf } from "../cards/card-view.ts";
import { numbered } from "../cards/numbered.ts";
import { defendChoices, type Choice } from "../cards/prompts.ts";
import { isKnownHeading, subjectOf } from "../cards/title.ts";
import { visibilityOf, type Visibility } from "../cards/visibility.ts";
import { workingsOf } from "../cards/workings.ts";
import { fightMet } from "../declared/outlook.ts";
import { plural, t } from "../i18n.ts";
import { attacksToAnswer } from "./waiting.ts";

interface AttackView {
  /** Names no fighter, since the attacker may be hidden. */
  key: string;
  title: string;
  harm: string;
  choices: Choice[];
}

export interface DefendView {
  state: string;
  /** Outside a running fight nothing is counted, and she may Defend every one. */
  isOnlyOne: boolean;
  attacks: AttackView[];
}

function indexOfWaiting(events: GameEvent[], attack: WaitingAttack): number {
  return events.findIndex((event) => event.type === "waiting" && pairKey(event.strike) === pairKey(attack));
}

/** The attack's heading and what followed it until it began to wait. Nothing, if this user may not read that. */
function eventsLeadingTo(card: CardData, attack: WaitingAttack): GameEvent[] {
  const readable = cardViewOf(card)?.events ?? [];
  const before = readable.slice(0, Math.max(0, indexOfWaiting(readable, attack)));
  const start = before.findLastIndex((event) => event.type === "deed" && event.who === attack.by);
  return start < 0 ? [] : before.slice(start);
}

function describeHarm(events: GameEvent[], { by, total }: WaitingAttack, visibility: Visibility): string {
  if (events.length && visibility.numbers(by)) return t("EMBATE.Defend.total", { total });
  const own = events.filter((event, index) => !index || (event.type === "roll" && event.roll.purpose === "attack"));
  const dice = workingsOf(own, visibility)[0]?.roll?.dice.filter(({ dropped }) => !dropped) ?? [];
  const faces = dice.map(({ faces, value }) => `d${faces}: ${value}`).join(", ");
  return faces ? t("EMBATE.Defend.dice", { dice: faces }) : t("EMBATE.Defend.unknown");
}

function attackView(fight: WorldFight, card: CardData, attack: WaitingAttack): AttackView {
  const visibility = visibilityOf(card);
  const events = eventsLeadingTo(card, attack);
  const [heading] = events;
  const weapon = heading?.type === "deed" && isKnownHeading(heading, visibility) && subjectOf(heading);
  const asked = card.events.filter((event) => event.type === "waiting" && event.strike.who === attack.who);
  return {
    key: `${attack.card}-${indexOfWaiting(asked, attack)}`,
    title: [visibility.name(attack.by), weapon].filter(Boolean).join(" · "),
    harm: describeHarm(events, attack, visibility),
    choices: defendChoices(fight, attack.card, attack),
  };
}

function stateOf(fight: WorldFight, by: string): string {
  const fighter = fight.fighter(by);
  if (!fighter) return "";
  const { hp, maxHp, shield } = fighter;
  const parts = [
    `${t("EMBATE.Term.hp")} ${hp}/${maxHp}`,
    shield && `${t("EMBATE.Term.shield")} ${shield}`,
    countedSeat(fighter) && plural("EMBATE.Count.points", budgetOf(fight, fighter).points),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function defendView(by: string): DefendView {
  const fight = new WorldFight();
  const attacks = attacksToAnswer(by, fight).flatMap((attack) => {
    const card = refereedCard(attack.card);
    return card ? attackView(fight, card, attack) : [];
  });
  const titles = attacks.map(({ title }) => title);
  return {
    state: stateOf(fightMet(fight, { do: "react", by, with: "nothing" }), by),
    isOnlyOne: Boolean(fight.fighter(by)?.seat?.round),
    attacks: attacks.map((attack, index) => ({ ...attack, title: numbered(titles, index) })),
  };
}
