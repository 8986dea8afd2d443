// Seen from the side, with her waterline on y = 0.

import skull from "icon:pirate-skull";
import { circle, repeat } from "../../../board/shapes";
import { Sail } from "./Sail";

const HULL = "M-78-30l30 2 2 8Q0-15 44-19l2-6 30-3Q70-8 56 2H-64Q-74-10-78-30z";
const GUN_PORTS = repeat(6, (i) => `M${-44 + i * 16} -11h6v5h-6z`);
const SMOKE = repeat(3, (i) => {
  const x = -41 + i * 32;
  return circle(x - 6, -1, 5) + circle(x + 1, 2, 7) + circle(x + 8, -1, 4.5);
});
const FLAME = "M0 0q-9-5-4-14 1 4 4 4-2-8 4-13 0 7 5 11 5 8-3 12z";

function Mast({ x, height }: { x: number; height: number }) {
  return (
    <g transform={`translate(${x} -17)`}>
      <path d={`M0 0V${-height}`} stroke="var(--strake)" stroke-width="2.2" />
      <path d={`M0 ${-height}q6-2 10 0t10 1q-5 4-10 3t-10 1z`} fill="var(--trim)" />
      <Sail y={-height + 9} halfWidth={height * 0.2} drop={height * 0.24} />
      <Sail y={-height * 0.6} halfWidth={height * 0.29} drop={height * 0.5} />
    </g>
  );
}

function Wreck() {
  return (
    <>
      {[26, 48, 76].map((r) => (
        <ellipse
          key={r}
          cy="-12"
          rx={r}
          ry={r * 0.2}
          class="tq-line"
          stroke="var(--foam)"
          stroke-width="1.5"
          stroke-dasharray="26 8"
          opacity={18 / r}
        />
      ))}
      <path d="M-30-12-44-34l22-8 14 12L6-12z" fill="var(--rail)" stroke="var(--strake)" />
      <path d="M-41-30l20-8" stroke="var(--trim)" stroke-width="2" />
      <g transform="translate(12 -11) rotate(24)">
        <path d="M0 0V-52" stroke="var(--strake)" stroke-width="2.4" />
        <path d="M1-52h28l-6 6 5 4-7 3 4 6H1z" fill="var(--sail)" />
        <path d={skull} fill="#efe6d2" transform="translate(3 -51) scale(.032)" />
      </g>
      <path
        d="m-66-8 15 2M40-4l16-3M54-20l12 3M-14-1l11 1"
        class="tq-line"
        stroke="#7a5535"
        stroke-width="3"
      />
    </>
  );
}

function Afloat({ firing, struck }: { firing: boolean; struck: boolean }) {
  return (
    <>
      <ellipse cy="3" rx="74" ry="6" fill="#03121c" opacity=".3" />
      <path
        d="M-78-30-46-66 0-78 44-68 98-38"
        class="tq-line"
        stroke="var(--strake)"
        stroke-width=".6"
      />
      <path d="M70-25 100-38" class="tq-line" stroke="var(--strake)" stroke-width="2.2" />
      <path
        d="M62-58 94-40Q82-40 72-34Q70-48 62-58z"
        fill="var(--sail)"
        stroke="var(--sail-edge)"
      />
      <Mast x={-46} height={50} />
      <Mast x={42} height={53} />
      <Mast x={-4} height={63} />
      <path d={skull} fill="#efe6d2" transform="translate(-10 -53) scale(.046)" />
      <path d={HULL} fill="var(--rail)" stroke="var(--strake)" stroke-linejoin="round" />
      <path d="M-73-17Q0-10 70-17" class="tq-line" stroke="var(--trim)" stroke-width="2.4" />
      <path d="M-67-4H62" stroke="var(--strake)" opacity=".6" />
      <path d={GUN_PORTS} fill={firing ? "var(--lamp)" : "var(--strake)"} />
      <path d="M-71-26h4v5h-4zm7 .5h4v5h-4zm7 .5h4v5h-4z" fill="var(--lamp)" />
      <path
        d="M-104 3h14m6-1q10 2 18 0t18 0 18 0 18 0 18 0 18 0 18 0q12 1 20-5"
        class="tq-line"
        stroke="var(--foam)"
        stroke-width="2.4"
        opacity=".8"
      />
      {firing && <path d={SMOKE} class="tq-smoke" fill="#f1ede4" />}
      {struck && (
        <g class="tq-smoke" transform="translate(52 -16)">
          <path d={FLAME} fill="#f2762b" />
          <path d={FLAME} fill="#ffd867" transform="translate(1 0) scale(.55)" />
        </g>
      )}
    </>
  );
}

export function PirateShip(state: { sunk: boolean; firing: boolean; struck: boolean }) {
  return (
    <g transform="translate(318 85)" class="tq-raider">
      {state.sunk ? <Wreck /> : <Afloat {...state} />}
    </g>
  );
}
