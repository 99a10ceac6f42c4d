// The side on which newcomers join a fight, and their place on its board.
import { areaNames } from "../../data/area-names.ts";
import { isOneOf, SIDES, type Side } from "../../rules/core/vocabulary.ts";
import { OFF_BOARD } from "../../rules/core/zones.ts";
import { extentsOf, fitsOnBoard, placesByArea } from "../board/layout.ts";
import { placeName } from "../board/place-name.ts";
import { t } from "../i18n.ts";
import { describeRefusal } from "../notices.ts";

/** Whatever is absent is each newcomer's own: its token's side, and that side's starting place. */
export interface Arrival {
  side?: Side;
  place?: string;
}

type Option = Record<"value" | "label", string>;

/** A string is the reason why not. */
export function arrivalFrom({ side, place }: { side?: unknown; place?: unknown } = {}): Arrival | string {
  const arrival: Arrival = {};
  if (isOneOf(SIDES, side)) arrival.side = side;
  else if (side !== undefined) return describeRefusal({ reason: "malformed", name: "side" });
  if (typeof place === "string" && fitsOnBoard(place)) arrival.place = place;
  else if (place !== undefined) return describeRefusal({ reason: "malformed", name: "place" });
  return arrival;
}

export function arrivalChoices(combat: Combat.Implementation): Record<"sides" | "places", Option[]> {
  const taken = combat.combatants.map(({ system }) => system.currentPlace);
  const places = [...placesByArea(extentsOf(combat, taken)).flat(), OFF_BOARD];
  return {
    sides: [
      { value: "", label: t("EMBATE.Narrator.ownSide") },
      ...SIDES.map((value) => ({ value, label: t(`EMBATE.Side.${value}`) })),
    ],
    places: [
      { value: "", label: t("EMBATE.Narrator.startingPlace") },
      ...places.map((value) => ({ value, label: placeName(value, areaNames(combat)) })),
    ],
  };
}
