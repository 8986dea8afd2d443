// Geometry for the drawn places.

export interface Point {
  x: number;
  y: number;
}

/** Rooms, and the ways between them. */
export interface Terrain {
  sites: Point[];
  routes: [Point, Point][];
}

export const STAGE = { width: 680, height: 384 };

/** Scenery runs on past the stage, to fill a wider cell. */
export const SCENERY = { x: -140, y: -40, width: 960, height: 464 };

export const at = ({ x, y }: Point) => ({ left: `${x}px`, top: `${y}px` });

/** Repeatable numbers in [0, 1), so that the scenery is the same at every draw. */
export function dice(seed: number): () => number {
  let state = seed * 7919 + 104729;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const pair = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

const between = (a: Point, b: Point, t = 0.5) => ({
  x: a.x + (b.x - a.x) * t,
  y: a.y + (b.y - a.y) * t,
});

/** A smooth, uneven outline. The same seed at two sizes gives two contours of one shape. */
export function blob(centre: Point, rx: number, ry: number, seed: number, rough = 0.16): string {
  const roll = dice(seed);
  const corners = Array.from({ length: 18 }, (_, i) => {
    const angle = (i / 18) * 2 * Math.PI;
    // Fuller at the diagonals than an ellipse, to hold a card.
    const reach = 1 + 0.07 * Math.sin(2 * angle) ** 2 + (roll() - 0.5) * rough;
    return {
      x: centre.x + Math.cos(angle) * rx * reach,
      y: centre.y + Math.sin(angle) * ry * reach,
    };
  });
  const midpoint = (i: number) => between(corners.at(i - 1) ?? centre, corners[i % 18] ?? centre);
  const curves = corners.map((corner, i) => `Q${pair(corner)} ${pair(midpoint(i + 1))}`);
  return `M${pair(midpoint(0))}${curves.join("")}z`;
}

/** A line that bends one way and then the other. */
export function winding([from, to]: [Point, Point]): string {
  const bend = between(from, to, 0.3);
  const control = { x: bend.x + (to.y - from.y) * 0.12, y: bend.y - (to.x - from.x) * 0.12 };
  return `M${pair(from)}Q${pair(control)} ${pair(between(from, to))}T${pair(to)}`;
}

export function distanceToRoute(point: Point, [from, to]: [Point, Point]): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const t = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy);
  const nearest = between(from, to, Math.max(0, Math.min(1, t)));
  return Math.hypot(point.x - nearest.x, point.y - nearest.y);
}

/** Rows of points all over the scenery, each nudged off its grid, with a number to vary it by. */
export function scatter(stepX: number, stepY: number, seed: number) {
  const roll = dice(seed);
  return Array.from({ length: Math.ceil(SCENERY.height / stepY) + 2 }, (_, row) =>
    Array.from({ length: Math.ceil(SCENERY.width / stepX) + 1 }, (_, column) => ({
      x: Math.round(SCENERY.x + (column + (row % 2) / 2 + roll() * 0.7 - 0.5) * stepX),
      y: Math.round(SCENERY.y + (row + roll() * 0.7) * stepY),
      luck: roll(),
    })),
  );
}

export const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** One path made of `count` pieces. */
export const repeat = (count: number, piece: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => piece(i)).join("");
