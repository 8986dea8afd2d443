import type { ComponentChildren } from "preact";
import type { Color, SourceKind } from "../model";
import { ChangeMark } from "../parts/Card";
import { ScriptMark } from "../parts/Hit";
import { Pip } from "../parts/Pips";
import { SOURCE_MEANINGS, SourceTag } from "../parts/Source";
import { useTable } from "../state/controls";

const COLORS: [Color, string][] = [
  ["black", "Black: Martial"],
  ["green", "Green: Devotion"],
  ["blue", "Blue: Arcane"],
  ["red", "Red: Deception"],
  ["colorless", "No particular colour"],
];

function Line({ mark, children }: { mark: ComponentChildren; children: ComponentChildren }) {
  return (
    <>
      <dt>{mark}</dt>
      <dd>{children}</dd>
    </>
  );
}

function Swatch({ lit, children }: { lit?: boolean; children?: ComponentChildren }) {
  return <span class={lit ? "tq-swatch tq-swatch-lit" : "tq-swatch"}>{children}</span>;
}

export function Legend() {
  const { view } = useTable();
  return (
    <div class="tq-legend">
      <section>
        <h4>Where values come from</h4>
        <dl>
          {Object.entries(SOURCE_MEANINGS).map(([kind, meaning]) => (
            <Line key={kind} mark={<SourceTag kind={kind as SourceKind} />}>
              {meaning}
            </Line>
          ))}
        </dl>
        <p>
          A card is marked with its least certain value; hover over it for the rest. Hatching, or a
          dotted line under a number, means invented: not the publisher's.
        </p>
        <h4>Why, what if, how likely</h4>
        <p>
          Click a number, an event or a greyed-out move for its rule. Right-click a card to hold it
          open. Hover over a past move to preview it; Lines holds the variations.
        </p>
        <h4>Keyboard</h4>
        <p>
          Up and Down go from one thing that can be played to the next, and Enter plays it. Left and
          Right step through the game, Home and End go to its ends, and Esc cancels.
        </p>
      </section>
      <section>
        <h4>On the table</h4>
        <dl>
          <Line mark={<Swatch lit />}>Can be used now</Line>
          <Line
            mark={
              <Swatch lit>
                <ScriptMark />
              </Swatch>
            }
          >
            The scenario's next move
          </Line>
          <Line
            mark={
              <Swatch>
                <ChangeMark changed />
              </Swatch>
            }
          >
            Changed by the last move
          </Line>
          <Line mark={<span class="tq-coin">5</span>}>Cost in gold</Line>
          {view.board.kind !== "quest" && (
            <>
              {COLORS.map(([color, meaning]) => (
                <Line key={color} mark={<Pip color={color} />}>
                  {meaning}
                </Line>
              ))}
              <Line mark={<Pip color="colorless" amount={2} state="clearing" />}>
                The cards played will clear it
              </Line>
              <Line mark={<Pip color="colorless" amount={2} state="cleared" />}>Cleared</Line>
            </>
          )}
        </dl>
        {view.board.kind === "quest" && view.board.siege && (
          <p>
            <b>The band above the board</b> has all that a Guardian Die can strike: the Village's
            locations, each with its damage and any Barricade, then the Lair's abilities. A die
            waits there in its roller's colour.
          </p>
        )}
      </section>
      <p class="tq-credits">
        An unofficial fan tool. Icons from game-icons.net, by Lorc, Delapouite and contributors (CC
        BY 3.0).
      </p>
    </div>
  );
}
