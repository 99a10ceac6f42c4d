import type { Position } from "../rules/core/events.ts";

export interface Point {
  x: number;
  y: number;
}

/** A token at a position, which need not be where it stands now. */
export interface Footprint extends Position {
  token: TokenDocument.Implementation;
}

export function positionOf({ x, y, elevation }: Position): Position {
  return { x, y, elevation };
}

export function samePosition(a: Position, b: Position): boolean {
  return a.x === b.x && a.y === b.y && a.elevation === b.elevation;
}

/** Reads the stored position, because the prepared one lags while a token glides. */
export function footprintOf(token: TokenDocument.Implementation, position: Position = token._source): Footprint {
  return { token, ...positionOf(position) };
}

export function centerOf({ token, x, y }: Footprint): Point {
  const { width, height } = token.getSize();
  return { x: x + width / 2, y: y + height / 2 };
}
