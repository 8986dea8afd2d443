import type { ComponentChildren } from "preact";
import { SCENERY } from "./shapes";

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
