// Where the tokens of an encounter go on a map: the board's places, as nearly as the room allows.
import type { Rules } from "../rules/content/rulesets.ts";
import type { Side, Zone } from "../rules/core/vocabulary.ts";
import { boardZone } from "../rules/core/zones.ts";
import { boundsFor, overlap, straddlesWall, strides } from "./approach-steps.ts";
import { centerOf, footprintOf, type Footprint, type Point } from "./footprint.ts";
import { rangeIgnoringWalls } from "./range.ts";
import { metresPer } from "./units.ts";
import { sightIsBlocked, wayIsBlocked } from "./walls.ts";

/** A token of the scene, or one that is yet to be created in it. */
export interface Recruit {
  token: TokenDocument.Implementation;
  side: Side;
  /** Its place on the board. */
  place: string;
}

type Posted = Recruit & Footprint;

/** Enough to reach well into Far on an open map. */
const MOST_CELLS = 3000;
/** How many free cells are compared for one token, where none is ideal. */
const MOST_TRIES = 120;

function pixelsBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function centredOn(token: TokenDocument.Implementation, { x, y }: Point): Footprint {
  const { width, height } = token.getSize();
  return { token, x: x - width / 2, y: y - height / 2, elevation: token._source.elevation };
}

/** The centres of the cells that can be walked to, nearest first. A closed door stops it as a wall does. */
function* floorAround(
  scene: Scene.Implementation,
  token: TokenDocument.Implementation,
  start: Point,
): Generator<void, Point[]> {
  const isInside = boundsFor(scene, centredOn(token, start));
  const scale = scene.grid.isGridless ? 2 : 1;
  const steps = strides(scene.grid);
  const keyOf = ({ x, y }: Point): string => `${Math.round((x - start.x) / 4)},${Math.round((y - start.y) / 4)}`;
  const floor = new Map([[keyOf(start), start]]);
  for (const from of floor.values()) {
    if (floor.size >= MOST_CELLS) break;
    yield;
    for (const step of steps) {
      const to = scene.grid.getCenterPoint({ x: from.x + step.x * scale, y: from.y + step.y * scale });
      if (floor.has(keyOf(to))) continue;
      const there = centredOn(token, to);
      if (isInside(there) && !wayIsBlocked(scene, centredOn(token, from), there)) floor.set(keyOf(to), to);
    }
  }
  return [...floor.values()];
}

class Deployment {
  readonly #scene: Scene.Implementation;
  readonly #rules: Rules;
  readonly #partyPlace: string;
  readonly #origin: Point;
  readonly #posted: Posted[];
  readonly #taken: Footprint[];
  #floor: Point[] | undefined;

  constructor(scene: Scene.Implementation, rules: Rules, partyPlace: string, standing: Recruit[]) {
    this.#scene = scene;
    this.#rules = rules;
    this.#partyPlace = partyPlace;
    this.#posted = standing.map((recruit) => ({ ...recruit, ...footprintOf(recruit.token) }));
    this.#taken = scene.tokens.map((token) => footprintOf(token));
    const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
    const [first] = this.#posted;
    const middle = { x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 };
    this.#origin = scene.grid.getCenterPoint(first ? centerOf(first) : middle);
  }

  /** The best free cell for one more token, which is then taken. */
  *post(recruit: Recruit): Generator<void, Footprint | null> {
    const floor = (this.#floor ??= yield* floorAround(this.#scene, recruit.token, this.#origin));
    const mate = this.#posted.find(({ place }) => place === recruit.place);
    const centre = mate ? centerOf(mate) : this.#origin;
    const radius = mate ? 0 : this.#radiusOf(boardZone(this.#partyPlace, recruit.place));
    const ranked = floor
      .map((cell) => ({ cell, error: Math.abs(pixelsBetween(cell, centre) - radius) }))
      .sort((a, b) => a.error - b.error);
    let best: { here: Footprint; cell: Point; flaws: number } | undefined;
    let tries = 0;
    for (const { cell } of ranked) {
      yield;
      const here = this.#standingIn(recruit.token, cell);
      if (!here) continue;
      const flaws = this.#flawsOf({ ...recruit, ...here }, mate);
      if (!best || flaws < best.flaws) best = { here, cell, flaws };
      if (!flaws || ++tries >= MOST_TRIES) break;
    }
    if (!best) return null;
    floor.splice(floor.indexOf(best.cell), 1);
    this.#posted.push({ ...recruit, ...best.here });
    this.#taken.push(best.here);
    return best.here;
  }

  /** In pixels from the party: a little way into the zone, so that a whole group fits in it. */
  #radiusOf(zone: Zone): number {
    if (!this.#posted.length) return 0;
    const { size, distance, units } = this.#scene.grid;
    const { near, close } = this.#rules;
    const metres = { near: 0, close: (near + close) / 2, far: close * 1.5, out: close * 2 }[zone];
    return (metres / (metresPer(units) ?? 1) / distance) * size;
  }

  /** The token with its first cell on this one, if there is room for all of it. */
  #standingIn(token: TokenDocument.Implementation, cell: Point): Footprint | null {
    const scene = this.#scene;
    const corner = { x: cell.x - scene.grid.sizeX / 2, y: cell.y - scene.grid.sizeY / 2 };
    const here = { token, x: Math.round(corner.x), y: Math.round(corner.y), elevation: token._source.elevation };
    const { width, height } = token.getSize();
    const lastCell = {
      x: cell.x + Math.max(0, width - scene.grid.sizeX),
      y: cell.y + Math.max(0, height - scene.grid.sizeY),
    };
    const isFree =
      boundsFor(scene, centredOn(token, this.#origin))(centredOn(token, lastCell)) &&
      !this.#taken.some((other) => overlap(scene.grid, here, other)) &&
      !straddlesWall(scene, here) &&
      !wayIsBlocked(scene, centredOn(token, cell), here);
    return isFree ? here : null;
  }

  /** A wall between it and its group is worst, then a wrong zone to another side, then a wall that hides it from the party. */
  #flawsOf(here: Posted, mate: Posted | undefined): number {
    const others = this.#posted.filter(({ side }) => side !== here.side);
    const leaders = others.filter(
      (other) => other.side === "party" || other === others.find(({ place }) => place === other.place),
    );
    const zoneTo = (other: Posted): Zone => rangeIgnoringWalls(this.#rules, here, other).zone;
    const wantedTo = ({ place }: Posted): Zone => boardZone(here.place, place);
    const melee = leaders.filter((other) => wantedTo(other) === "near");
    const isOutOfMelee = melee.length > 0 && !melee.some((other) => zoneTo(other) === "near");
    const misplaced = leaders.filter(
      (other) => !melee.includes(other) && zoneTo(other) !== (wantedTo(other) === "out" ? "far" : wantedTo(other)),
    );
    const [first] = this.#posted;
    const isUnseen = first && wantedTo(first) !== "out" && sightIsBlocked(this.#scene, first, here);
    const isCutOff = mate && wayIsBlocked(this.#scene, mate, here);
    return (isCutOff ? 1000 : 0) + 2 * (misplaced.length + Number(isOutOfMelee)) + (isUnseen ? 1 : 0);
  }
}

/**
 * A position for each newcomer, in order, or null if they do not all fit. They are placed around the first token that
 * stands already, or else around the middle of the scene, on floor that can be walked to from there.
 */
export function* deploy(
  scene: Scene.Implementation,
  rules: Rules,
  { partyPlace, standing, newcomers }: { partyPlace: string; standing: Recruit[]; newcomers: Recruit[] },
): Generator<void, Footprint[] | null> {
  const deployment = new Deployment(scene, rules, partyPlace, standing);
  const positions: Footprint[] = [];
  for (const recruit of newcomers) {
    const position = yield* deployment.post(recruit);
    if (!position) return null;
    positions.push(position);
  }
  return positions;
}
