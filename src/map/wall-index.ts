// The box round each wall, so that a line is tested only against the few walls that it comes near.
import type { Point } from "./footprint.ts";

interface Box {
  wall: WallDocument.Implementation;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

let boxesByScene = new WeakMap<Scene.Implementation, Box[]>();

function boxOf(wall: WallDocument.Implementation): Box {
  const [x1, y1, x2, y2] = wall.c;
  return { wall, left: Math.min(x1, x2), top: Math.min(y1, y2), right: Math.max(x1, x2), bottom: Math.max(y1, y2) };
}

/** Every wall that the line may cross. */
export function wallsNear(scene: Scene.Implementation, from: Point, to: Point): WallDocument.Implementation[] {
  const boxes = boxesByScene.get(scene) ?? scene.walls.map(boxOf);
  boxesByScene.set(scene, boxes);
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  return boxes
    .filter((box) => box.left <= right && box.right >= left && box.top <= bottom && box.bottom >= top)
    .map(({ wall }) => wall);
}

export function followWalls(): void {
  // An update of the scene may replace its walls, or shift them all.
  for (const hook of ["createWall", "updateWall", "deleteWall", "updateScene"] as const) {
    Hooks.on(hook, () => void (boxesByScene = new WeakMap()));
  }
}
