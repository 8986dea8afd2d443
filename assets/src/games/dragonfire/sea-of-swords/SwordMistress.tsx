// Seen from high off her starboard side. The deck is 400 long, with its centre line on y = 0.

import { repeat } from "../../../board/shapes";
import type { SectionView } from "../../../model";
import { Sail } from "./Sail";

const RAIL =
  "M6-42Q50-61 150-63H250C320-61 372-38 404 0C372 38 320 61 250 63H150Q50 61 6 42Q-2 0 6-42z";

/** The four sections, which together make the deck. */
const DECK: Record<SectionView["name"], string> = {
  Stern: "M12-37Q45-50 100-55V55Q45 50 12 37Q5 0 12-37z",
  Port: "M100-55Q125-57 150-57H250Q274-56 294-51V0H100z",
  Starboard: "M100 55Q125 57 150 57H250Q274 56 294 51V0H100z",
  Bow: "M294-51Q356-36 394 0Q356 36 294 51z",
};
const WHOLE_DECK = Object.values(DECK).join("");

/** Seams that follow the hull's curve, and the butt joints across them. */
const SEAMS = repeat(15, (i) => {
  const y = (i - 7) * 7;
  return `M10 ${y * 0.66}Q55 ${y} 150 ${y}H250Q335 ${y} 393 0`;
});
const JOINTS = repeat(42, (i) => `M${112 + ((i * 67) % 170)} ${((i % 14) - 7) * 7}v7`);

/** The side of the hull is the rail's outline, repeated lower and shorter for each plank. */
const PLANKS = ["strake", "strake", "rail", "rail", "paint", "paint", "trim"];
const lowered = (planks: number) =>
  `translate(${planks * 1.3} ${planks * 3.6}) scale(${1 - planks * 0.0095} 1)`;

const PORTHOLES = [
  [44, 63],
  [78, 68.5],
  [112, 71],
  [146, 72],
  [254, 72],
  [288, 67.5],
  [320, 58],
  [348, 45],
];

function Wake() {
  return (
    <g transform={lowered(7)} class="tq-line" stroke="var(--foam)">
      <path d={RAIL} stroke="#03121c" stroke-width="26" opacity=".16" />
      <path d={RAIL} stroke="var(--shoal)" stroke-width="17" opacity=".4" />
      <path d={RAIL} stroke-width="6" stroke-dasharray="46 8 16 7 70 10" opacity=".85" />
      <path
        d="M412 2Q388 46 322 66M300 71Q220 80 150 76M124 77Q40 76-30 62M0 44Q-40 50-96 44M-6 22Q-50 28-120 20M-8-2Q-40 2-84-4M-4-28Q-50-26-110-38M-2-54Q-30-58-70-72"
        stroke-width="2.2"
        stroke-dasharray="34 7 12 6"
        opacity=".45"
      />
    </g>
  );
}

function Mast({ x, height }: { x: number; height: number }) {
  const shrouds = repeat(4, (i) => `M0 ${-height * 0.68}L${-26 + i * 6} 60`);
  return (
    <g transform={`translate(${x} 0)`}>
      <path d={shrouds} class="tq-line" stroke="var(--strake)" stroke-width=".7" opacity=".55" />
      <ellipse rx="8" ry="5" fill="var(--rail)" stroke="var(--strake)" />
      <path
        d={`M-3.5 0l2 ${-height}h3l2 ${height}q-3.5 3-7 0z`}
        fill="var(--rail)"
        stroke="var(--strake)"
      />
      <path
        d={`M1 ${-height}q9-4 16 0t18 1q-9 7-18 5t-16 2z`}
        fill="var(--trim)"
        stroke="var(--strake)"
        stroke-width=".6"
      />
      <Sail y={-height + 16} halfWidth={22} drop={height * 0.24} />
      <Sail y={-height * 0.63} halfWidth={31} drop={height * 0.4} />
    </g>
  );
}

function Ballista({ x, side }: { x: number; side: 1 | -1 }) {
  return (
    <g transform={`translate(${x} ${side * 52}) scale(1 ${side})`} class="tq-line">
      <path d="M-6-4H6V5H-6z" fill="var(--rail)" stroke="var(--strake)" />
      <path d="M-12 3 0-7 12 3" stroke="#efe3c4" stroke-width=".8" />
      <path d="M0-9V9M-12 3Q0 13 12 3" stroke="var(--strake)" stroke-width="2.6" />
      <path d="M0-5V15m-2.5-3L0 15l2.5-3" stroke="#dfe5e8" stroke-width="1.2" />
    </g>
  );
}

export function SwordMistress({ sections }: { sections: SectionView[] }) {
  return (
    <g transform="translate(140 226)" class="tq-mistress">
      <Wake />
      {PLANKS.map((paint, i) => (
        <path
          key={i}
          d={RAIL}
          transform={lowered(7 - i)}
          fill={`var(--${paint})`}
          stroke="#1c0f07"
          stroke-width=".6"
        />
      ))}
      {PORTHOLES.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="2.4" fill="var(--lamp)" stroke="var(--strake)" />
      ))}
      <path d={RAIL} fill="var(--rail)" stroke="var(--strake)" stroke-width="1.2" />
      <path d={WHOLE_DECK} fill="var(--deck)" />
      {sections.map(({ name, color }) => (
        <path key={name} d={DECK[name]} data-color={color} fill="var(--tone)" opacity=".68" />
      ))}
      <path d={SEAMS + JOINTS} class="tq-line" stroke="#21130a" stroke-width=".7" opacity=".28" />
      <path
        d="M12-34Q50-53 150-54H250Q335-51 390-1M103-53V54M291-49V50"
        class="tq-line"
        stroke="#000"
        stroke-width="6"
        opacity=".22"
      />
      <path d={WHOLE_DECK} class="tq-line" stroke="var(--strake)" stroke-width="1.3" />
      {[136, 248].map((x) => (
        <g key={x}>
          <Ballista x={x} side={1} />
          <Ballista x={x} side={-1} />
        </g>
      ))}
      <path d="M384-2 440-24l1 2L388 5z" fill="var(--rail)" stroke="var(--strake)" />
      <path
        d="M100-126 6-42M100-126 294-112 440-23"
        class="tq-line"
        stroke="var(--strake)"
        stroke-width=".7"
        opacity=".6"
      />
      <path
        d="M322-95 430-29Q392-40 350-34Q346-66 322-95z"
        fill="var(--sail)"
        stroke="var(--sail-edge)"
      />
      <Mast x={100} height={132} />
      <Mast x={294} height={118} />
    </g>
  );
}
