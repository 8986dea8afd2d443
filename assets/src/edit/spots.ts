// Finds the card or place that an element of the table, or of the editor, stands for.

import type { EditorReply, PlaceView } from "../model";
import type { Held } from "./editor";

export interface Spot {
  element: HTMLElement;
  place: PlaceView;
  before?: number;
}

export const MARKED = "[data-drop], .tq-hit";

export const nameOf = ({ group, label, keys }: PlaceView) =>
  keys.some((key) => key.startsWith("seat:")) ? `${group}\u2019s ${label}` : label;

export function lying(sheet: EditorReply, place: PlaceView, index: number): Held | null {
  const card = sheet.cards.find(({ title }) => title === place.cards[index]?.title);
  return card ? { card, from: { place, index } } : null;
}

export function cardAt(sheet: EditorReply, target: Element): Held | null {
  const { key, title, drop, index } =
    target.closest<HTMLElement>(".tq-hit, [data-title]")?.dataset ?? {};
  for (const place of sheet.places) {
    if (index && place.fact === drop) return lying(sheet, place, Number(index));
    const found = key ? place.cards.findIndex((card) => card.key === key) : -1;
    if (found >= 0) return lying(sheet, place, found);
  }
  const card = sheet.cards.find((each) => each.title === title);
  return card ? { card } : null;
}

/** Returns where the card would go if it were dropped on exactly that element. */
export function spotOn(sheet: EditorReply, element: HTMLElement, { card }: Held): Spot | null {
  const { key, drop, index } = element.dataset;
  const places = sheet.places.filter(
    ({ keys, cards, takes }) =>
      takes.includes(card.type) &&
      (keys.includes(drop ?? key ?? "") || (key && cards.some((each) => each.key === key))),
  );
  // A drop on a row of stacks goes to an empty stack, and one on a seat goes to its first place.
  const vacant = drop?.startsWith("seat:") ? null : places.find(({ cards }) => cards.length === 0);
  const place = vacant ?? places[0];
  return place ? { element, place, before: index ? Number(index) : undefined } : null;
}

/** Returns the spot of the nearest marked element around the target that takes the card. */
export function spotAt(sheet: EditorReply, target: Element | null, held: Held): Spot | null {
  const element = target?.closest<HTMLElement>(MARKED);
  if (!element) return null;
  return spotOn(sheet, element, held) ?? spotAt(sheet, element.parentElement, held);
}
