import type { Rules } from "../content/rulesets.ts";
import type { Reach, Side, Zone } from "./vocabulary.ts";

export const OFF_BOARD = "out";

/** A place is an area's number and a spot's letter, such as `2b`. */
export function isPlace(text: string): boolean {
  return text === OFF_BOARD || /^[1-9]\d?[a-z]$/.test(text);
}

export function areaOf(place: string): string {
  return place.slice(0, -1);
}

export function startingPlace(side: Side): string {
  return side === "party" ? "1a" : "1b";
}

export function boardZone(a: string, b: string): Zone {
  if (a === OFF_BOARD || b === OFF_BOARD) return "out";
  if (a === b) return "near";
  return areaOf(a) === areaOf(b) ? "close" : "far";
}

/** A distance on a limit is within it, even after a conversion of units has blurred it. */
export function isWithin(metres: number, limit: number): boolean {
  return metres <= limit + 1e-6;
}

export function zoneAt(rules: Rules, metres: number): Zone {
  if (isWithin(metres, rules.near)) return "near";
  return isWithin(metres, rules.close) ? "close" : "far";
}

export function reaches(reach: Reach, zone: Zone): boolean {
  if (zone === "out") return false;
  return reach === "any" || (reach === "melee") === (zone === "near");
}
