import sailboat from "icon:sailboat";
import type { BoardParts } from "../../../board/parts";
import type { ShipBoard } from "../../../model";
import { dragonfireParts } from "../board";
import { Ship } from "./Ship";

export function shipParts(board: ShipBoard): BoardParts {
  return dragonfireParts(board, {
    name: "Ship",
    icon: sailboat,
    holds: [board.sections, { key: board.pirate_key }],
    scene: <Ship board={board} />,
  });
}
