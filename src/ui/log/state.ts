// The end of a log: how everyone stands now, and whose turn it is.
import { areaNames } from "../../data/area-names.ts";
import type { CardData } from "../../data/card-data.ts";
import { isHidden, participantOf, type Participant } from "../../data/participants.ts";
import { isOn } from "../../data/settings.ts";
import { isDown, type Fighter } from "../../rules/core/fight.ts";
import { distinct } from "../../rules/core/plan.ts";
import { OFF_BOARD } from "../../rules/core/zones.ts";
import type { LogEntry, LogSection } from "../../text/fight-log.ts";
import { refereedCard } from "../../world/card-index.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { placeName } from "../board/place-name.ts";
import { visibleSteps } from "../cards/visibility.ts";
import { conditionViews } from "../conditions.ts";
import { resourceName } from "../content-names.ts";
import { t } from "../i18n.ts";
import { isKeptForLater, seesNumbers, seesParticipant } from "../secrets.ts";

function figuresOf({ hp, maxHp, shield, resources = {} }: Fighter): string[] {
  const pools = Object.entries(resources).filter(([, { max }]) => max > 0);
  return [
    `${t("EMBATE.Term.hp")} ${hp}/${maxHp}`,
    ...(shield ? [`${t("EMBATE.Term.shield")} ${shield}`] : []),
    ...pools.map(([key, { value, max }]) => `${resourceName(key)} ${value}/${max}`),
  ];
}

function entryOf(fight: WorldFight, fighter: Fighter, { actor, combatant }: Participant, asPlayers: boolean): LogEntry {
  const showsNumbers = asPlayers ? actor.type === "character" || isOn("showNpcNumbers") : seesNumbers(actor);
  const place = fight.rules.zones && fighter.seat?.place;
  const where = place && placeName(place, areaNames(combatant?.parent));
  const parts = [
    ...(showsNumbers ? figuresOf(fighter) : []),
    ...(isDown(fighter) ? [t("EMBATE.Status.down")] : showsNumbers ? [] : [t("EMBATE.Log.standing")]),
    ...conditionViews(actor).map(({ name, time }) => (time ? `${name} (${time})` : name)),
    ...(where ? [place === OFF_BOARD ? where : t("EMBATE.Log.place", { place: where })] : []),
  ];
  return { title: fighter.name, lines: [parts.join("; ")] };
}

/** Of a fight that has ended: those whom its cards show, and who are still in the world. */
function castOf(cards: CardData[]): string[] {
  const shown = cards.flatMap(({ cast, parent }) => (parent.whisper.length ? [] : cast));
  return [...new Set(shown.filter(({ hidden }) => !hidden).map(({ id }) => id))];
}

export function stateOf(id: string, cards: CardData[], asPlayers: boolean): LogSection {
  const [fight, combat] = [new WorldFight(), game.combats.get(id)];
  const seen = (uuid: string | undefined): Fighter | undefined => {
    const participant = fight.participant(uuid ?? "");
    const isSeen = participant && (asPlayers ? !isHidden(participant) : seesParticipant(participant));
    return isSeen ? fight.fighter(participant.id) : undefined;
  };
  const isKept = (each: Combatant.Implementation): boolean =>
    isKeptForLater(each, asPlayers ? Boolean(each.actor?.hasPlayerOwner) : each.isOwner);
  const ids = combat?.turns.filter((each) => participantOf(each) && !isKept(each)).map(({ uuid }) => uuid);
  const entries = distinct([...new Set((ids ?? castOf(cards)).flatMap((uuid) => seen(uuid) ?? []))]).flatMap(
    (fighter) => {
      const participant = fight.participant(fighter.id);
      return participant ? entryOf(fight, fighter, participant, asPlayers) : [];
    },
  );
  const nameOf = (uuid: string | undefined): string => seen(uuid)?.name ?? t("EMBATE.Card.someone");
  const waiting = fight.waiting.filter(({ card, who }) => {
    const data = refereedCard(card);
    return data?.combat === id && seen(who) && visibleSteps(data, asPlayers).length > 0;
  });
  const notes = waiting.map(({ who, by }) => t("EMBATE.Prompt.defend", { who: nameOf(who), by: nameOf(by) }));
  if (!combat) notes.push(t("EMBATE.Log.ended"));
  else if (combat.started)
    notes.push(t("EMBATE.Log.turn", { round: combat.round, who: nameOf(combat.combatant?.uuid) }));
  return {
    heading: t("EMBATE.Log.state"),
    entries: [...entries, ...notes.map((title) => ({ title, lines: [], isNote: true }))],
  };
}
