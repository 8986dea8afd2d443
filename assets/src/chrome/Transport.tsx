import { useTable } from "../state/controls";
import { useScopedState } from "../state/scoped";
import { SignButton } from "./Header";

const SCRUB_MS = 40;

/** Steps along the current line. Dragging the slider previews a move, and letting go goes there. */
export function Transport() {
  const { view, goTo, step, preview } = useTable();
  const { position, length } = view;
  const [thumb, setThumb] = useScopedState(view.id, position);
  const [atStart, atEnd] = [position === 0, position === length];

  function drag(to: number) {
    setThumb(to);
    preview(to === position ? null : { kind: "scrub", position: to }, SCRUB_MS);
  }

  return (
    <nav class="tq-transport" aria-label="History" style={{ "--along": thumb / (length || 1) }}>
      <input
        type="range"
        aria-label="Position in this line"
        max={length}
        value={thumb}
        disabled={length === 0}
        onInput={(event) => drag(event.currentTarget.valueAsNumber)}
        onChange={(event) => goTo(event.currentTarget.valueAsNumber)}
        onBlur={() => drag(position)}
      />
      <SignButton sign="start" label="Go to the start" idle={atStart} act={() => goTo(0)} />
      <SignButton sign="back" label="Step back" idle={atStart} act={() => step("undo")} />
      <span>
        Move <b>{thumb}</b> of {length}
      </span>
      <SignButton sign="forward" label="Step forward" idle={atEnd} act={() => step("redo")} />
      <SignButton sign="end" label="Go to the end" idle={atEnd} act={() => goTo(length)} />
    </nav>
  );
}
