import type { SiegeView } from "../../../model";

const PHASES = { threat: "Dice", village: "Village", dungeon: "Dungeon" };

/** Where a round of Barricades Mode has got to. */
export function Round({ now }: { now: SiegeView["phase"] }) {
  return (
    <div class="tq-round">
      <ol aria-label="The round's phases">
        {Object.entries(PHASES).map(([phase, label]) => (
          <li key={phase} aria-current={phase === now ? "step" : undefined}>
            {label}
          </li>
        ))}
      </ol>
      <small title="Most of this mode's rules are assumed or invented">A reconstruction</small>
    </div>
  );
}
