import type { PileView } from "../model";
import { useTable } from "../state/controls";
import { ChangeMark } from "./Card";
import { LitInside } from "./Hit";

function Pile({ pile }: { pile: PileView }) {
  const { toggle } = useTable();
  const label = `${pile.label}: ${pile.count} ${pile.count === 1 ? "card" : "cards"}`;
  const look = pile.count === 0 ? "empty" : pile.cards ? "up" : "down";
  const content = (
    <>
      <b data-look={look}>
        {pile.count}
        <ChangeMark changed={pile.changed} />
      </b>
      <small>{pile.label}</small>
    </>
  );
  if (look !== "up") {
    return (
      <span class="tq-pile" role="img" aria-label={label} title={label}>
        {content}
      </span>
    );
  }
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      class="tq-pile"
      aria-label={label}
      title={`${label}. Click to look`}
      onClick={(event) => toggle(event.currentTarget, { kind: "pile", pile })}
    >
      {content}
      <LitInside part={pile} />
    </button>
  );
}

export function Piles({ piles }: { piles: PileView[] }) {
  return (
    <div class="tq-piles">
      {piles.map((pile) => (
        <Pile key={pile.label} pile={pile} />
      ))}
    </div>
  );
}
