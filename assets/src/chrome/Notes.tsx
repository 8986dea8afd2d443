// What the popups say.

import type { ExplanationReply, MoveView, View } from "../model";
import { Card } from "../parts/Card";
import { Markdown } from "../parts/Markdown";
import { RuleQuote, SourceTag } from "../parts/Source";
import { signed } from "../parts/Stat";
import { Reading } from "../parts/WholeCard";
import { type Note, useTable } from "../state/controls";
import { Legend } from "./Legend";
import { MoveButton } from "./MoveButtons";

export function noteTitle(note: Note, view: View): string {
  switch (note.kind) {
    case "explanation":
      return `Why ${note.fact} is ${note.value}`;
    case "refusal":
      return `Why not \u201c${note.move}\u201d?`;
    case "moves":
      return note.title;
    case "thing":
      return note.thing.name;
    case "pile":
      return `${note.label}, top first`;
    case "legend":
      return "Legend";
    case "about":
      return view.title;
  }
}

function Explanation({ terms, value, caveat }: ExplanationReply) {
  return (
    <>
      {terms.map((term, i) => (
        <details key={i} class="tq-term">
          <summary>
            <b>{i === 0 && term.value >= 0 ? term.value : signed(term.value)}</b>
            <span>
              {term.label} <code>{term.rule.id}</code>
            </span>
            <SourceTag kind={term.source} />
          </summary>
          <RuleQuote rule={term.rule} named={false} />
        </details>
      ))}
      <p class="tq-total">
        <b>{value}</b> in all
      </p>
      {caveat && <p class="tq-caveat">{caveat}</p>}
    </>
  );
}

function MoveList({ moves, more }: { moves: MoveView[]; more?: string }) {
  return (
    <>
      {moves.map((move) => (
        <MoveButton key={move.text} move={move} class="tq-option">
          {move.text}
          {move.hint && <small>{move.hint}</small>}
        </MoveButton>
      ))}
      {more && <p class="tq-nothing">{more}</p>}
    </>
  );
}

export function NoteBody({ note }: { note: Note }) {
  const { view } = useTable();
  switch (note.kind) {
    case "explanation":
      return <Explanation {...note} />;
    case "refusal":
      return (
        <>
          <p class="tq-reason">{note.text}</p>
          <RuleQuote rule={note.rule} />
        </>
      );
    case "moves":
      return <MoveList {...note} />;
    case "thing":
      return <Reading thing={note.thing} />;
    case "pile":
      return note.cards.map((face) => <Card key={face.key} face={face} />);
    case "legend":
      return <Legend />;
    case "about":
      return <Markdown text={view.story?.about ?? ""} />;
  }
}
