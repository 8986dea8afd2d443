import { OpenSea } from "../art/OpenSea";
import { PirateShip } from "../art/PirateShip";
import { SwordMistress } from "../art/SwordMistress";
import type { Face, SectionView, ShipBoard } from "../model";
import { Tile } from "../parts/Card";
import { Gauge } from "../parts/Gauge";
import { Hit } from "../parts/Hit";
import { Pieces, ranks, type Stand, seatColor } from "../parts/Pawn";
import { Pip } from "../parts/Pips";
import { useTable } from "../state/controls";

export const isEncounter = (face: Face) => face.track.length > 0;

const SPOTS: Record<SectionView["name"], Stand["spot"]> = {
  Stern: ranks({ x: 192, y: 243 }, 3, { x: 28, y: 36 }),
  Port: ranks({ x: 338, y: 221 }, 6, { x: 33, y: 0 }),
  Starboard: ranks({ x: 338, y: 275 }, 6, { x: 33, y: 0 }),
  Bow: ranks({ x: 478, y: 243 }, 3, { x: 28, y: 36 }),
};

/** The water beside a section, with the encounters that face it or a character in it. */
function Waters({ section }: { section: SectionView }) {
  const { seats } = useTable().view;
  const faced = section.seats.flatMap((index) =>
    (seats[index]?.rows ?? [])
      .flatMap((row) => row.cards.filter(isEncounter))
      .map((face) => ({ face, index })),
  );
  const count = faced.length + section.encounters.length;
  return (
    <section
      class="tq-waters"
      aria-label={`Encounters at ${section.name}`}
      data-section={section.name}
      data-crowded={count > 3}
    >
      {faced.map(({ face, index }) => (
        <Tile key={face.key} face={face}>
          <span class="tq-facing" {...seatColor(seats[index], index)}>
            <span>facing </span>
            {seats[index]?.name}
          </span>
        </Tile>
      ))}
      {section.encounters.map((face) => (
        <Tile key={face.key} face={face} />
      ))}
    </section>
  );
}

function Pirates({ board }: { board: ShipBoard }) {
  const sunk = board.pirate.value <= 0;
  return (
    <>
      <div class="tq-site tq-pirates">
        <Hit thing={{ key: board.pirate_key, name: "Pirate ship" }} />
        <span class="tq-plate">{sunk ? "Sunk" : "Pirate ship"}</span>
      </div>
      <section class="tq-panel tq-enemy" aria-label="Pirate ship" data-sunk={sunk}>
        <Gauge gauge={board.pirate} />
        <table class="tq-broadside" aria-label="Broadside">
          <tbody>
            {(["keel", "damage"] as const).map((field) => (
              <tr key={field}>
                <th scope="row">{field}</th>
                {board.broadside.map((row) => (
                  <td key={row.keel} aria-current={row.current}>
                    {row[field]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

export function Ship({ board }: { board: ShipBoard }) {
  const { sections, pirate, keel } = board;
  return (
    <div class="tq-ship">
      <OpenSea>
        <PirateShip sunk={pirate.value <= 0} firing={keel.delta < 0} struck={pirate.delta < 0} />
        <SwordMistress sections={sections} />
      </OpenSea>
      <section class="tq-panel tq-own" aria-label={board.name}>
        <h4>{board.name}</h4>
        <Gauge gauge={board.crew} />
        <Gauge gauge={keel} />
      </section>
      <Pirates board={board} />
      {sections.map((section) => (
        <div key={section.key} class="tq-site tq-deck" data-section={section.name}>
          <Hit thing={section} label={`${section.name}, the ${section.color} section`} />
          <span class="tq-plate">
            <Pip color={section.color} />
            {section.name}
          </span>
        </div>
      ))}
      <Pieces stands={sections.map(({ name, seats }) => ({ name, seats, spot: SPOTS[name] }))} />
      {sections.map((section) => (
        <Waters key={section.key} section={section} />
      ))}
      {board.dragonfire && (
        <section class="tq-omen" aria-label="Dragonfire card">
          <Tile face={board.dragonfire}>
            <span class="tq-words">{board.dragonfire.text.join(" ")}</span>
          </Tile>
        </section>
      )}
    </div>
  );
}
