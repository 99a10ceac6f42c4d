// The names that a narrator gives to a board's areas, wherever a place is told.
import { areaOf, OFF_BOARD } from "../../rules/core/zones.ts";
import { t } from "../i18n.ts";

/** "2b", or "Bridge (2b)" in an area that has a name. */
export function placeName(place: string, areas: Record<string, string> = {}): string {
  if (place === OFF_BOARD) return t("EMBATE.Board.tray");
  const name = areas[areaOf(place)];
  return name ? `${name} (${place})` : place;
}
