import { Scenery } from "../../../board/Scenery";
import {
  blob,
  circle,
  distanceToRoute,
  type Point,
  scatter,
  type Terrain,
  winding,
} from "../../../board/shapes";

type Tree = Point & { luck: number };

const pine = ({ x, y }: Tree) => `M${x} ${y - 30}l7 11h-3l7 10h-4l7 10q-14 4-28 0l7-10h-4l7-10h-3z`;
const pineLight = ({ x, y }: Tree) => `M${x} ${y - 30}l-1 33q-7 0-13-2l7-10h-4l7-10h-3z`;
const crown = ({ x, y }: Tree) =>
  circle(x, y - 16, 9) + circle(x - 7, y - 8, 8) + circle(x + 7, y - 8, 8);
const crownLight = ({ x, y }: Tree) => circle(x - 2, y - 18, 6.5) + circle(x - 8, y - 10, 5.5);
const shadow = ({ x, y }: Tree) => `M${x - 12} ${y + 3}a15 5 0 1 0 30 0a15 5 0 1 0-30 0`;
const trunk = ({ x, y }: Tree) => `M${x - 1.5} ${y - 3}h3v8h-3z`;
const tuft = ({ x, y }: Point) => `M${x} ${y}l-2-3m4 3v-5m2 5 2-3`;

/** A row of trees is a few paths, which keeps a whole wood cheap to draw. */
export function Row({ trees }: { trees: Tree[] }) {
  // The wood turns from leaf to needle as it deepens.
  const isPine = (tree: Tree) => tree.luck < 0.2 + tree.x / 900;
  const [pines, oaks] = [trees.filter(isPine), trees.filter((tree) => !isPine(tree))];
  return (
    <>
      <path d={trees.map(shadow).join("")} fill="#06140c" opacity=".25" />
      <path d={trees.map(trunk).join("")} fill="#3d2c1c" />
      <path d={oaks.map(crown).join("")} fill="var(--oak)" />
      <path d={oaks.map(crownLight).join("")} fill="var(--oak-light)" />
      <path d={pines.map(pine).join("")} fill="var(--pine)" />
      <path d={pines.map(pineLight).join("")} fill="var(--pine-light)" />
    </>
  );
}

export function Clearings({ sites, routes, grass }: Terrain & { grass: Point[] }) {
  const trails = routes.map(winding).join("");
  return (
    <>
      <path d={sites.map((site, i) => blob(site, 86, 80, i)).join("")} fill="var(--verge)" />
      <path d={trails} class="tq-line" stroke="var(--verge)" stroke-width="30" />
      <path d={sites.map((site, i) => blob(site, 75, 68, i)).join("")} fill="var(--glade)" />
      <path d={grass.map(tuft).join("")} class="tq-line" stroke="var(--verge)" />
      <path d={trails} class="tq-line" stroke="var(--trail-edge)" stroke-width="14" />
      <path
        d={sites.map((site, i) => blob({ x: site.x - 8, y: site.y + 12 }, 56, 38, i + 9)).join("")}
        fill="var(--trail)"
        stroke="var(--trail-edge)"
        stroke-width="2"
      />
      <path d={trails} class="tq-line" stroke="var(--trail)" stroke-width="10" />
      <path
        d={trails}
        class="tq-line"
        stroke="var(--trail-edge)"
        stroke-width="1.6"
        stroke-dasharray="1 7"
      />
    </>
  );
}

export function Forest({ sites, routes }: Terrain) {
  const fromClearing = ({ x, y }: Point) =>
    Math.min(...sites.map((site) => Math.hypot((x - site.x) / 84, (y - 12 - site.y) / 80)));
  const onTrail = ({ x, y }: Point) =>
    routes.some((route) => distanceToRoute({ x, y: y - 11 }, route) < 21);
  const grass = scatter(19, 15, 5).flatMap((row) =>
    row.filter((spot) => fromClearing(spot) < 0.9 && spot.luck < 0.5),
  );

  return (
    <Scenery kind="forest">
      <Clearings sites={sites} routes={routes} grass={grass} />
      {scatter(23, 15, 3).map((row, i) => (
        <Row key={i} trees={row.filter((tree) => fromClearing(tree) > 1 && !onTrail(tree))} />
      ))}
    </Scenery>
  );
}
