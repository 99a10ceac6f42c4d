// What an encounter's sheet shows of its rows, and what can be added to them.
import { LONGEST_AREA_NAME } from "../../data/area-names.ts";
import { placeOf, type EncounterRow } from "../../data/encounter-data.ts";
import { SIDES } from "../../rules/core/vocabulary.ts";
import { areaOf, boardZone, OFF_BOARD } from "../../rules/core/zones.ts";
import { compareNames, t } from "../i18n.ts";
import { isCopied, originalOf } from "../narrator/copies.ts";
import { mostOf, npcAt } from "./cast.ts";

interface Option {
  value: string;
  label: string;
  selected?: boolean;
}

export interface RowView extends EncounterRow {
  img: string | null | undefined;
  isMissing: boolean;
  isIndividual: boolean;
  sides: Option[];
  places: Option[];
  labels: Record<"count" | "side" | "place" | "hidden" | "remove", string>;
}

const PLACES = [1, 2, 3].flatMap((area) => ["a", "b", "c"].map((spot) => area + spot));

/** With `partyPlace`, each says how far from the party it is. */
export function placeOptions(chosen: string, partyPlace?: string): Option[] {
  return [...new Set([...PLACES, OFF_BOARD, chosen])].sort(compareNames).map((value) => {
    const zone = partyPlace ? ` · ${t(`EMBATE.Zone.${boardZone(partyPlace, value)}`)}` : "";
    return { value, label: value === OFF_BOARD ? t("EMBATE.Board.tray") : value + zone, selected: value === chosen };
  });
}

/** A field for each area that can be chosen, and for any other that has a name. */
export function areaFields(names: Record<string, string>): Record<string, unknown>[] {
  const numbers = new Set([...PLACES.map(areaOf), ...Object.keys(names).filter(Number)]);
  return [...numbers].map((number) => ({
    number,
    name: names[number] ?? "",
    label: t("EMBATE.Board.area", { number }),
    longest: LONGEST_AREA_NAME,
  }));
}

export async function rowView(row: EncounterRow, partyPlace: string): Promise<RowView> {
  const actor = await npcAt(row.uuid);
  const name = actor?.name ?? (row.name || row.uuid);
  return {
    ...row,
    name,
    // Its token may have been linked since the number was set.
    count: actor ? Math.min(row.count, mostOf(actor)) : row.count,
    img: actor?.img,
    isMissing: !actor,
    isIndividual: Boolean(actor && !isCopied(actor)),
    sides: SIDES.map((value) => ({ value, label: t(`EMBATE.Side.${value}`), selected: value === row.side })),
    places: placeOptions(placeOf(row), partyPlace),
    labels: {
      count: t("EMBATE.Narrator.howMany", { name }),
      side: t("EMBATE.Encounter.sideOf", { name }),
      place: t("EMBATE.Encounter.placeOf", { name }),
      hidden: t("EMBATE.Encounter.hiddenOf", { name }),
      remove: t("EMBATE.Encounter.remove", { name }),
    },
  };
}

/** The world's NPCs, then each compendium's. Of Embate's own, only the one in the user's language. */
export function npcChoices(): { label: string; options: Option[] }[] {
  const own = game.packs.get(`embate.npcs-${game.i18n.lang.toLowerCase()}`) ?? game.packs.get("embate.npcs-en");
  const packs = game.packs.filter(
    (pack) => pack.documentName === "Actor" && (pack === own || !pack.collection.startsWith("embate.")),
  );
  const shelves: { label: string; entries: { uuid: string; name?: string; type?: unknown }[] }[] = [
    { label: t("EMBATE.Encounter.world"), entries: game.actors.filter((actor) => originalOf(actor) === actor.uuid) },
    ...packs.map(({ title, index }) => ({ label: title, entries: index.contents })),
  ];
  return shelves
    .map(({ label, entries }) => ({
      label,
      options: entries
        .filter(({ type }) => type === "npc")
        .map(({ uuid, name = "" }) => ({ value: uuid, label: name }))
        .sort((a, b) => compareNames(a.label, b.label)),
    }))
    .filter(({ options }) => options.length);
}
