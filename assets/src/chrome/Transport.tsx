import { useTable } from "../state/controls";
import { SignButton } from "./Header";

/** Steps back and forth along the current line of play. */
export function Transport() {
  const { view, goTo, step } = useTable();
  const { position, length } = view;
  const [atStart, atEnd] = [position === 0, position === length];
  return (
    <nav class="tq-transport" aria-label="History" style={{ "--along": position / (length || 1) }}>
      <SignButton sign="start" label="Go to the start" idle={atStart} act={() => goTo(0)} />
      <SignButton sign="back" label="Step back" idle={atStart} act={() => step("undo")} />
      <span>
        Move <b>{position}</b> of {length}
      </span>
      <SignButton sign="forward" label="Step forward" idle={atEnd} act={() => step("redo")} />
      <SignButton sign="end" label="Go to the end" idle={atEnd} act={() => goTo(length)} />
    </nav>
  );
}
