import type { BattleView, Stat } from "../../../model";
import { Icon } from "../../../parts/Icon";
import { Pawn } from "../../../parts/Pawn";
import { Fact } from "../../../parts/Stat";
import { useTable } from "../../../state/controls";

function Amount({ stat: { fact, label, value } }: { stat: Stat }) {
  return (
    <Fact class="tq-stat" fact={fact} label={`${label} ${value}`}>
      {value}
    </Fact>
  );
}

/** What each member of a Party brings to a battle, and suffers in it. */
export function Shares({ battle: { shares, strikes, wounds } }: { battle: BattleView }) {
  const { seats } = useTable().view;
  return (
    <table class="tq-shares" aria-label="Each member's Attack and Wounds">
      <tbody>
        <tr>
          <td />
          {shares.map(({ seat }) => (
            <th key={seat} scope="col" title={seats[seat]?.name} aria-label={seats[seat]?.name}>
              <Pawn index={seat} />
            </th>
          ))}
        </tr>
        <tr>
          <th scope="row">
            <Icon name={strikes[0]?.attack.icon ?? ""} /> Attack
          </th>
          {shares.map((share) => (
            <td key={share.seat}>
              <Amount stat={share.attack} />
            </td>
          ))}
        </tr>
        <tr>
          <th scope="row">
            <Icon name={wounds.icon} /> Wounds
          </th>
          {shares.map((share) => (
            <td key={share.seat}>
              <Amount stat={share.wounds} />
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}
