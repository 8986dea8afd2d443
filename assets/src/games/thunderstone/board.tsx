import cards from "icon:card-pick";
import stone from "icon:crystal-growth";
import laurels from "icon:laurels";
import map from "icon:treasure-map";
import village from "icon:village";
import type { BoardParts, Place } from "../../board/parts";
import type { QuestBoard } from "../../model";
import { Battles } from "./Battles";
import { siegeParts } from "./barricades/board";
import { Choices } from "./Choices";
import { Dungeon } from "./Dungeon";
import { Score } from "./Score";
import { Verdict } from "./Verdict";
import { Village } from "./Village";

function competitivePlaces(board: QuestBoard): Pick<BoardParts, "places" | "focus"> {
  const inVillage = [board.locations, board.heroes, board.market, board.gear, board.treasure];
  const { choices, score } = board;
  const desk: Place[] = [];
  if (choices.length > 0) {
    desk.push({ name: "Set-up", icon: cards, holds: choices, scene: <Choices faces={choices} /> });
  } else if (score) {
    desk.push({ name: "Score", icon: laurels, holds: null, scene: <Score sheet={score} /> });
  }
  return {
    focus: desk.length > 0 ? 2 : Number(board.focus === "village"),
    places: [
      { name: "Dungeon", icon: map, holds: board.rooms, scene: <Dungeon board={board} /> },
      { name: "Village", icon: village, holds: inVillage, scene: <Village board={board} /> },
      ...desk,
    ],
  };
}

export function questParts(board: QuestBoard): BoardParts {
  return {
    crest: stone,
    sideExtra: board.battles.length > 0 && <Battles battles={board.battles} />,
    CardExtra: Verdict,
    ...(board.siege ? siegeParts(board, board.siege) : competitivePlaces(board)),
  };
}
