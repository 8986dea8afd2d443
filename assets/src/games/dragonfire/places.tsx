import campfire from "icon:campfire";
import laurels from "icon:laurels";
import palm from "icon:palm-tree";
import sailboat from "icon:sailboat";
import coins from "icon:two-coins";
import type { Place } from "../../board/Board";
import type { ShipBoard, ShoreBoard } from "../../model";
import { Market } from "./Market";
import { ShortRest } from "./ShortRest";
import { Ship } from "./sea-of-swords/Ship";
import { Shore } from "./skirmish/Shore";
import { XpSheet } from "./XpSheet";

function field(board: ShipBoard | ShoreBoard): Place {
  const foes = board.party.characters.map((character) => character.foes);
  if (board.kind === "ship") {
    const holds = [board.sections, { key: board.pirate_key }, foes];
    return { name: "Ship", icon: sailboat, holds, scene: <Ship board={board} /> };
  }
  const holds = [board.outside, board.locations, foes];
  return { name: "Shore", icon: palm, holds, scene: <Shore board={board} /> };
}

/** A Dragonfire board's places, and the one where the turn is. */
export function partyPlaces(board: ShipBoard | ShoreBoard) {
  const { market, party } = board;
  const { resting, sheet } = party;
  const shop: Place = resting
    ? { name: "Short Rest", icon: campfire, holds: market, scene: <ShortRest board={board} /> }
    : { name: "Market", icon: coins, holds: market, scene: <Market board={board} /> };
  const places: [Place, Place, ...Place[]] = [field(board), shop];
  if (sheet) {
    places.push({ name: "XP sheet", icon: laurels, holds: null, scene: <XpSheet sheet={sheet} /> });
  }
  return { places, focus: sheet ? 2 : Number(resting) };
}
