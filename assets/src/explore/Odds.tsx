import { useState } from "preact/hooks";
import { MoveButton } from "../chrome/MoveButtons";
import type { OddsReply } from "../model";
import { Syntax } from "../parts/Syntax";
import { useAnswer } from "../state/answer";
import { useTable } from "../state/controls";
import { Bars } from "./Bars";
import { Waiting } from "./Waiting";

function Spreads({ spreads, certain, exact, notes }: OddsReply) {
  return (
    <>
      {spreads.map(({ fact, label, bars }) => (
        <section key={fact} class="tq-chances" aria-label={label}>
          <p class="tq-fact-label">
            {label}
            <Syntax of={fact} />
          </p>
          <Bars bars={bars} now="now" />
        </section>
      ))}
      {spreads.length === 0 && (
        <p class="tq-reason">
          {exact
            ? `The result is certain: ${certain.join(", ")}.`
            : "Every sample came out the same."}
        </p>
      )}
      <p class="tq-footnote">
        {[exact && "These odds are exact, given what the players can know.", ...notes]
          .filter(Boolean)
          .join(" ")}
      </p>
    </>
  );
}

/** How each gamble on offer may turn out. */
export function Odds() {
  const { host, view } = useTable();
  const gambles = view.moves.filter((move) => move.gamble);
  const [move, choose] = useState(gambles.find((each) => each.scripted) ?? gambles[0]);
  const { reply, fresh } = useAnswer(host, move ? { kind: "odds", move: move.text } : null);
  if (!move) return null;
  return (
    <>
      <div class="tq-pills">
        {gambles.map((each) => (
          <button
            key={each.text}
            type="button"
            aria-pressed={each === move}
            onClick={() => choose(each)}
          >
            {each.label}
          </button>
        ))}
      </div>
      <div aria-live="polite">
        {/* Exact odds can take seconds, and another move's bars mustn't stand in meanwhile. */}
        {fresh && reply?.kind === "odds" ? (
          <Spreads {...reply} />
        ) : (
          <Waiting reply={fresh ? reply : undefined} text="Working out the odds" />
        )}
      </div>
      <div class="tq-form-buttons">
        <MoveButton move={move} class="tq-button">
          Play it
        </MoveButton>
      </div>
    </>
  );
}
