import lock from "icon:padlock";
import type { Face, SeatView } from "../model";
import { ChangeMark, FaceHit } from "../parts/Card";
import { Chip } from "../parts/Chip";
import { Glyph, Icon } from "../parts/Icon";
import { RankTrack } from "../parts/Ranks";
import { useTable } from "../state/controls";

/**
 * Opens a Prestige board. It is a separate button because clicking the board itself uses a power.
 */
function Progress({ face }: { face: Face }) {
  const { toggle } = useTable();
  const rank = face.ranks.filter(({ state }) => state === "gained").length;
  const next = face.ranks.find(({ state }) => state === "next");
  const thing = { key: face.key, name: face.name, face };
  return (
    <button
      type="button"
      class="tq-progress"
      aria-haspopup="dialog"
      aria-label={`${face.name}, Rank ${rank}. Show the board`}
      title="Show the board"
      onClick={(event) => toggle(event.currentTarget, { kind: "thing", thing })}
    >
      <RankTrack ranks={face.ranks} />
      <b>Rank {rank}</b>
      {next && <span>next: {next.cost} XP</span>}
    </button>
  );
}

function Token({ face }: { face: Face }) {
  return (
    <span class="tq-token" data-frame={face.frame}>
      <FaceHit face={face} />
      <Icon name={face.emblem} />
      &times;{face.count}
      <ChangeMark changed={face.changed} />
    </span>
  );
}

/** The cards that a Champion keeps all game, in a narrow column that leaves room for the hand. */
export function Kit({ seat, gear }: { seat: SeatView; gear: Face[] }) {
  return (
    <section class="tq-kit" aria-label={`${seat.name}'s boards and Gear`}>
      {seat.kit.map((face) => (
        <Chip key={face.key} face={face}>
          {face.ranks.length > 0 && <Progress face={face} />}
        </Chip>
      ))}
      {seat.secret && (
        <div class="tq-chip tq-secret">
          <Glyph d={lock} />
          Secret Side Quest
        </div>
      )}
      <div class="tq-tokens">
        {gear.map((face) => (
          <Token key={face.key} face={face} />
        ))}
      </div>
    </section>
  );
}
