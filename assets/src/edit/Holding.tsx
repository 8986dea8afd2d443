import { useLayoutEffect, useRef } from "preact/hooks";
import { SignButton } from "../chrome/Header";
import type { EditorReply } from "../model";
import { useTable } from "../state/controls";
import type { Held } from "./editor";
import { Button, Row } from "./Fields";
import { nameOf } from "./spots";

/** The card that is picked up, and a button for everything that can be done with it. */
export function Holding({ sheet, held }: { sheet: EditorReply; held: Held }) {
  const { hold, put, openCard } = useTable().editor;
  const { card, from } = held;
  const box = useRef<HTMLElement>(null);
  const places = sheet.places.filter(
    ({ takes, fact }) => takes.includes(card.type) && fact !== from?.place.fact,
  );
  const groups = sheet.groups.filter((name) => places.some(({ group }) => group === name));

  useLayoutEffect(() => {
    const first = box.current?.querySelector<HTMLElement>(".tq-destinations button");
    (first ?? box.current?.querySelector("button"))?.focus({ preventScroll: true });
    box.current?.parentElement?.scrollTo(0, 0);
  }, []);

  const shifts = from && from.place.lay === "stacked" && (
    <>
      {from.index > 0 && <Button act={() => put(held, from.place, 0)}>To the top</Button>}
      {from.index > 1 && <Button act={() => put(held, from.place, from.index - 1)}>Up</Button>}
      {from.index < from.place.cards.length - 1 && (
        <Button act={() => put(held, from.place, from.index + 2)}>Down</Button>
      )}
    </>
  );

  return (
    <section ref={box} class="tq-holding" aria-label={`Holding ${card.title}`}>
      <header data-frame={card.frame} data-title={from ? undefined : card.title}>
        <div>
          <h3>{card.title}</h3>
          <small>{from ? `${card.type}, from ${nameOf(from.place)}` : card.type}</small>
        </div>
        <SignButton sign="close" label="Put it down" act={() => hold(null)} />
      </header>
      <div class="tq-edit-buttons">
        {shifts}
        {from && <Button act={() => put(held, null)}>Remove</Button>}
        <Button act={() => openCard({ title: card.title })}>Edit its values</Button>
        {!from && places.length > 0 && (
          <Row label="Copies">
            <input
              type="number"
              aria-label="Copies"
              min={1}
              defaultValue="1"
              onInput={({ currentTarget }) =>
                hold({ card, copies: Math.trunc(currentTarget.valueAsNumber) || 1 })
              }
            />
          </Row>
        )}
      </div>
      {groups.length > 0 && <p class="tq-edit-hint">Put it in an outlined place, or in:</p>}
      {groups.map((name) => (
        <div key={name} class="tq-destinations">
          <h4>{name}</h4>
          {places
            .filter(({ group }) => group === name)
            .map((place) => (
              <button
                key={place.fact}
                type="button"
                data-drop={place.fact}
                aria-label={`Put in ${nameOf(place)}`}
                onClick={() => put(held, place)}
              >
                {place.label}
              </button>
            ))}
        </div>
      ))}
    </section>
  );
}
