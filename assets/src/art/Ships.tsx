// Both ships are seen from above, sailing to the right. A hull is 400 long, with its keel on y = 0.

import skull from "icon:pirate-skull";
import type { ComponentChildren } from "preact";
import type { SectionView } from "../model";
import { circle, repeat } from "./shapes";

const HULL =
  "M8-46Q50-70 150-72H250C320-70 372-42 404 0C372 42 320 70 250 72H150Q50 70 8 46Q-4 0 8-46z";

/** The four sections, which together make the deck. */
const DECK: Record<SectionView["name"], string> = {
  Stern: "M15-41Q45-57 102-62V62Q45 57 15 41Q5 0 15-41z",
  Port: "M102-62Q125-64 150-64H250Q274-63 294-57V0H102z",
  Starboard: "M102 62Q125 64 150 64H250Q274 63 294 57V0H102z",
  Bow: "M294-57Q356-40 393 0Q356 40 294 57z",
};
const WHOLE_DECK = Object.values(DECK).join("");

/** Seams that follow the hull's curve, and the butt joints across them. */
const SEAMS = repeat(15, (i) => {
  const y = (i - 7) * 8;
  return `M11 ${y * 0.64}Q55 ${y} 150 ${y}H250Q335 ${y} 392 0`;
});
const JOINTS = repeat(42, (i) => `M${112 + ((i * 67) % 170)} ${((i % 14) - 7) * 8}v8`);

function Wake() {
  const side = "M414 0C380 52 325 82 240 84C140 88 40 82-70 96C30 72 40 66 60 50z";
  return (
    <g fill="var(--foam)">
      <path d={side} opacity=".3" />
      <path d={side} opacity=".3" transform="scale(1 -1)" />
      <path
        d="M10-44Q-60-50-150-34Q-70-26-30-14Q-90-6-170 2Q-80 8-30 16Q-70 28-140 38Q-60 50 10 44z"
        opacity=".16"
      />
      <path
        d={HULL}
        class="tq-line"
        stroke="var(--foam)"
        stroke-width="9"
        stroke-dasharray="38 9 14 7 60 12"
        opacity=".6"
      />
    </g>
  );
}

function Hull({ children }: { children?: ComponentChildren }) {
  return (
    <>
      <path d={HULL} fill="#03121c" opacity=".4" transform="translate(5 11)" />
      <path d={HULL} fill="var(--strake)" transform="translate(0 5)" />
      <path d={HULL} fill="var(--rail)" stroke="var(--strake)" stroke-width="2" />
      <path
        d={HULL}
        fill="none"
        stroke="var(--trim)"
        stroke-width="1.2"
        transform="translate(4 0) scale(.977 .955)"
      />
      <path d={WHOLE_DECK} fill="var(--deck)" />
      {children}
      <path d={SEAMS + JOINTS} class="tq-line" stroke="#21130a" stroke-width=".7" opacity=".28" />
      <path d={WHOLE_DECK} class="tq-line" stroke="var(--strake)" stroke-width="1.5" />
      <path d="M102-62h7V62h-7zM287-58h7V58h-7z" opacity=".2" />
      <path d="M384-3.5l48 2v3l-48 2z" fill="var(--rail)" stroke="var(--strake)" />
    </>
  );
}

/** A yard across the ship, and its sail bellied out ahead of it. */
function Mast({ x, span, belly }: { x: number; span: number; belly: number }) {
  const sail = (depth: number) =>
    `M0 ${-span}C${depth} ${-span / 2} ${depth} ${span / 2} 0 ${span}z`;
  return (
    <g transform={`translate(${x} 0)`}>
      <path d={sail(belly)} opacity=".25" transform="translate(6 7)" />
      <path d={sail(belly)} fill="var(--sail)" stroke="var(--sail-edge)" />
      <path d={sail(belly * 0.45)} fill="var(--sail-edge)" opacity=".45" />
      <path
        d={`M0 ${-span - 4}V${span + 4}`}
        class="tq-line"
        stroke="var(--strake)"
        stroke-width="3.5"
      />
      <circle r="7.5" fill="var(--rail)" stroke="var(--strake)" stroke-width="1.5" />
      <circle r="2.5" fill="var(--trim)" />
    </g>
  );
}

function Ballista({ x, side }: { x: number; side: 1 | -1 }) {
  return (
    <g transform={`translate(${x} ${side * 64}) scale(1 ${side})`} class="tq-line">
      <path d="M-12 3 0-6 12 3" stroke="#efe3c4" stroke-width=".8" />
      <path d="M0-9V9M-12 3Q0 13 12 3" stroke="#2a190d" stroke-width="3" />
      <path d="M0-5V15m-2.5-3L0 15l2.5-3" stroke="#dfe5e8" stroke-width="1.2" />
    </g>
  );
}

export function SwordMistress({ sections }: { sections: SectionView[] }) {
  return (
    <g transform="translate(140 236)" class="tq-mistress">
      <Wake />
      <Hull>
        {sections.map(({ name, color }) => (
          <path key={name} d={DECK[name]} data-color={color} fill="var(--tone)" opacity=".66" />
        ))}
      </Hull>
      {[136, 262].map((x) => (
        <g key={x}>
          <Ballista x={x} side={1} />
          <Ballista x={x} side={-1} />
        </g>
      ))}
      <path
        d={circle(5, -44, 4) + circle(5, 44, 4)}
        fill="#ffd98a"
        stroke="var(--strake)"
        stroke-width="1.5"
      />
      <Mast x={96} span={72} belly={24} />
      <Mast x={288} span={70} belly={24} />
    </g>
  );
}

const GUNS = repeat(5, (i) => `M${110 + i * 40} 60v26M${110 + i * 40} -60v-22`);
const SMOKE = repeat(
  5,
  (i) => circle(110 + i * 40, 104 + (i % 2) * 8, 15) + circle(122 + i * 40, 116, 11),
);
const FLOTSAM = "M60-20l60 14M150 40l50-22M250-44l44 20M300 30l56 6M190-10l30 4M90 44l28 8";

export function PirateShip({
  sunk,
  firing,
  struck,
}: Record<"sunk" | "firing" | "struck", boolean>) {
  if (sunk) {
    return (
      <g transform="translate(236 44) scale(.48)" class="tq-raider">
        <path d={HULL} fill="#03121c" opacity=".3" transform="rotate(-7 200 0)" />
        {[60, 110, 165].map((r) => (
          <ellipse
            key={r}
            cx="200"
            rx={r}
            ry={r * 0.42}
            class="tq-line"
            stroke="var(--foam)"
            stroke-width="3"
            stroke-dasharray="50 16"
            opacity={36 / r}
          />
        ))}
        <path d={FLOTSAM} class="tq-line" stroke="#6d4a2c" stroke-width="8" />
        <g transform="rotate(58 200 0)">
          <Mast x={200} span={52} belly={44} />
        </g>
      </g>
    );
  }
  return (
    <g transform="translate(236 44) scale(.48)" class="tq-raider">
      <Wake />
      <path d={GUNS} class="tq-line" stroke="#15161a" stroke-width="9" />
      <Hull />
      <Mast x={70} span={66} belly={52} />
      <Mast x={170} span={84} belly={100} />
      <Mast x={290} span={68} belly={62} />
      <path d={skull} fill="#efe6d2" transform="translate(183 -29) scale(.112)" />
      {firing && <path d={SMOKE} class="tq-smoke" fill="#f1ede4" />}
      {struck && (
        <path
          d="m130 30 9 18 19-9-8 19 20 8-21 6 7 20-19-11-10 18-5-20-21 4 14-16-16-14 21-2z"
          class="tq-smoke"
          fill="#ffb23e"
        />
      )}
    </g>
  );
}
