// Backgrounds for the still picture. It is stored in notebooks, so they repeat a small pattern
// where the live table scatters hundreds of shapes.

import type { ComponentChildren } from "preact";
import { Waves } from "../board/Scenery";
import { STAGE } from "../board/shapes";

/** A still's board is narrower than the live table's stage. */
export const NARROWING = 640 / STAGE.width;

/** Fills a zone of any height. The still clips scenery to its zone. */
export const Ground = ({ fill }: { fill: string }) => (
  <rect width="640" height="9999" fill={fill} />
);

export function Fade(props: { id: string; from: string; to: string; height: number }) {
  return (
    <>
      <linearGradient id={props.id} x2="0" y2={props.height} gradientUnits="userSpaceOnUse">
        <stop stop-color={props.from} />
        <stop offset="1" stop-color={props.to} />
      </linearGradient>
      <Ground fill={`url(#${props.id})`} />
    </>
  );
}

export function Tiled(props: {
  id: string;
  width: number;
  height: number;
  children: ComponentChildren;
}) {
  return (
    <>
      <pattern {...props} patternUnits="userSpaceOnUse" />
      <Ground fill={`url(#${props.id})`} />
    </>
  );
}

const CRESTS = [
  { x: 6, y: 14 },
  { x: 62, y: 33 },
  { x: 24, y: 58 },
  { x: 88, y: 69 },
];

export function Sea() {
  return (
    <>
      <Fade id="sea" from="var(--sea)" to="var(--sea-deep)" height={250} />
      <Tiled id="waves" width={113} height={76}>
        <Waves crests={CRESTS} />
      </Tiled>
    </>
  );
}
