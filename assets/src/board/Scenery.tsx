import type { ComponentChildren } from "preact";
import { type Point, SCENERY } from "./shapes";

/** A backdrop in the stage's own coordinates. */
export function Scenery({ kind, children }: { kind: string; children: ComponentChildren }) {
  const { x, y, width, height } = SCENERY;
  return (
    <svg
      class="tq-scenery"
      data-kind={kind}
      viewBox={`${x} ${y} ${width} ${height}`}
      style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

export function Waves({ crests }: { crests: Point[] }) {
  const waves = crests.map(({ x, y }) => `M${x} ${y}q4 0 6-4q2 4 6 4q4 0 6-4`);
  return <path d={waves.join("")} class="tq-line" stroke="var(--foam)" opacity=".25" />;
}
