import type { Entry } from "../model";
import { seatColor } from "../parts/Pawn";
import { useTable } from "../state/controls";

// The digest keeps only what a player at a real table would notice of somebody else's turn.
const NOTABLE = /^(buy|battle|level up|train)\b/;

function gist(entries: Entry[]): string {
  const notable = entries.filter(({ move }) => NOTABLE.test(move));
  const moves = (notable.length > 0 ? notable : entries.slice(0, 3)).map(({ move }) => move);
  return [...new Set(moves)].join(", ");
}

/**
 * Sums up each bot's turn in a line, since three bots can make fifty moves. The log has them all.
 */
export function Digest({ entries }: { entries: Entry[] }) {
  const { seats } = useTable().view;
  return (
    <li class="tq-digest" data-new="true">
      <h4>{entries.length} bot moves, in short</h4>
      {seats.map((seat, index) => {
        const own = entries.filter((entry) => entry.seat === index);
        return (
          own.length > 0 && (
            <p key={seat.name} {...seatColor(seat, index)}>
              <b>{seat.name}:</b> {gist(own)}
            </p>
          )
        );
      })}
    </li>
  );
}
