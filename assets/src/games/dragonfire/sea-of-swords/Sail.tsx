interface SailProps {
  /** The height of its yard, on a mast at x = 0. */
  y: number;
  halfWidth: number;
  drop: number;
}

/** A square sail, braced round and filled by a wind from the left. */
export function Sail({ y, halfWidth: w, drop }: SailProps) {
  const tilt = w * 0.2;
  const belly = drop * 0.3;
  /** A line down the cloth, from the yard to the foot; `t` runs from -1 to 1 across it. */
  const seam = (t: number) => {
    const rise = (1 - t * t) * drop * 0.14;
    return `M${t * w} ${-t * tilt}q${belly} ${drop / 2} ${t * 3 + 3} ${drop - rise}`;
  };
  const cloth = `${seam(-1)}Q4 ${drop * 0.72} ${w + 6} ${drop - tilt}Q${w + belly * 1.5} ${drop / 2 - tilt} ${w} ${-tilt}z`;
  const shade = `${seam(-1)}l${w * 0.55} ${-drop * 0.14}Q${belly - w * 0.3} ${drop * 0.3} ${w} ${-tilt}z`;
  return (
    <g transform={`translate(0 ${y})`} stroke-linejoin="round">
      <path d={cloth} fill="var(--sail)" stroke="var(--sail-edge)" />
      <path d={shade} fill="var(--sail-edge)" opacity=".3" />
      <path
        d={[-0.5, 0, 0.5].map(seam).join("")}
        class="tq-line"
        stroke="var(--sail-edge)"
        opacity=".45"
        stroke-width=".7"
      />
      <path
        d={`M${-w - 3} ${tilt + 0.6}L${w + 3} ${-tilt - 0.6}`}
        class="tq-line"
        stroke="var(--strake)"
        stroke-width={1 + w / 18}
      />
    </g>
  );
}
