// The only list of boards, and the only file through which shared code reaches a game.

import type { BoardParts } from "../board/parts";
import type { AnyBoard } from "../model";
import { shipParts } from "./dragonfire/sea-of-swords/board";
import { shoreParts } from "./dragonfire/skirmish/board";
import { questParts } from "./thunderstone/board";

const BOARDS: { [Board in AnyBoard as Board["kind"]]: (board: Board) => BoardParts } = {
  quest: questParts,
  ship: shipParts,
  shore: shoreParts,
};

/** Returns what the board's game adds to the table. */
export function boardParts(board: AnyBoard): BoardParts {
  // TypeScript can't tell that the function for a kind is given a board of that same kind.
  return (BOARDS[board.kind] as (board: AnyBoard) => BoardParts)(board);
}
