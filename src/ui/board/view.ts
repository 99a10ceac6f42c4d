import { areaNames, LONGEST_AREA_NAME } from "../../data/area-names.ts";
import { isHidden } from "../../data/participants.ts";
import { usesBoard, withSeatsIndexed } from "../../data/seats.ts";
import { isDown, type Fighter } from "../../rules/core/fight.ts";
import type { Side } from "../../rules/core/vocabulary.ts";
import { areaOf, boardZone, OFF_BOARD } from "../../rules/core/zones.ts";
import { isRepositioning, movesFreely } from "../../world/free-moves.ts";
import { conditionViews, type ConditionView } from "../conditions.ts";
import { t } from "../i18n.ts";
import { describeRefusal } from "../notices.ts";
import { seesNumbers } from "../secrets.ts";
import { isMarkedOnBoard } from "../targets.ts";
import { SeenFight, type Seen } from "../tracker/seen-fight.ts";
import { extentsOf, placesByArea } from "./layout.ts";
import { moveRefusal, startOf } from "./moves.ts";
import { placeName } from "./place-name.ts";

interface PieceView {
  id: string | null;
  name: string;
  img: string | null;
  side: Side;
  sideName: string;
  isDown: boolean;
  isSecret: boolean;
  hasTurn: boolean;
  isSelected: boolean;
  isMovable: boolean;
  isMarked: boolean;
  markLabel: string;
  conditions: ConditionView[];
  hp: { text: string; label: string; isLow: boolean } | false;
  /** An NPC that is Down. A fallen character stays on show, for her friends to help. */
  isFolded: boolean;
}

/** A spot is given a width by how many pieces it shows. */
const CROWDS = ["none", "few", "some", "many"] as const;
const PIECES_PER_CROWD = 4;

interface PlaceView {
  place: string;
  label: string;
  pieces: PieceView[];
  fallen: PieceView[];
  crowd: string;
  /** Seen from the selected piece. */
  zone?: string | false;
  /** The button that moves the selected piece here. */
  move?: { label: string; refusal: string | null };
  isOpen?: boolean;
}

/** `smaller` and `larger` are the sizes that its two buttons set, or false at a limit. */
type SizeView = Record<"dimension" | "label" | "addLabel" | "removeLabel", string> &
  Record<"size" | "smaller" | "larger", number | false>;

export type BoardView =
  | { isGM: boolean; isOnMap: true }
  | {
      isGM: boolean;
      isRepositioning: boolean;
      hasTokens: boolean;
      caption: string | undefined;
      sizes: SizeView[];
      longestName: number;
      /** The last, with no title, is the tray. */
      areas: { title?: string; number?: number; name?: string; places: PlaceView[] }[];
    };

function hpView({ hp, maxHp, shield }: Fighter): PieceView["hp"] {
  const label = `${t("EMBATE.Term.hp")} ${hp}/${maxHp}`;
  return {
    text: shield ? `${hp}/${maxHp} +${shield}` : `${hp}/${maxHp}`,
    label: shield ? `${label}, ${t("EMBATE.Term.shield")} ${shield}` : label,
    isLow: hp * 2 <= maxHp,
  };
}

function pieceView(fight: SeenFight, seen: Seen): PieceView {
  const { combatant, participant, fighter } = seen;
  return {
    id: combatant.id,
    name: fighter.name,
    img: combatant.img,
    side: fighter.side,
    sideName: t(`EMBATE.Side.${fighter.side}`),
    isDown: isDown(fighter),
    isSecret: isHidden(participant),
    hasTurn: Boolean(fighter.seat?.round && fighter.seat.hasTurn),
    isSelected: seen === fight.selected,
    isMovable: combatant.isOwner,
    isMarked: isMarkedOnBoard(combatant),
    markLabel: t("EMBATE.Board.mark", { name: fighter.name }),
    conditions: conditionViews(participant.actor),
    hp: seesNumbers(participant.actor) && hpView(fighter),
    isFolded: isDown(fighter) && participant.actor.type === "npc",
  };
}

function placeView(fight: SeenFight, place: string, label: string, all: PieceView[] = []): PlaceView {
  const pieces = all.filter(({ isFolded }) => !isFolded);
  const fallen = all.filter(({ isFolded }) => isFolded);
  const crowd = CROWDS[Math.ceil((pieces.length + Math.sign(fallen.length)) / PIECES_PER_CROWD)] ?? "many";
  const spot = { place, label, pieces, fallen, crowd };
  if (!fight.selected) return spot;
  const { combatant, fighter } = fight.selected;
  const from = startOf(combatant, fight);
  const zone = fight.rules.zones && t(`EMBATE.Zone.${boardZone(from, place)}`);
  if (!combatant.isOwner || place === from) return { ...spot, zone };
  const refusal = moveRefusal(fight, combatant, place);
  const move = {
    label: t("EMBATE.Board.moveTo", { name: fighter.name, place: label }),
    refusal: refusal && describeRefusal(refusal),
  };
  return { ...spot, zone, move, isOpen: !refusal };
}

function captionFor({ combatant, fighter: { name } }: Seen): string {
  if (!combatant.isOwner) return t("EMBATE.Board.watching", { name });
  return t(movesFreely(combatant, game.user) ? "EMBATE.Board.placing" : "EMBATE.Board.moving", { name });
}

export function boardView(combat: Combat.Implementation): BoardView {
  const { isGM } = game.user;
  if (!usesBoard(combat)) return { isGM, isOnMap: true };
  return withSeatsIndexed(() => {
    const fight = new SeenFight(combat);
    const pieces = new Map<string, PieceView[]>();
    for (const seen of fight.seen) {
      const place = seen.combatant.system.currentPlace;
      pieces.set(place, [...(pieces.get(place) ?? []), pieceView(fight, seen)]);
    }
    const extents = extentsOf(combat, [...pieces.keys()]);
    const names = areaNames(combat);
    const view = (place: string): PlaceView => placeView(fight, place, placeName(place, names), pieces.get(place));
    return {
      isGM,
      isRepositioning: isRepositioning(game.user),
      hasTokens: combat.combatants.some(({ tokenId }) => Boolean(tokenId)),
      caption: fight.selected && captionFor(fight.selected),
      longestName: LONGEST_AREA_NAME,
      sizes: Object.entries(extents).map(([dimension, { size, least, most }]) => ({
        dimension,
        label: t(`EMBATE.Board.Size.${dimension}`),
        addLabel: t(`EMBATE.Board.Add.${dimension}`),
        removeLabel: t(`EMBATE.Board.Remove.${dimension}`),
        size,
        smaller: size > least && size - 1,
        larger: size < most && size + 1,
      })),
      areas: [
        ...placesByArea(extents, [...pieces.keys()]).map((places) => {
          const number = Number(areaOf(places[0] ?? ""));
          return { title: t("EMBATE.Board.area", { number }), number, name: names[number], places: places.map(view) };
        }),
        { places: [view(OFF_BOARD)] },
      ],
    };
  });
}
