import type { ShipBoard } from "../model";
import { Shelf } from "./Village";

export function Market({ board }: { board: ShipBoard }) {
  return (
    <div class="tq-market">
      <Shelf label="Market" faces={board.market} worded />
      <Shelf label="Dragonfire" faces={board.dragonfire ? [board.dragonfire] : []} worded />
    </div>
  );
}
