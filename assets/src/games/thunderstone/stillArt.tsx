// The Dungeon and the Village, lowered to fit the still picture.

import type { Point } from "../../board/shapes";
import { Fade, NARROWING, Sea, Tiled } from "../../still/grounds";
import { Clearings, Row } from "./art/Forest";
import { CompassRose, Island, SeaLanes, Shoals } from "./art/Isles";
import { Countryside, Lot, lotX } from "./art/Street";
import { centre } from "./Dungeon";

const LOWERING = 0.65;
const ONTO_MAP = `translate(0 -8) scale(${NARROWING} ${LOWERING})`;
const ORIGIN = { x: 0, y: 0 };
const LOCATIONS = ["guild", "bazaar", "arcane", "temple"];

const room = (level: number, column: number) => centre({ level, column });
const rooms = [1, 2, 3].flatMap((level) => [0, 1].map((column) => ({ level, column })));
const sites = [room(0, 0), ...rooms.map(centre)];

// Each room leads back a level, and across to the other room of its own level.
const routes = rooms.flatMap(({ level, column }) =>
  [room(level - 1, column), ...(column ? [room(level, 0)] : [])].map((to): [Point, Point] => [
    to,
    room(level, column),
  ]),
);

// Turned this way and that, one island stands for all seven.
const everyIsland = (href: string) =>
  sites.map(({ x, y }, i) => (
    <use key={i} href={href} transform={`matrix(${i % 3 ? 1.06 : -1.06} 0 0 1.06 ${x} ${y})`} />
  ));

const isles = (
  <>
    <Sea />
    <defs>
      <g id="shoal">
        <Shoals sites={[ORIGIN]} />
      </g>
      <g id="island">
        <Island site={ORIGIN} seed={0} />
      </g>
    </defs>
    <g transform={ONTO_MAP}>
      {everyIsland("#shoal")}
      <CompassRose />
      <SeaLanes routes={routes} />
      {everyIsland("#island")}
    </g>
  </>
);

// A `luck` of 0 makes a pine, and 1 an oak.
const TREES = [
  { x: 15, y: 30, luck: 0 },
  { x: 45, y: 27, luck: 1 },
  { x: 73, y: 33, luck: 0 },
  { x: 17, y: 58, luck: 1 },
  { x: 44, y: 60, luck: 0 },
  { x: 71, y: 61, luck: 1 },
];

const forest = (
  <>
    <Fade id="floor" from="var(--floor)" to="var(--floor-deep)" height={250} />
    <Tiled id="trees" width={62} height={46}>
      <g transform="scale(.7)">
        <Row trees={TREES} />
      </g>
    </Tiled>
    <g transform={ONTO_MAP}>
      <Clearings
        sites={sites}
        routes={routes}
        grass={sites.map(({ x, y }) => ({ x: x - 44, y: y - 34 }))}
      />
    </g>
  </>
);

const street = (
  <>
    <Fade id="sky" from="var(--sky)" to="var(--horizon)" height={48} />
    <g transform={`scale(${NARROWING} .52)`}>
      <Countryside />
    </g>
    {LOCATIONS.map((name, i) => (
      <g key={name} transform={`translate(${lotX(i) * NARROWING} 50) scale(.54)`}>
        <Lot name={name} />
      </g>
    ))}
  </>
);

export const scenery = { isles, forest, street };

export const spots: Record<string, Point> = Object.fromEntries([
  ...[{ level: 0, column: 0 }, ...rooms].map(({ level, column }) => {
    const { x, y } = room(level, column);
    return [`room ${level} ${column}`, { x: x * NARROWING, y: y * LOWERING - 8 }];
  }),
  ...LOCATIONS.map((_, i) => [`location ${i}`, { x: lotX(i) * NARROWING, y: 50 }]),
]);
