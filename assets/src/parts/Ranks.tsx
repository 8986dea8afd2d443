import type { Face, RankView } from "../model";
import { Sign } from "./Icon";

/** A Prestige board's lines of training, then its Ranks with their costs and powers. */
export function Ranks({ face }: { face: Face }) {
  return (
    <div class="tq-ranks">
      <h4>Training</h4>
      {face.text.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <h4>
        Ranks <span>Cost</span>
      </h4>
      <ol>
        {face.ranks.map(({ state, cost, text }, i) => (
          <li key={i} data-rank={state}>
            <b>{i + 1}</b>
            <span>{text}</span>
            <small>
              {state === "next" && <i>next</i>}
              {state === "gained" && <Sign name="tick" />}
              {state === "gained" ? "gained" : `${cost} XP`}
            </small>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The Ranks at a glance, a notch for each. */
export function RankTrack({ ranks }: { ranks: RankView[] }) {
  return (
    <span class="tq-rank-track">
      {ranks.map(({ state }, i) => (
        <span key={i} data-rank={state} />
      ))}
    </span>
  );
}
