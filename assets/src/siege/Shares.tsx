import type { BattleView } from "../model";
import { Icon } from "../parts/Icon";
import { Pawn } from "../parts/Pawn";
import { useTable } from "../state/controls";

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
            <td key={share.seat}>{share.attack}</td>
          ))}
        </tr>
        <tr>
          <th scope="row">
            <Icon name={wounds.icon} /> Wounds
          </th>
          {shares.map((share) => (
            <td key={share.seat}>{share.wounds}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}
