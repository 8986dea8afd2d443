import { Scenery, Waves } from "../../../board/Scenery";
import { blob, type Point, repeat, scatter, type Terrain, winding } from "../../../board/shapes";

const ROSE = { x: 343, y: 195 };

const ray = (i: number, of: number, length: number) => {
  const angle = (i / of) * 2 * Math.PI;
  return `${(Math.sin(angle) * length).toFixed(1)} ${(-Math.cos(angle) * length).toFixed(1)}`;
};

export function CompassRose() {
  const points = (side: number) =>
    repeat(8, (i) => `M0 0L${ray(i, 8, i % 2 ? 17 : 28)}L${ray(i + side, 8, 6.5)}z`);
  return (
    <g transform={`translate(${ROSE.x} ${ROSE.y})`}>
      <path d={repeat(32, (i) => `M0 0L${ray(i, 32, 620)}`)} stroke="var(--foam)" opacity=".13" />
      <circle r="20" fill="none" stroke="var(--foam)" opacity=".6" />
      <path d={points(1)} fill="var(--sand)" />
      <path d={points(-1)} fill="var(--cliff)" />
    </g>
  );
}

export function Island({ site, seed }: { site: Point; seed: number }) {
  const contour = (grow: number, drop = 0) =>
    blob({ x: site.x, y: site.y + drop }, 66 + grow, 58 + grow, seed, 0.24);
  return (
    <>
      <path d={contour(3, 5)} fill="var(--foam)" opacity=".8" />
      <path d={contour(0, 5)} fill="var(--cliff)" />
      <path d={contour(0)} fill="var(--sand)" />
      <path
        d={blob({ x: site.x - 2, y: site.y - 9 }, 54, 40, seed + 20, 0.35)}
        fill="var(--verge)"
      />
      <path
        d={blob({ x: site.x - 3, y: site.y - 13 }, 50, 36, seed + 20, 0.35)}
        fill="var(--glade)"
      />
    </>
  );
}

export function Shoals({ sites }: { sites: Point[] }) {
  const shoals = (grow: number) =>
    sites
      .map((site, i) => blob({ x: site.x, y: site.y + 3 }, 66 + grow, 58 + grow, i, 0.24))
      .join("");
  return (
    <>
      <path d={shoals(22)} fill="var(--shoal)" opacity=".3" />
      <path d={shoals(11)} fill="var(--shoal)" opacity=".65" />
    </>
  );
}

export function SeaLanes({ routes }: Pick<Terrain, "routes">) {
  const lanes = routes.map(winding).join("");
  return (
    <>
      <path d={lanes} class="tq-line" stroke="#07222e" stroke-width="8" opacity=".35" />
      <path d={lanes} class="tq-line" stroke="#fff3d2" stroke-width="2.6" stroke-dasharray="4 6" />
    </>
  );
}

/** The Dungeon as a sea chart. */
export function Isles({ sites, routes }: Terrain) {
  return (
    <Scenery kind="sea">
      <Waves crests={scatter(52, 30, 2).flat()} />
      <Shoals sites={sites} />
      <CompassRose />
      <SeaLanes routes={routes} />
      {sites.map((site, i) => (
        <Island key={i} site={site} seed={i} />
      ))}
    </Scenery>
  );
}
