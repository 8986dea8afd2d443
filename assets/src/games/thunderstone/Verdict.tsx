import type { BattleView, Face } from "../../model";
import { useTable } from "../../state/controls";

export const verdict = ({ won }: BattleView) => (won ? "Win" : "Loss");

/** A badge on a Monster that can be battled: win or loss, and the Attack against its Health. */
export function Verdict({ face }: { face: Face }) {
  const { board } = useTable().view;
  const battle = board.kind === "quest" && board.battles.find((each) => each.monster === face.key);
  if (!battle) return null;
  return (
    <span class="tq-verdict" data-won={battle.won} aria-hidden="true">
      {verdict(battle)} {battle.landed.value}:{battle.health.value}
    </span>
  );
}
