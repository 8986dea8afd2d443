import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SignButton } from "../chrome/Header";
import type { EditorReply, PlaceView, SettingView } from "../model";
import { Sign } from "../parts/Icon";
import { useTable } from "../state/controls";
import { focusedNear } from "../state/focus";
import { Button, Choice, Field, Row } from "./Fields";
import { Holding } from "./Holding";
import { Search } from "./Search";
import { lying, nameOf } from "./spots";

const TOP = 6; // cards shown of a long pile

function Setting({ setting }: { setting: SettingView }) {
  const { act } = useTable().editor;
  const { fact, label, value, choices, least, most } = setting;
  const set = (value: string | string[]) => act({ kind: "set", fact, value });
  if (typeof value === "number") {
    return (
      <Row label={label}>
        <Field label={fact} value={String(value)} range={[least, most]} commit={set} />
      </Row>
    );
  }
  if (typeof value === "string") {
    return (
      <Row label={label}>
        <Choice label={fact} value={value} choices={choices} choose={set} />
      </Row>
    );
  }
  return (
    <>
      <Row label={label}>
        <Choice
          label={`Add to ${fact}`}
          value=""
          choices={choices}
          words={{ "": "Add\u2026" }}
          choose={(name) => set([...value, name])}
        />
      </Row>
      <div class="tq-slips">
        {value.map((name, i) => (
          <span key={i} class="tq-slip">
            {name}
            <SignButton
              sign="close"
              label={`Remove ${name} from ${fact}`}
              act={() => set(value.toSpliced(i, 1))}
            />
          </span>
        ))}
      </div>
    </>
  );
}

function Place({ sheet, place }: { sheet: EditorReply; place: PlaceView }) {
  const { hold } = useTable().editor;
  const [whole, showWhole] = useState(false);
  const { cards, label, fact, lay } = place;
  const shown = whole || lay !== "stacked" ? cards : cards.slice(0, TOP);
  return (
    <section class="tq-edit-place" aria-label={nameOf(place)} data-drop={fact}>
      <span>
        {label}
        {lay === "stacked" && cards.length > 1 && <small>{cards.length}, top first</small>}
      </span>
      <div class="tq-slips">
        {shown.map(({ title }, index) => (
          <button
            key={index}
            type="button"
            class="tq-slip"
            data-title={title}
            data-drop={fact}
            data-index={index}
            data-frame={lying(sheet, place, index)?.card.frame}
            onClick={() => hold(lying(sheet, place, index))}
          >
            {title}
          </button>
        ))}
        {shown.length < cards.length && (
          <button type="button" class="tq-link" onClick={() => showWhole(true)}>
            {cards.length - TOP} more
          </button>
        )}
      </div>
    </section>
  );
}

function Group({ sheet, name, open }: { sheet: EditorReply; name: string; open: boolean }) {
  const [shown, show] = useState(open);
  const places = sheet.places.filter(({ group }) => group === name);
  const settings = sheet.settings.filter(({ group }) => group === name);
  return (
    <details
      class="tq-edit-group"
      open={shown}
      onToggle={(event) => show(event.currentTarget.open)}
    >
      <summary data-drop={`seat:${name}`}>
        <Sign name="forward" />
        {name}
      </summary>
      {shown && (
        <>
          <div class="tq-settings">
            {settings.map((setting) => (
              <Setting key={setting.fact} setting={setting} />
            ))}
          </div>
          {places
            .filter(({ cards }) => cards.length > 0)
            .map((place) => (
              <Place key={place.fact} sheet={sheet} place={place} />
            ))}
          <div class="tq-vacancies">
            {places
              .filter(({ cards }) => cards.length === 0)
              .map(({ fact, label }) => (
                <span key={fact} data-drop={fact} title="Empty. Drop a card here">
                  {label}
                </span>
              ))}
          </div>
        </>
      )}
    </details>
  );
}

/** Every place and counter, and the search for a card to put there. */
export function Position({ sheet }: { sheet: EditorReply }) {
  const { editor, view, goTo } = useTable();
  const { held } = editor;
  const list = useRef<HTMLDivElement>(null);
  const fromBox = useRef(false);

  // People add several cards from the box in a row, so the focus goes back to the search.
  useLayoutEffect(() => {
    const now = focusedNear(list.current);
    const dropped = !now || now === document.body || now.closest(".tq-table");
    if (!held && fromBox.current && dropped) {
      list.current?.querySelector("input")?.focus({ preventScroll: true });
    }
    fromBox.current = Boolean(held && !held.from);
  }, [held]);

  if (sheet.hindrance) {
    const { text, back_to } = sheet.hindrance;
    return (
      <div class="tq-hindrance">
        <p>{text}</p>
        {back_to !== null && (
          <Button main act={() => goTo(back_to)}>
            <Sign name="rejoin" />
            {view.over ? "Go back before its end" : "Go back to its start"}
          </Button>
        )}
      </div>
    );
  }
  const asked = view.seats[view.asked ?? 0]?.name;
  return (
    <>
      {held && <Holding key={held.card.title} sheet={sheet} held={held} />}
      <div ref={list} hidden={held !== null}>
        <Search sheet={sheet} pick={(card) => editor.hold({ card })} />
        <p class="tq-edit-hint">Drag a card, or click it and then a place.</p>
        {sheet.groups.map((name, i) => (
          <Group key={name} sheet={sheet} name={name} open={i === 0 || name === asked} />
        ))}
      </div>
    </>
  );
}
