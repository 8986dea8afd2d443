import type { ComponentChildren } from "preact";
import { at } from "../../board/shapes";
import type { Face, QuestBoard } from "../../model";
import { Card } from "../../parts/Card";
import { Hit } from "../../parts/Hit";
import { Icon } from "../../parts/Icon";
import { Pieces, ranks } from "../../parts/Pawn";
import { lotX, Street } from "./art/Street";

export function Shelf(props: { label: string; faces: Face[]; worded?: boolean }) {
  const { label, faces, worded } = props;
  return (
    <section class="tq-shelf" aria-label={label} data-shelf={label} data-drop={label.toLowerCase()}>
      <h4>{label}</h4>
      <div>
        {faces.map((face) => (
          <Card key={face.key} face={face} worded={worded} />
        ))}
        {faces.length === 0 && <span class="tq-slot tq-vacant">None</span>}
      </div>
    </section>
  );
}

/** Any children are drawn over the street. */
export function Village({ board, children }: { board: QuestBoard; children?: ComponentChildren }) {
  const { locations } = board;
  const stands = locations.map(({ name, seats }, i) => ({
    name,
    seats,
    spot: ranks({ x: lotX(i) + 34, y: 101 }, 6, { x: seats.length > 4 ? 15 : 19, y: 0 }),
  }));
  return (
    <div class="tq-village">
      <Street names={locations.map(({ name }) => name)} />
      {children}
      {locations.map((location, i) => (
        <div key={location.key} class="tq-site tq-location" style={at({ x: lotX(i), y: 64 })}>
          <Hit thing={location} />
          <span class="tq-plate">
            <Icon name={location.emblem} />
            <span>{location.name}</span>
          </span>
        </div>
      ))}
      <Pieces stands={stands} />
      <div class="tq-stalls">
        <Shelf label="Heroes" faces={board.heroes} />
        <Shelf label="Gear" faces={board.gear} />
        <Shelf label="Shop" faces={board.treasure ? [board.treasure] : []} />
        <Shelf label="Marketplace" faces={board.market} />
      </div>
    </div>
  );
}
