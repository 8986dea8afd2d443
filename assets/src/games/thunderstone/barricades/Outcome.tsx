import ruins from "icon:castle-ruins";
import village from "icon:village";
import type { Ending } from "../../../model";
import { Glyph } from "../../../parts/Icon";
import { Pawn } from "../../../parts/Pawn";
import { Stats } from "../../../parts/Stat";
import { useTable } from "../../../state/controls";

/** The end of a cooperative game, which is the same for everyone. */
export function Outcome({ ending: { won, stats } }: { ending: Ending }) {
  const { seats } = useTable().view;
  return (
    <div class="tq-outcome" data-won={won}>
      <Glyph d={won ? village : ruins} />
      <small>{won ? "Victory" : "Defeat"}</small>
      <h3>{won ? "The Village is saved" : "The Village has fallen"}</h3>
      <ul>
        {seats.map(({ name }, index) => (
          <li key={name}>
            <Pawn index={index} />
            <span>{name}</span>
          </li>
        ))}
      </ul>
      <Stats stats={stats} labelled />
    </div>
  );
}
