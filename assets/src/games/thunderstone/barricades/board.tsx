import cards from "icon:card-pick";
import cave from "icon:cave-entrance";
import flag from "icon:flying-flag";
import friends from "icon:three-friends";
import map from "icon:treasure-map";
import village from "icon:village";
import type { BoardParts, Place } from "../../../board/parts";
import type { QuestBoard, SiegeView } from "../../../model";
import { Choices } from "../Choices";
import { Dungeon } from "../Dungeon";
import { Village } from "../Village";
import { Lair, LairCorner } from "./Lair";
import { Outcome } from "./Outcome";
import { Muster, PartyCorner } from "./Parties";
import { Round } from "./Round";
import { Ruins, Targets } from "./Wards";

/** Returns the place that exists only during the present step, if there is one. */
function desk({ choices }: QuestBoard, { forming, parties, ending }: SiegeView): Place[] {
  if (choices.length > 0) {
    return [{ name: "Set-up", icon: cards, holds: choices, scene: <Choices faces={choices} /> }];
  }
  if (forming) {
    return [
      { name: "Parties", icon: friends, holds: parties, scene: <Muster parties={parties} /> },
    ];
  }
  if (!ending) return [];
  return [{ name: "Ending", icon: flag, holds: null, scene: <Outcome ending={ending} /> }];
}

export function siegeParts(board: QuestBoard, siege: SiegeView): Omit<BoardParts, "crest"> {
  const extra = desk(board, siege);
  const usual = siege.phase === "threat" ? 2 : Number(board.focus === "village");
  return {
    focus: extra.length > 0 ? 3 : usual,
    frameAttributes: { "data-siege": "true" },
    subtitleHasMode: true,
    headerExtra: <Round now={siege.phase} />,
    legendNote: (
      <p>
        <b>The band above the board</b> has all that a Guardian Die can strike: the Village's
        locations, each with its damage and any Barricade, then the Lair's abilities. A die waits
        there in its roller's colour.
      </p>
    ),
    banner: <Targets siege={siege} />,
    places: [
      {
        name: "Dungeon",
        icon: map,
        holds: [board.rooms, siege.at_large],
        scene: (
          <Dungeon board={board}>
            <PartyCorner parties={siege.parties} travel={board.travel} />
            <LairCorner siege={siege} />
          </Dungeon>
        ),
      },
      {
        name: "Village",
        icon: village,
        holds: [board.locations, board.heroes, board.market, board.gear, board.treasure],
        scene: (
          <Village board={board}>
            <Ruins wards={siege.wards} />
          </Village>
        ),
      },
      { name: "Lair", icon: cave, holds: board.keys, scene: <Lair board={board} siege={siege} /> },
      ...extra,
    ],
  };
}
