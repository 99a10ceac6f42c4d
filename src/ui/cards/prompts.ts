// The buttons of a card that waits. Each holds the command that it sends.
import type { CardData } from "../../data/card-data.ts";
import { groupBy } from "../../data/group-by.ts";
import { defendDie } from "../../rules/attack/defend.ts";
import type { Strike } from "../../rules/attack/strike.ts";
import { defendChance } from "../../rules/chance/odds.ts";
import type { CommandOf, ReactCommand } from "../../rules/core/commands.ts";
import { countedSeat, type Fighter } from "../../rules/core/fight.ts";
import { pairKey, unansweredIn, waitingIn } from "../../rules/core/history.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { preview } from "../act.ts";
import { attacksToAnswer } from "../defend/waiting.ts";
import { formatChance, t } from "../i18n.ts";
import { describeRefusal } from "../notices.ts";
import { numbered } from "./numbered.ts";
import { testName } from "./title.ts";
import { isRolling, visibilityOf } from "./visibility.ts";

export interface Choice {
  /** Absent on the button that opens the choice among several attacks on `defender`. */
  command?: ReactCommand | CommandOf<"answer">;
  defender?: string;
  /** Names the button for styles and for keeping the focus. */
  key: string;
  label: string;
  detail?: string;
  /** Why it cannot be used. */
  refusal?: string;
}

export interface Prompt {
  /** Tells apart the prompts of one card. */
  key: string;
  text: string;
  choices: Choice[];
}

function defendChoice(
  fight: WorldFight,
  strike: Strike,
  target: Fighter,
  command: ReactCommand,
  way: "parry" | "evasion",
  boost: boolean,
): Choice {
  const full: ReactCommand = { ...command, with: way, boost };
  const { refusal, price } = preview(full, fight);
  const faces = defendDie(target, way, boost);
  const cost = countedSeat(target) && price && t("EMBATE.Term.apCost", { count: price.points });
  const name = t(`EMBATE.Proficiency.${way}`);
  return {
    command: full,
    key: boost ? `${way}-boosted` : way,
    label: boost ? t("EMBATE.Prompt.boosted", { name }) : name,
    detail: [`d${faces}`, cost, formatChance(defendChance(fight, strike, target, way, boost))]
      .filter(Boolean)
      .join(" · "),
    refusal: refusal ? describeRefusal(refusal) : undefined,
  };
}

export function defendChoices(fight: WorldFight, card: string, strike: Strike): Choice[] {
  const { by, who, line = 0 } = strike;
  const target = fight.fighter(who);
  if (!target || !fight.participant(who)?.actor.isOwner) return [];
  const command: ReactCommand = { do: "react", by: who, card, attacker: by, line, with: "nothing" };
  return [
    ...[false, true].flatMap((boost) =>
      (["parry", "evasion"] as const).map((way) => defendChoice(fight, strike, target, command, way, boost)),
    ),
    { command, key: "nothing", label: t("EMBATE.Prompt.nothing") },
  ];
}

function choicePrompt(defender: string, who: string, count: number): Prompt {
  const choice: Choice = { defender, key: "choose", label: t("EMBATE.Prompt.choose") };
  return { key: defender, text: t("EMBATE.Prompt.several", { who, count }), choices: [choice] };
}

/** On a private card only those who must answer get a prompt. */
export function promptsOf(card: CardData, isReadable: boolean): Prompt[] {
  const { events, parent } = card;
  const [strikes, unanswered] = [waitingIn(events), unansweredIn(events)];
  if (!card.isRefereed || isRolling(card) || !(strikes.length || unanswered.length)) return [];
  const id = parent.id ?? "";
  const fight = new WorldFight();
  const { name, knows } = visibilityOf(card);
  const [request] = events;
  // Those already answered count too, so that a prompt keeps its number.
  const asked = events.flatMap((event) => (event.type === "waiting" ? event.strike : []));
  const texts = asked.map(({ who, by }) => t("EMBATE.Prompt.defend", { who: name(who), by: name(by) }));
  const defends = [...groupBy(strikes, ({ who }) => (knows(who) ? who : null))].flatMap(([who, own]): Prompt[] => {
    const count = attacksToAnswer(who, fight).length;
    if (count > 1) return [choicePrompt(who, name(who), count)];
    return own.map((strike) => ({
      key: pairKey(strike),
      text: numbered(texts, asked.indexOf(strike)),
      choices: defendChoices(fight, id, strike),
    }));
  });
  const answers = unanswered.filter(knows).map((who): Prompt => {
    const label = t("EMBATE.Prompt.roll", { test: request?.type === "deed" ? testName(request) : "" });
    const choice: Choice = { command: { do: "answer", by: who, card: id }, key: "answer", label };
    return {
      key: who,
      text: t("EMBATE.Prompt.asked", { who: name(who) }),
      choices: fight.participant(who)?.actor.isOwner ? [choice] : [],
    };
  });
  return [...defends, ...answers].filter(({ choices }) => isReadable || choices.length);
}
