import { useState } from "preact/hooks";
import { SignButton } from "../chrome/Header";
import type { EditorReply, FactView } from "../model";
import { Sign } from "../parts/Icon";
import { useTable } from "../state/controls";
import { Field, matching } from "./Fields";
import { Goal, withTest } from "./Goal";

const MOST = 7;

function Facts({ sheet }: { sheet: EditorReply }) {
  const { act } = useTable().editor;
  const [query, setQuery] = useState("");
  const found = query.trim()
    ? matching(sheet.facts, query, ({ fact }) => fact)
    : sheet.facts.filter(({ changed }) => changed);
  const pinned = ({ fact }: FactView) => sheet.pins.some(({ name }) => name === fact);
  const rest = found.length - MOST;
  return (
    <>
      <input
        type="search"
        aria-label="Find a fact"
        placeholder="Find a fact, such as xp"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      {!query && found.length > 0 && <p class="tq-edit-hint">Changed by the play so far:</p>}
      {query && found.length === 0 && <p class="tq-edit-hint">No fact has that name.</p>}
      {found.slice(0, MOST).map((each) => (
        <div key={each.fact} class="tq-claim">
          <p title={each.value}>
            <code>{each.fact}</code> {each.value}
          </p>
          <SignButton
            sign="pin"
            label={`Pin ${each.fact}`}
            idle={pinned(each)}
            act={() => pinned(each) || act({ kind: "pin", text: each.fact })}
          />
          <SignButton
            sign="flag"
            label={`Add ${each.fact} to the goal`}
            act={() => act({ kind: "goal", goal: withTest(sheet.goal, each) })}
          />
        </div>
      ))}
      {rest > 0 && <p class="tq-edit-hint">and {rest} more: search for them.</p>}
    </>
  );
}

/**
 * The tab for what the scenario says of this moment. While it is open, the table plays as usual.
 */
export function Record({ sheet }: { sheet: EditorReply }) {
  const { view, editor } = useTable();
  const { act } = editor;
  return (
    <>
      <section aria-label="Pins">
        <h4>Pinned at move {view.position}</h4>
        {sheet.pins.length === 0 && (
          <p class="tq-edit-hint">
            Play on at the table. Then pin what must hold: a fact below, or a number or a refusal
            from its popup.
          </p>
        )}
        {sheet.pins.map(({ name, claim, refusal }) => (
          <div key={name} class="tq-claim tq-pinned" data-refusal={refusal}>
            <Sign name="pin" />
            {refusal ? (
              <p>
                &ldquo;{name}&rdquo; is refused <code>{claim}</code>
              </p>
            ) : (
              <p>
                <code>{name}</code> {claim}
              </p>
            )}
            <SignButton
              sign="close"
              label={`Unpin ${name}`}
              act={() => act({ kind: "unpin", text: name })}
            />
          </div>
        ))}
      </section>
      <Facts sheet={sheet} />
      <h4>Told at move {view.position}</h4>
      <Field
        key={`say ${view.position}`}
        label="Narration"
        hint="Narration, in Markdown"
        rows={3}
        value={view.note}
        commit={(text) => act({ kind: "say", text })}
      />
      <Field
        key={`mark ${view.position}`}
        label="Mark"
        hint="A mark: a name for this moment"
        value={sheet.mark}
        commit={(text) => act({ kind: "mark", text })}
      />
      <Goal sheet={sheet} />
    </>
  );
}
