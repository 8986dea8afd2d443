import keyOutline from "icon:key";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { at, type Point, type Terrain } from "../../board/shapes";
import type { Face, QuestBoard, RoomView } from "../../model";
import { Card, ChangeMark, FaceHit, Tile } from "../../parts/Card";
import { Glyph, Icon } from "../../parts/Icon";
import { Pieces, ranks, seatColor } from "../../parts/Pawn";
import { SourceMark } from "../../parts/Source";
import { Stats } from "../../parts/Stat";
import { useTable } from "../../state/controls";
import { Forest } from "./art/Forest";
import { Isles } from "./art/Isles";

const LEVELS = ["I", "II", "III"];

/** The map runs from left to right, a column for each level. */
export function centre({ level, column }: Pick<RoomView, "level" | "column">): Point {
  if (level === 0) return { x: 86, y: 196 };
  return { x: 88 + level * 170, y: column === 0 ? 104 : 286 };
}

function terrainOf(rooms: RoomView[]): Terrain {
  const routes = rooms.flatMap((from) =>
    rooms
      .filter((to) => from.key < to.key)
      .filter((to) => from.doors.includes(to.key) || to.doors.includes(from.key))
      .map((to): [Point, Point] => [centre(from), centre(to)]),
  );
  return { sites: rooms.map(centre), routes };
}

function Room({ room }: { room: RoomView }) {
  const { face, monster } = room;
  // The room's plate has space only for the Light, so its other numbers are drawn separately.
  const light = face.stats.filter((stat) => stat.label.startsWith("Light"));
  const added = face.stats.slice(light.length);
  return (
    <div
      class="tq-room"
      style={at(centre(room))}
      data-empty={!monster}
      data-guarded={monster?.frame === "guardian"}
    >
      <div class="tq-site">
        <FaceHit face={{ ...face, key: room.key }} />
        <Icon name={face.emblem} class="tq-landmark" />
        <span class="tq-plate">
          <SourceMark kind={face.source} />
          <span>{face.name}</span>
          <Stats stats={light} />
        </span>
        {added.length > 0 && (
          <span class="tq-plate tq-added">
            <Stats stats={added} />
          </span>
        )}
      </div>
      {monster && <Card key={monster.name} face={monster} />}
    </div>
  );
}

function Socket({ face, users }: { face: Face | undefined; users: number[] }) {
  const { seats } = useTable().view;
  if (!face) {
    return (
      <span class="tq-socket">
        <Glyph d={keyOutline} />
      </span>
    );
  }
  // The Seeds are named for their colours.
  const hue = face.name.toLowerCase().match(/blue|red|green|yellow/)?.[0] ?? "yellow";
  return (
    <span class="tq-socket" data-hue={hue}>
      <FaceHit face={face} />
      <Icon name={face.emblem} />
      <ChangeMark changed={face.changed} />
      <span class="tq-users" aria-hidden="true">
        {users.map((index) => (
          <span key={index} {...seatColor(seats[index], index)}>
            {[...(seats[index]?.name ?? "")][0]}
          </span>
        ))}
      </span>
    </span>
  );
}

function Keys({ board }: { board: QuestBoard }) {
  const found = board.keys.flatMap((face) => Array<Face>(face.count).fill(face));
  return (
    <section class="tq-panel tq-keys" aria-label="Keys">
      <h4>
        Keys
        <span>
          {found.length} of {board.keys_needed}
        </span>
      </h4>
      <div>
        {Array.from({ length: Math.max(board.keys_needed, found.length) }, (_, i) => (
          <Socket key={i} face={found[i]} users={board.key_users[found[i]?.key ?? ""] ?? []} />
        ))}
      </div>
    </section>
  );
}

function FinalStage({ guardian, sudden }: { guardian: Face | undefined; sudden: boolean }) {
  return (
    <>
      <div class="tq-final">
        <b>The final stage</b>
        The Guardian is revealed
      </div>
      {sudden && guardian && (
        <div class="tq-reveal" aria-hidden="true">
          <Icon name={guardian.emblem} />
          <small>The Guardian is revealed</small>
          {guardian.name}
        </div>
      )}
    </>
  );
}

function Corners({ board }: { board: QuestBoard }) {
  return (
    <>
      <Keys board={board} />
      {board.travel && (
        <div class="tq-panel tq-travel">
          <Stats stats={[board.travel]} labelled />
        </div>
      )}
      {board.guardian && (
        <section class="tq-waiting" aria-label="The Guardian, not yet revealed">
          <h4>The Guardian waits</h4>
          <Tile face={board.guardian} />
        </section>
      )}
    </>
  );
}

/** The map. Any children take the place of the competitive game's corners. */
export function Dungeon({ board, children }: { board: QuestBoard; children?: ComponentChildren }) {
  const { rooms, at_sea, final_stage } = board;
  const terrain = terrainOf(rooms);
  const land = useMemo(
    () => (at_sea ? <Isles {...terrain} /> : <Forest {...terrain} />),
    [at_sea, JSON.stringify(terrain)],
  );
  // The Guardian's entrance is animated only for someone who saw the map before the final stage.
  const sawCalm = useRef(false);
  sawCalm.current ||= !final_stage;
  const guardian = rooms.find((room) => room.monster?.frame === "guardian")?.monster ?? undefined;
  const stands = rooms.map((room) => {
    const { x, y } = centre(room);
    const crowd = room.seats.length;
    const feet = { x: x - 42, y: y + (crowd > 4 ? 10 : crowd > 2 ? 28 : 36) };
    const spot = ranks(feet, 2, { x: 24, y: 30 });
    return { name: room.face.name, seats: room.seats, spot };
  });

  return (
    <div class="tq-dungeon" data-at-sea={at_sea}>
      {land}
      {final_stage && <div class="tq-doom" />}
      {LEVELS.map((numeral, i) => (
        <span key={numeral} class="tq-depth" style={at({ x: 88 + (i + 1) * 170, y: 13 })}>
          Level {numeral}
        </span>
      ))}
      {children ?? <Corners board={board} />}
      {rooms.map((room) => (
        <Room key={room.key} room={room} />
      ))}
      <Pieces stands={stands} />
      {final_stage && <FinalStage guardian={guardian} sudden={sawCalm.current} />}
    </div>
  );
}
