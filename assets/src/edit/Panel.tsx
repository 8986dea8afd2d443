import { SignButton } from "../chrome/Header";
import { Transport } from "../chrome/Transport";
import { useTable } from "../state/controls";
import { Cards } from "./Cards";
import { Handling } from "./Handling";
import { Position } from "./Position";
import { Record } from "./Record";
import { Save } from "./Save";

const TABS = { Position, Record, Cards, Save };

function Warnings({ texts: [first, ...rest] }: { texts: string[] }) {
  return (
    <div class="tq-warnings" role="status" aria-label="Warnings">
      {first && rest.length === 0 && <p>{first}</p>}
      {rest.length > 0 && (
        <details>
          <summary>
            {first} <span class="tq-link">{rest.length} more</span>
          </summary>
          {rest.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </details>
      )}
    </div>
  );
}

/** The edit mode's panel, which replaces the column beside the table. */
export function Panel() {
  const { editor, trouble, setTrouble, cancel } = useTable();
  const { sheet, tab } = editor;
  const Body = TABS[tab];
  return (
    <>
      <section class="tq-editor" aria-label="Editor" aria-busy={!editor.fresh}>
        <div class="tq-tabs">
          {(Object.keys(TABS) as (keyof typeof TABS)[]).map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === tab}
              onClick={() => {
                cancel();
                setTrouble("");
                editor.setTab(name);
              }}
            >
              {name}
            </button>
          ))}
        </div>
        <div key={tab} class="tq-editor-body">
          {sheet ? <Body sheet={sheet} /> : <p class="tq-nothing">Asking Python&hellip;</p>}
        </div>
        {sheet && (
          <Warnings texts={[...sheet.problems, ...(tab === "Position" ? sheet.warnings : [])]} />
        )}
        {(trouble || editor.failure) && (
          <div class="tq-problem" role="alert">
            <p>{trouble || editor.failure}</p>
            {trouble && <SignButton sign="close" label="Dismiss" act={() => setTrouble("")} />}
          </div>
        )}
        <Transport />
      </section>
      {sheet && editor.arranging && <Handling sheet={sheet} />}
    </>
  );
}
