import type { Face } from "../../model";
import { Tile } from "../../parts/Card";

/** The active Dragonfire card. */
export function Omen({ face }: { face: Face | null }) {
  if (!face) return null;
  return (
    <section class="tq-omen" aria-label="Dragonfire card">
      <Tile face={face}>
        <span class="tq-words">{face.text.join(" ")}</span>
      </Tile>
    </section>
  );
}
