import { useState } from "preact/hooks";
import type { EditorReply, StockCard } from "../model";
import { Sign } from "../parts/Icon";
import { useTable } from "../state/controls";
import { matching } from "./Fields";

const MOST = 8;

export function CardLine({ card, pick }: { card: StockCard; pick(card: StockCard): void }) {
  return (
    <button
      type="button"
      class="tq-match"
      data-title={card.title}
      data-frame={card.frame}
      onClick={() => pick(card)}
    >
      <b>{card.title}</b> <small>{card.type}</small>
    </button>
  );
}

interface Props {
  sheet: EditorReply;
  pick(card: StockCard): void;
}

/** Finds a card by its name, type, keywords or group. Enter takes the first. */
export function Search({ sheet, pick }: Props) {
  const { editor } = useTable();
  const [query, setQuery] = useState("");
  const name = query.trim();
  const found = matching(
    name ? sheet.cards : [],
    name,
    ({ title }) => title,
    ({ words }) => words,
  );

  function take(card: StockCard | undefined) {
    setQuery("");
    if (card) pick(card);
    else if (name) editor.openCard({ title: "", name });
  }

  return (
    <form
      class="tq-search"
      onSubmit={(event) => {
        event.preventDefault();
        take(found[0]);
      }}
    >
      <input
        type="search"
        aria-label="Find a card"
        placeholder="Find a card, or name a new one"
        autocomplete="off"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      {found.slice(0, MOST).map((card) => (
        <CardLine key={card.title} card={card} pick={take} />
      ))}
      {found.length > MOST && <small>and {found.length - MOST} more</small>}
      {name && (
        <button type="button" class="tq-match" onClick={() => take(undefined)}>
          <Sign name="plus" />
          <span>Make up &ldquo;{name}&rdquo;</span>
        </button>
      )}
    </form>
  );
}
