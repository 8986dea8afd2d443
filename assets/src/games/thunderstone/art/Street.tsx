// The Village's street. Each building stands on y = 0, centred on x = 0.

import { Scenery } from "../../../board/Scenery";
import { circle, repeat, scatter } from "../../../board/shapes";

export const lotX = (i: number) => 88 + i * 168;

const arch = (x: number, y: number, width: number, height: number) =>
  `M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y}z`;

function GuildHall() {
  return (
    <>
      <path d="M24-82h9v22h-9zM-48 0v-24h96V0z" fill="var(--stone)" />
      <path d="M-52-24v-26h104v26z" fill="var(--plaster)" />
      <path d="M-59-49l14-25h90l14 25z" fill="var(--tile)" />
      <path d="M-54-57H54M-50-65H50" opacity=".3" />
      <path d="M-20-24v-34L0-82l20 24v34z" fill="var(--plaster)" />
      <path
        d="M-52-24H52M-20-24v-34h40v34M0-82v24M-52-48l14 24v-24M52-48 38-24v-24"
        fill="none"
        stroke-width="2"
      />
      <path d="M-25-54 0-84l25 30" fill="none" stroke="var(--tile)" stroke-width="5" />
      <path
        d="M-12-50h9v14h-9zM3-50h9v14H3zM-33-43h8v11h-8zM25-43h8v11h-8zM-38-17h11v9h-11zM27-17h11v9H27z"
        fill="var(--lamp)"
      />
      <path d={arch(0, 0, 16, 20)} fill="#4a2f1b" />
    </>
  );
}

function Stall({ x, color, size }: { x: number; color: string; size: number }) {
  const stripe = (i: number) => `M${-18 + i * 6} -50h6L${-20 + i * 10} -32a5 5 0 0 1-10 0z`;
  return (
    <g transform={`translate(${x} 0) scale(${size})`}>
      <path d="M-26 0v-34h52V0z" fill="#3a2a1e" />
      <path d={repeat(6, (i) => circle(-19 + i * 7.6, -15, 3.5))} fill="var(--lamp)" />
      <path d="M-28 0v-13h56V0z" fill="#94683c" />
      <path d="M-18-50 0-61l18 11zM0-61v-10l11 3-11 3" fill={color} />
      <path d={repeat(3, (i) => stripe(2 * i))} fill={color} />
      <path d={repeat(3, (i) => stripe(2 * i + 1))} fill="var(--plaster)" />
    </g>
  );
}

function Bazaar() {
  return (
    <>
      <Stall x={-42} color="#39787a" size={0.82} />
      <Stall x={42} color="#b9872f" size={0.82} />
      <Stall x={0} color="var(--tile)" size={1.15} />
    </>
  );
}

function Tower() {
  return (
    <>
      <path d="M-8 0v-30h54V0z" fill="var(--plaster)" />
      <path d="M-10-29v-22h48l15 22z" fill="var(--slate)" />
      <path d="M-40 0l3-56h30l3 56z" fill="var(--stone)" />
      <path d="M-38-14h9m8-10h14m-30-8h7m12 24h10" opacity=".4" />
      <path d="M-45-54Q-28-66-21-90Q-15-66 1-54z" fill="var(--slate)" />
      <path d={arch(-22, -34, 10, 15) + circle(29, -16, 7)} fill="var(--arcane)" />
      <path d="M22-16h14m-7-7v14" />
      <path d={arch(8, 0, 13, 21)} fill="#4a2f1b" />
      <path
        d="m12-78 2 5 5 2-5 2-2 5-2-5-5-2 5-2zm-62 2 1 3 3 1-3 1-1 3-1-3-3-1 3-1z"
        fill="#fff4c9"
        stroke="none"
      />
    </>
  );
}

function Temple() {
  return (
    <>
      <path d="M-24-56a24 24 0 0 1 48 0zM0-80v-9m-3 3h6" fill="#c9a04a" />
      <path d="M-44-6v-38h88v38z" fill="var(--stone)" />
      <path d={arch(0, -7, 15, 28)} fill="var(--lamp)" />
      <path
        d={[-42, -22, 14, 34].map((x) => `M${x} -7v-35h8v35z`).join("")}
        fill="var(--plaster)"
      />
      <path
        d="M-48-41v-5h96v5zM-52-46 0-67l52 21zM-50-4v-4h100v4zM-56 0v-4H56v4z"
        fill="var(--plaster)"
      />
      <path d={circle(0, -55, 4.5)} fill="#c9a04a" />
    </>
  );
}

function Building({ name }: { name: string }) {
  if (/bazaar/i.test(name)) return <Bazaar />;
  if (/arcane/i.test(name)) return <Tower />;
  return /temple/i.test(name) ? <Temple /> : <GuildHall />;
}

const TREES = (scatter(17, 500, 6)[0] ?? [])
  .map(({ x, luck }) => `M${x - 10} 96l10 ${-22 - luck * 20}l10 ${22 + luck * 20}z`)
  .join("");

const COBBLES = repeat(220, (i) => `M${-140 + ((i * 47) % 960)} ${100 + (i % 5) * 5}h6`);

export function Countryside() {
  return (
    <>
      <path
        d="M-140 70-60 30-10 52 60 22l70 36 50-24 60 22 90-40 80 42 60-26 70 28 90-38 80 40 110-30V100H-140z"
        fill="var(--far)"
      />
      <path d="M-140 74Q-20 50 90 70T330 66T590 68T820 62V100H-140z" fill="var(--near)" />
      <path d={TREES} fill="var(--pine-light)" />
      <path d="M-140 94H820v34H-140z" fill="var(--trail)" />
    </>
  );
}

export function Lot({ name }: { name: string }) {
  return (
    <>
      <ellipse rx="66" ry="4" opacity=".25" />
      <g stroke="#33241a" stroke-linejoin="round">
        <Building name={name} />
      </g>
    </>
  );
}

export function Street({ names }: { names: string[] }) {
  return (
    <Scenery kind="street">
      <Countryside />
      <path d={COBBLES} class="tq-line" stroke="var(--trail-edge)" stroke-width="2" opacity=".6" />
      {names.map((name, i) => (
        <g key={name} transform={`translate(${lotX(i)} 97)`}>
          <Lot name={name} />
        </g>
      ))}
    </Scenery>
  );
}
