import type { CharacterView } from "../../model";
import { Icon } from "../../parts/Icon";
import { Pawn, type Stand } from "../../parts/Pawn";
import { Pip } from "../../parts/Pips";
import { Fact, signed } from "../../parts/Stat";
import { useTable } from "../../state/controls";

/** A character's marker, with its name, its condition and the damage that is coming to it. */
export function Figure({ index, character }: { index: number; character: CharacterView }) {
  const name = useTable().view.seats[index]?.name;
  const { hp, conditions, markers, down } = character;
  const [condition] = conditions;
  return (
    <span class="tq-figure" data-down={down}>
      <Pawn index={index} />
      <span class="tq-piece-name">{name}</span>
      {condition && (
        <span class="tq-condition" role="img" aria-label={condition.label} title={condition.label}>
          <Icon name={condition.icon} />
        </span>
      )}
      {markers.length > 0 && (
        <span class="tq-seconds" role="img" aria-label={`Second marker: ${markers.join(", ")}`}>
          {markers.map((color) => (
            <Pip key={color} color={color} />
          ))}
        </span>
      )}
      {hp.forecast && hp.threat > 0 && (
        <Fact
          class="tq-threat"
          fact={hp.forecast.fact}
          label={`${signed(-hp.threat)} HP coming to ${name}`}
        >
          {signed(-hp.threat)}
        </Fact>
      )}
    </span>
  );
}

/** Every figure on a board, in one layer, so that each glides when it moves. */
export function Figures({ stands, characters }: { stands: Stand[]; characters: CharacterView[] }) {
  const { view } = useTable();
  return characters.map((character, index) => {
    const stand = stands.find(({ seats }) => seats.includes(index));
    if (!stand) return null;
    const { x, y } = stand.spot(stand.seats.indexOf(index), stand.seats.length);
    return (
      <section
        key={index}
        class="tq-piece"
        style={{ left: `${x}px`, top: `${y}px` }}
        data-asked={view.asked === index}
        aria-label={`${view.seats[index]?.name} is at ${stand.name}`}
      >
        <Figure index={index} character={character} />
      </section>
    );
  });
}
