import type { ComponentChildren } from "preact";
import { isEncounter } from "../boards/Ship";
import type { Face, SeatView, View } from "../model";
import { Card } from "../parts/Card";
import { LitInside } from "../parts/Hit";
import { Pawn, seatColor } from "../parts/Pawn";
import { Piles } from "../parts/Piles";
import { Stats } from "../parts/Stat";
import { useTable } from "../state/controls";
import { useScopedState } from "../state/scoped";

/** Whoever must decide, unless their hand is hidden: then the viewer's own seat. */
function seatToShow({ seats, asked, seat }: View): number {
  if (asked !== null && seats[asked]?.hand) return asked;
  return Math.max(
    0,
    seats.findIndex(({ name }) => name === seat),
  );
}

function Spread(props: { label: string; count: number; children: ComponentChildren }) {
  return (
    <section class="tq-spread" aria-label={props.label} style={{ "--cards": props.count }}>
      <h4>{props.label}</h4>
      <div>{props.children}</div>
    </section>
  );
}

const cards = (faces: Face[]) => faces.map((face) => <Card key={face.key} face={face} />);

function Hand({ seat }: { seat: SeatView }) {
  const backs = Math.min(seat.hand_count, 12);
  return (
    <Spread label={`Hand of ${seat.hand_count}`} count={Math.max(1, seat.hand?.length ?? backs)}>
      {seat.hand
        ? cards(seat.hand)
        : Array.from({ length: backs }, (_, i) => <span key={i} class="tq-slot tq-back" />)}
      {seat.hand_count === 0 && <span class="tq-slot tq-vacant">No cards</span>}
    </Spread>
  );
}

function SeatTab({ index, shown, show }: { index: number; shown: boolean; show(): void }) {
  const { view } = useTable();
  const seat = view.seats[index];
  if (!seat) return null;
  return (
    <button
      type="button"
      class="tq-seat"
      aria-pressed={shown}
      data-asked={view.asked === index}
      {...seatColor(seat, index)}
      title={`${seat.name}, ${seat.role}`}
      onClick={show}
    >
      <Pawn index={index} />
      <span class="tq-seat-name">
        <b>{seat.name}</b>
        {!shown && <small>{seat.role}</small>}
      </span>
      <span class="tq-seat-line">
        {seat.status && <mark>{seat.status}</mark>}
        {shown ? <small>{seat.role}</small> : <Stats stats={seat.stats} inert />}
      </span>
      {!shown && <LitInside part={seat.hand} />}
    </button>
  );
}

/** The players' edge of the table: a tab for each seat, and the cards of one. */
export function Tray() {
  const { view } = useTable();
  const [shown, show] = useScopedState(`${view.asked} ${view.seat}`, seatToShow(view));
  const seat = view.seats[shown] ?? view.seats[0];
  if (!seat) return null;
  // Encounters that face a character are drawn beside the ship, where anyone can reach them.
  const rows = seat.rows
    .map((row) => ({ ...row, cards: row.cards.filter((face) => !isEncounter(face)) }))
    .filter((row) => row.cards.length > 0);

  return (
    <section class="tq-tray" aria-label="Players">
      <div class="tq-seats">
        {view.seats.map(({ name }, index) => (
          <SeatTab key={name} index={index} shown={index === shown} show={() => show(index)} />
        ))}
      </div>
      <div class="tq-ledger">
        <Stats stats={seat.stats} labelled />
        <Piles piles={seat.piles} />
      </div>
      <div class="tq-spreads">
        <Hand seat={seat} />
        {rows.map((row) => (
          <Spread key={row.label} label={row.label} count={row.cards.length}>
            {cards(row.cards)}
          </Spread>
        ))}
      </div>
    </section>
  );
}
