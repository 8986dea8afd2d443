import type { Target } from "../../../model";
import { ChangeMark } from "../../../parts/Card";
import { Hit } from "../../../parts/Hit";
import { seatColor } from "../../../parts/Pawn";
import { useTable } from "../../../state/controls";

const OUTLINE = "M0-11.5 6.8-9.3l4.1 5.7v7.2L6.8 9.3 0 11.5-6.8 9.3l-4.1-5.7v-7.2l4.1-5.7z";
const TOP = "M0-8 7.6-2.5 4.7 6.5h-9.4l-2.9-9z";
const EDGES = "M0-8v-3.5M7.6-2.5l3.3-1.1M4.7 6.5l2.1 2.8M-4.7 6.5l-2.1 2.8M-7.6-2.5l-3.3-1.1";

/** A d12 seen from above. One that was rolled has the colour and initial of whoever rolled it. */
export function Die({ seat: index }: { seat?: number }) {
  const { seats } = useTable().view;
  const seat = index === undefined ? undefined : seats[index];
  return (
    <svg
      class="tq-die"
      viewBox="-12 -12 24 24"
      {...(index !== undefined && seatColor(seat, index))}
      aria-hidden="true"
    >
      <path d={OUTLINE} />
      <path class="tq-facets" d={OUTLINE + TOP + EDGES} />
      <text y="3.8">{seat && [...seat.name][0]}</text>
    </svg>
  );
}

/** The dice that wait to strike one target. Pointing at them cancels one. */
export function Dice({ target }: { target: Target }) {
  const { seats } = useTable().view;
  const { key, name, text, dice, spills_to } = target;
  if (dice.length === 0) return null;
  const owners = `Rolled by ${dice.map((index) => seats[index]?.name).join(", ")}.`;
  const spill = spills_to && `They strike the ${spills_to}.`;
  return (
    <span class="tq-dice">
      <Hit
        thing={{ key, name: `${name} dice`, text: [text, spill, owners].join(" ") }}
        label={`${name}: ${dice.length} waiting. ${owners}`}
      />
      {dice.map((seat, i) => (
        <span key={i} class="tq-rolled">
          <Die seat={seat} />
        </span>
      ))}
      <ChangeMark changed={target.changed} />
    </span>
  );
}
