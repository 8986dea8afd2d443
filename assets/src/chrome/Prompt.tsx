import flag from "icon:flying-flag";
import { useRef } from "preact/hooks";
import { Glyph, Sign } from "../parts/Icon";
import { Pawn } from "../parts/Pawn";
import { type Controls, singleClick, useTable } from "../state/controls";
import { useSize } from "../state/size";
import { MoveButtons } from "./MoveButtons";

function guidance({ picked, hint, lit, recording }: Controls): string {
  if (hint) return hint;
  const held = picked.at(-1);
  if (held) return `${held.name}: now point at something lit. Esc cancels.`;
  if (recording) return lit.size > 0 ? "Point at anything lit to follow that move." : "";
  return lit.size > 0 ? "Point at anything lit, or at anything else to learn why not." : "";
}

/** The line that says who must do what, with the moves that can't be pointed at. */
export function Prompt() {
  const table = useTable();
  const { view, picked, toggle, cancel } = table;
  const bar = useRef<HTMLDivElement>(null);
  const { width } = useSize(bar);
  // Only by going back, or by an edit: a bot otherwise answers at once.
  const botIsAsked = !table.recording && view.asked !== null && view.seats[view.asked]?.bot;
  const gamble = view.moves.some((move) => move.gamble);
  const room = width - (width < 820 ? 130 : 440) - (botIsAsked ? 140 : 0) - (gamble ? 50 : 0);
  const listed = table.recording ? "Moves played" : "All moves";
  const title = `${listed} (${view.moves.length})`;

  return (
    <div ref={bar} class="tq-prompt" data-over={view.over} data-lost={view.lost}>
      <span class="tq-prompt-piece">
        {view.over ? <Glyph d={flag} /> : view.asked !== null && <Pawn index={view.asked} />}
      </span>
      <div class="tq-prompt-lines">
        <p role="status" aria-live="polite" title={view.prompt}>
          {view.prompt}
        </p>
        <small data-hint={Boolean(table.hint) || picked.length > 0}>{guidance(table)}</small>
      </div>
      <div class="tq-actions">
        {botIsAsked && (
          <button
            type="button"
            class="tq-button"
            onClick={singleClick((button) => table.ask({ kind: "redo" }, button))}
          >
            Let the bot play
            <Sign name="forward" />
          </button>
        )}
        {picked.length > 0 ? (
          <button type="button" class="tq-button tq-quiet" onClick={cancel}>
            Cancel
          </button>
        ) : (
          <MoveButtons room={room} />
        )}
        {gamble && (
          <button
            type="button"
            class="tq-button tq-quiet"
            aria-haspopup="dialog"
            title="How a gamble may turn out"
            onClick={({ currentTarget }) => toggle(currentTarget, { kind: "odds" })}
          >
            <Sign name="odds" />
            Odds
          </button>
        )}
        {view.moves.length > 0 && (
          <button
            type="button"
            class="tq-button tq-quiet"
            aria-haspopup="dialog"
            aria-label={title}
            title={title}
            onClick={({ currentTarget }) =>
              toggle(currentTarget, {
                kind: "moves",
                title,
                moves: view.moves,
                barred: view.barred,
              })
            }
          >
            <Sign name="list" />
            {listed}
          </button>
        )}
      </div>
    </div>
  );
}
