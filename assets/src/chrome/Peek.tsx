import { Reading } from "../parts/WholeCard";
import { type Anchored, type Thing, useTable } from "../state/controls";
import { useWatched } from "../state/live";
import { usePlacement } from "../state/placement";

function Floating({ anchor, content }: Anchored<Thing>) {
  return (
    <div ref={usePlacement(anchor, content)} class="tq-peek" role="tooltip">
      <Reading thing={content} inert />
    </div>
  );
}

/** An enlarged view of whatever is hovered or focused. It hides while a target is being picked. */
export function Peek() {
  const table = useTable();
  const { popup, picked } = table;
  const hovered = useWatched(table.hovered);
  if (!hovered?.anchor.isConnected || picked.length > 0) return null;
  const { face, text, key } = hovered.content;
  const covered = popup && popup.content.kind !== "pile";
  return covered || !(face || text) ? null : <Floating key={key} {...hovered} />;
}
