import cards from "icon:card-pick";
import laurels from "icon:laurels";
import map from "icon:treasure-map";
import village from "icon:village";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { SignButton } from "../chrome/Header";
import { partyPlaces } from "../games/dragonfire/places";
import { siegePlaces } from "../games/thunderstone/barricades/places";
import { Choices } from "../games/thunderstone/Choices";
import { Dungeon } from "../games/thunderstone/Dungeon";
import { Score } from "../games/thunderstone/Score";
import { Village } from "../games/thunderstone/Village";
import type { View } from "../model";
import { LitInside } from "../parts/Hit";
import { Glyph } from "../parts/Icon";
import { Piles } from "../parts/Piles";
import { useTable } from "../state/controls";
import { keysIn } from "../state/paths";
import { useScopedState } from "../state/scoped";
import { useSize } from "../state/size";
import { STAGE } from "./shapes";

export interface Place {
  name: string;
  icon: string;
  /** The parts of the view that are drawn there. */
  holds: unknown;
  scene: ComponentChildren;
}

export interface Places {
  places: [Place, Place, ...Place[]];
  /** The one where the turn is. */
  focus: number;
  /** What stays in sight above them all. */
  banner?: ComponentChildren;
}

function placesOf({ board }: View): Places {
  if (board.kind !== "quest") return partyPlaces(board);
  if (board.siege) return siegePlaces(board, board.siege);
  const ashore = [board.locations, board.heroes, board.market, board.gear, board.treasure];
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
      { name: "Village", icon: village, holds: ashore, scene: <Village board={board} /> },
      ...desk,
    ],
  };
}

/** Places are drawn at one size, and shrink as a whole where there is less room. */
function Stage({ name, children }: { name: string; children: ComponentChildren }) {
  const { away } = useTable();
  const window = useRef<HTMLElement>(null);
  const { width, height } = useSize(window);
  const scale = Math.min(1, width / STAGE.width || 1, height / STAGE.height || 1);
  return (
    <section ref={window} class="tq-window" aria-label={name}>
      <div key={name} class="tq-stage" inert={away} style={{ scale }}>
        {children}
      </div>
    </section>
  );
}

export function Board() {
  const { view, lit, picked, trouble, setTrouble } = useTable();
  const { places, focus, banner } = placesOf(view);
  const isLit = (place?: Place) => keysIn(place?.holds).some((key) => lit.has(key));
  const other = focus === 0 ? 1 : 0;

  // The view follows the turn, and a picked card's targets; otherwise it stays where it was put.
  const onlyOtherIsLit = isLit(places[other]) && !isLit(places[focus]);
  const led = onlyOtherIsLit && picked.length > 0 ? other : focus;
  const scope = `${led} ${view.asked} ${picked.length > 0 && isLit(places[led])}`;
  const [shown, show] = useScopedState<number>(scope, led);
  const place = places[shown] ?? places[0];

  return (
    <div class="tq-board">
      <div class="tq-strip">
        {places.map((each, i) => (
          <button
            key={each.name}
            type="button"
            class="tq-place"
            aria-label={`Show the ${each.name}`}
            aria-pressed={each === place}
            onClick={() => show(i)}
          >
            <Glyph d={each.icon} />
            {each.name}
            {each !== place && <LitInside part={each.holds} counted />}
          </button>
        ))}
        {shown < 2 && <Piles piles={view.board.piles} />}
      </div>
      {banner}
      <Stage name={place.name}>{place.scene}</Stage>
      {trouble && (
        <div class="tq-trouble" role="alert">
          <p>{trouble}</p>
          <SignButton sign="close" label="Dismiss" act={() => setTrouble("")} />
        </div>
      )}
    </div>
  );
}
