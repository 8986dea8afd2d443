import type { Opened, Order, Shelf } from "../model";
import { Sign } from "../parts/Icon";
import { Markdown } from "../parts/Markdown";
import { Citation } from "../parts/Source";

interface OpenedBarProps {
  opened: Opened;
  shelf: Shelf;
  send(order: Order): void;
}

/** The bar above an opened scenario's table: the way back, the answer, and moments to jump to. */
export function OpenedBar({ opened: { scenario, rule, moments }, shelf, send }: OpenedBarProps) {
  return (
    <div class="tq-opened">
      <nav aria-label="Opened scenario">
        <button type="button" class="tq-button tq-quiet" onClick={() => send({ kind: "close" })}>
          <Sign name="back" />
          Back to the {shelf}
        </button>
        <code title="This line opens it in a cell">tq.load("{scenario.name}")</code>
        {moments.map((moment, i) => (
          <button
            key={moment}
            type="button"
            class={i === 0 ? "tq-button" : "tq-button tq-quiet"}
            onClick={() => send({ kind: "jump", moment })}
          >
            {moment}
          </button>
        ))}
      </nav>
      {scenario.kind === "FAQ" ? (
        <Markdown text={`**${scenario.title}** ${scenario.about}`} />
      ) : (
        rule && (
          <p class="tq-prose">
            {rule.text} <Citation source={rule.source} />
          </p>
        )
      )}
    </div>
  );
}
