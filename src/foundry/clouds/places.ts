// Where a token is in relation to a cloud, measured in grid spaces so that any scale and grid will do.
export type Place = "inside" | "adjacent" | "away";

/** A token's position: its corner in pixels, and its size in spaces. */
export type Position = Record<"x" | "y" | "elevation" | "width" | "height", number>;

/** Where the token is stored to be, whatever is being animated. */
export const positionOf = (token: TokenDocument): Position => token._source as Position;

const AXES = ["x", "y", "z"] as const;
type Point = Record<(typeof AXES)[number], number>;

interface Box {
  centre: Point;
  size: Point;
}

/** The widest gap, in spaces, that counts as each place. A neighbouring hex overlaps a little, and the next ring is half a space off. */
const MAX_GAP = { inside: -0.5, adjacent: 0.45 };

/** A creature smaller than a space still takes up one, and is as tall as it is wide. */
function tokenBox({ x, y, elevation, width, height }: Position, { grid }: Scene): Box {
  const size = { x: Math.max(1, width), y: Math.max(1, height), z: Math.max(1, width, height) };
  const centre = {
    x: x / grid.size + width / 2,
    y: y / grid.size + height / 2,
    z: elevation / grid.distance + size.z / 2,
  };
  return { centre, size };
}

/** The drawing itself is the cloud, so a GM can move or enlarge it. */
function cloudBox({ x, y, elevation, shape, parent }: DrawingDocument): Box {
  const scene = parent as Scene;
  const [width, height] = [shape.width, shape.height].map((pixels) => (pixels ?? 0) / scene.grid.size) as [
    number,
    number,
  ];
  return tokenBox({ x, y, elevation, width, height }, scene);
}

/** Whether a token going straight between two positions is ever within that gap of the cloud. */
function comesWithin(gap: number, drawing: DrawingDocument, from: Position, to: Position): boolean {
  const cloud = cloudBox(drawing);
  const [start, end] = [from, to].map((position) => tokenBox(position, drawing.parent as Scene)) as [Box, Box];
  let [enters, leaves] = [0, 1];
  for (const axis of AXES) {
    const reach = (cloud.size[axis] + end.size[axis]) / 2 + gap;
    const offset = cloud.centre[axis] - start.centre[axis];
    const travel = end.centre[axis] - start.centre[axis];
    if (!travel && Math.abs(offset) > reach) return false;
    if (!travel) continue;
    enters = Math.max(enters, offset / travel - reach / Math.abs(travel));
    leaves = Math.min(leaves, offset / travel + reach / Math.abs(travel));
  }
  return enters <= leaves;
}

export function placeOf(drawing: DrawingDocument, position: Position): Place {
  const places = ["inside", "adjacent"] as const;
  return places.find((place) => comesWithin(MAX_GAP[place], drawing, position, position)) ?? "away";
}

/** Whether a move starts in or beside the cloud, or passes there. A teleport passes nowhere. */
export function passesNear(drawing: DrawingDocument, { origin, passed }: TokenDocument.MovementOperation): boolean {
  const walks = passed.waypoints.some((to, index) => {
    const from = CONFIG.Token.movement.actions[to.action]?.teleport ? to : (passed.waypoints[index - 1] ?? origin);
    return comesWithin(MAX_GAP.adjacent, drawing, from, to);
  });
  return walks || placeOf(drawing, origin) !== "away";
}
