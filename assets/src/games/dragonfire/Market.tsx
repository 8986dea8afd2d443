import type { ShipBoard, ShoreBoard } from "../../model";
import { Shelf } from "../thunderstone/Village";

export function Market({ board }: { board: ShipBoard | ShoreBoard }) {
  return (
    <div class="tq-market">
      <Shelf label="Market" faces={board.market} worded />
      <Shelf label="Dragonfire" faces={board.dragonfire ? [board.dragonfire] : []} worded />
    </div>
  );
}
