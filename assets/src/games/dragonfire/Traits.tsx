import type { PartyView } from "../../model";
import { FaceHit } from "../../parts/Card";
import { Chip } from "../../parts/Chip";
import { Pip } from "../../parts/Pips";
import { useTable } from "../../state/controls";
import { Badges } from "./Badges";

/** A character's level, markers, ability and Features, each of which can be read in full. */
export function Traits({ party, index }: { party: PartyView; index: number }) {
  const { seats } = useTable().view;
  const character = party.characters[index];
  if (!character) return null;
  const { screen, level, markers, traits, conditions } = character;
  return (
    <section class="tq-traits" aria-label={`${seats[index]?.name}'s screen and Features`}>
      {/* The first and gravest condition is shown on the seat's tab. */}
      <Badges badges={conditions.slice(1)} />
      <div class="tq-chip tq-screen" data-frame={screen.frame}>
        <FaceHit face={screen} />
        Level {level}
        {markers.map((color) => (
          <Pip key={color} color={color} />
        ))}
      </div>
      {traits.map((face) => (
        <Chip key={face.key} face={face} />
      ))}
    </section>
  );
}
