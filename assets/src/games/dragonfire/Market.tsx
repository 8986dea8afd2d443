import type { DragonfireBoard } from "../../model";
import { Shelf } from "../../parts/Shelf";

export function Market({ board }: { board: DragonfireBoard }) {
  return (
    <div class="tq-market">
      <Shelf label="Market" faces={board.market} worded />
      <Shelf label="Dragonfire" faces={board.dragonfire ? [board.dragonfire] : []} worded />
    </div>
  );
}
