import { Scenery } from "../../../board/Scenery";
import { blob, circle, dice, repeat, SCENERY, scatter } from "../../../board/shapes";

const [TOP, BOTTOM] = [SCENERY.y, SCENERY.y + SCENERY.height];

/** A band from an uneven line across the scenery to the height `to`. */
function band(y: number, swing: number, seed: number, to: number): string {
  const roll = dice(seed);
  const edge = repeat(
    12,
    (i) => `q40 ${((i % 2 ? -1 : 1) * swing * (0.5 + roll())).toFixed(1)} 80 0`,
  );
  return `M${SCENERY.x} ${to}V${y}${edge}V${to}z`;
}

const spots = (stepX: number, stepY: number, seed: number, from: number, to: number) =>
  scatter(stepX, stepY, seed)
    .flat()
    .filter(({ y }) => y > from && y < to);

const RIPPLES = spots(70, 26, 3, 104, 320)
  .map(({ x, y, luck }) => `M${x} ${y}q9-3 18 0${luck < 0.5 ? "t16 0" : ""}`)
  .join("");
const PEBBLES = spots(120, 50, 6, 100, 325)
  .map(({ x, y, luck }) => circle(x, y, 1 + luck * 1.6))
  .join("");
const TUFTS = spots(38, 17, 5, -40, 58)
  .map(({ x, y }) => `M${x} ${y}l-3-5m3 5v-7m0 7l3-5`)
  .join("");
const CRACKS = repeat(48, (i) => `M${SCENERY.x + i * 20 + (i % 3) * 4} 62l${(i % 2) * 4 - 2} 20`);
const CRESTS = spots(64, 16, 4, 366, 430)
  .map(({ x, y }) => `M${x} ${y}q6 0 10-4q4 4 10 4`)
  .join("");

export function Palm({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size} ${Math.abs(size)})`}>
      <ellipse cx="8" rx="20" ry="4" opacity=".2" />
      <path d="M-3 0q-1-24 9-42l3 1Q2-22 4 0z" fill="#6b4a2b" />
      {[-160, -120, -75, -30, 10, 165].map((turn, i) => (
        <path
          key={turn}
          transform={`translate(7 -42) rotate(${turn}) scale(1 ${Math.abs(turn) > 90 ? -1 : 1})`}
          d="M0 0q16-13 31 5Q16-1 0 0"
          fill={i % 2 ? "var(--oak)" : "var(--pine-light)"}
          stroke="var(--pine)"
          stroke-width=".7"
        />
      ))}
    </g>
  );
}

export function Camp() {
  return (
    <g stroke="#35200f" stroke-linejoin="round">
      <g transform="translate(226 334)">
        <ellipse cx="6" rx="44" ry="5" opacity=".2" stroke="none" />
        <path d="M-8-30l30 2L42-2 14 0z" fill="var(--trail)" />
        <path d="M-30 0-8-30 14 0z" fill="var(--plaster)" />
        <path d="M-16 0-8-22 0 0z" fill="#35200f" />
      </g>
      <g transform="translate(420 332)">
        <ellipse rx="30" ry="11" fill="var(--lamp)" opacity=".35" stroke="none" />
        <path d="M-13 3 12-4l1 4-25 7zM13 3-12-4l-1 4 25 7z" fill="#6b4a2b" />
        <path
          d="M-7-1q-5-9 2-15 0 5 3 5-2-8 4-14 0 8 5 13 4 6 0 11z"
          fill="#e8772a"
          stroke="none"
        />
        <path d="M-3-1q-3-5 3-12 0 5 3 7 2 3 0 5z" fill="var(--lamp)" stroke="none" />
      </g>
      <g transform="translate(590 350) rotate(14)">
        <path d="M-44 0q14-17 50-14l34 3v26L6 18Q-30 19-44 0" fill="#4a2e1a" />
        <path d="M-44-2q14-15 50-14l34 3V9L6 12Q-30 13-44-2" fill="#8a5a30" />
        <path d="M-35-2q12-10 41-10l30 3V5L6 8Q-23 8-35-2" fill="#5d3d24" />
        <path d="M-14-11h6V7h-6zM14-11h6V7h-6z" fill="#c9a26a" />
      </g>
    </g>
  );
}

export function Cliff() {
  return (
    <>
      <path d={band(94, 12, 1, TOP)} opacity=".12" />
      <path d={band(86, 12, 1, TOP)} fill="var(--cliff)" />
      <path d={CRACKS} class="tq-line" stroke="#35200f" opacity=".3" />
      <path d={band(68, 11, 1, TOP)} fill="var(--verge)" />
      <path d={band(62, 12, 1, TOP)} fill="var(--glade)" />
    </>
  );
}

export function Surf() {
  return (
    <>
      <path d={band(336, 9, 2, BOTTOM)} fill="var(--cliff)" opacity=".25" />
      <path d={band(345, 10, 2, BOTTOM)} fill="var(--foam)" />
      <path d={band(349, 9, 9, BOTTOM)} fill="var(--shoal)" />
      <path d={band(365, 10, 4, BOTTOM)} fill="var(--sea)" />
      <path d={CRESTS} class="tq-line" stroke="var(--foam)" opacity=".4" />
    </>
  );
}

/** A headland, the sand below it with the party's camp, and the sea. */
export function Beach() {
  return (
    <Scenery kind="beach">
      <path
        d={repeat(5, (i) => blob({ x: i * 190 - 50, y: 160 + (i % 2) * 100 }, 110, 26, i, 0.4))}
        fill="var(--cliff)"
        opacity=".12"
      />
      <path d={RIPPLES} class="tq-line" stroke="var(--cliff)" opacity=".4" />
      <path d={PEBBLES} fill="var(--cliff)" opacity=".7" />
      <Cliff />
      <path d={band(14, 16, 7, TOP)} fill="var(--verge)" opacity=".6" />
      <path d={TUFTS} class="tq-line" stroke="var(--oak)" opacity=".55" />
      {[-90, -30, 34, 92, 250, 470, 590, 650, 730].map((x, i) => (
        <Palm key={x} x={x} y={48 + (i % 3) * 6} size={(i % 2 ? -1 : 1) * (0.8 + (i % 3) * 0.1)} />
      ))}
      <Surf />
      <Camp />
    </Scenery>
  );
}
