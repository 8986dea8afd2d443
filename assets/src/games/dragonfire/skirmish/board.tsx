import palm from "icon:palm-tree";
import type { BoardParts } from "../../../board/parts";
import type { ShoreBoard } from "../../../model";
import { dragonfireParts } from "../board";
import { Shore } from "./Shore";

export function shoreParts(board: ShoreBoard): BoardParts {
  return dragonfireParts(board, {
    name: "Shore",
    icon: palm,
    holds: [board.outside, board.locations],
    scene: <Shore board={board} />,
  });
}
