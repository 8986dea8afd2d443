import padlock from "icon:padlock";
import { at } from "../../../board/shapes";
import type { Face, Gauge, SiegeView, Target, Ward } from "../../../model";
import { ChangeMark, FaceHit } from "../../../parts/Card";
import { Glyph, Icon } from "../../../parts/Icon";
import { Delta, Fact } from "../../../parts/Stat";
import { lotX } from "../art/Street";
import { Dice } from "./Dice";

const isClosed = ({ damage }: Ward) => damage.value >= damage.full;
const firstWord = (name: string) => name.split(" ")[0];

function Damage({ damage }: { damage: Gauge }) {
  const { label, value, full, threat } = damage;
  const coming = threat > 0 ? `, and ${threat} coming` : "";
  return (
    <Fact class="tq-stat" fact={damage.fact} label={`${label} ${value}/${full}${coming}`}>
      <b>
        {value}
        <small>/{full}</small>
      </b>
    </Fact>
  );
}

/** A notch for each point of damage that closes a target. Those the dice would fill are hatched. */
function Notches({ damage: { value, full, threat } }: { damage: Gauge }) {
  return (
    <span class="tq-breaches" aria-hidden="true">
      {Array.from({ length: full }, (_, n) => (
        <span key={n} data-notch={n < value ? "burnt" : n < value + threat ? "coming" : "whole"} />
      ))}
    </span>
  );
}

function Barricade({ face }: { face: Face | null }) {
  if (!face) return null;
  return (
    <span class="tq-barricade" data-frame={face.frame}>
      <FaceHit face={face} />
      <Icon name={face.emblem} />
      <ChangeMark changed={face.changed} />
    </span>
  );
}

function Spill({ target: { dice, spills_to } }: { target: Target }) {
  if (!spills_to || dice.length === 0) return null;
  return <small class="tq-spill">to {firstWord(spills_to)}</small>;
}

/** The faces of the Guardian Die, above every place, with the dice that wait on each. */
export function Targets({ siege }: { siege: SiegeView }) {
  return (
    <section class="tq-targets" aria-label="Guardian Dice">
      {siege.wards.map((ward) => (
        <div key={ward.target.key} class="tq-target" data-closed={isClosed(ward)}>
          <span class="tq-target-name" title={ward.target.name}>
            {isClosed(ward) ? <Glyph d={padlock} /> : <Icon name={ward.target.emblem} />}
            <span>{firstWord(ward.target.name)}</span>
            <Damage damage={ward.damage} />
          </span>
          <div>
            <Barricade face={ward.barricade} />
            <Dice target={ward.target} />
            <Spill target={ward.target} />
            {isClosed(ward) && ward.target.dice.length === 0 && <small>Closed</small>}
          </div>
          <Notches damage={ward.damage} />
        </div>
      ))}
      {siege.abilities.map((target) => (
        <div key={target.key} class="tq-target" data-frame="lair" data-closed={!siege.lair}>
          <span class="tq-target-name" title={`${target.name}: ${target.text}`}>
            <span>{target.name}</span>
          </span>
          <div>
            <Dice target={target} />
            <Spill target={target} />
            {target.dice.length === 0 && <Icon name={target.emblem} class="tq-idle" />}
          </div>
        </div>
      ))}
    </section>
  );
}

/** What the siege has done to the Village's street. */
export function Ruins({ wards }: { wards: Ward[] }) {
  return wards.map((ward, i) => {
    const { icon, value, full, delta } = ward.damage;
    return (
      <div
        key={ward.target.key}
        class="tq-ruin"
        style={at({ x: lotX(i), y: 0 })}
        data-closed={isClosed(ward)}
      >
        {Array.from({ length: Math.ceil((3 * value) / full) }, (_, n) => (
          <Icon key={n} name={icon} class="tq-flame" />
        ))}
        {ward.barricade && (
          <span class="tq-fence">
            <Icon name={ward.barricade.emblem} />
            <Icon name={ward.barricade.emblem} />
          </span>
        )}
        {isClosed(ward) && <mark>Closed</mark>}
        <Delta by={delta} />
      </div>
    );
  });
}
