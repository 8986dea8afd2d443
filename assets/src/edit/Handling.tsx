import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { EditorReply } from "../model";
import { useTable } from "../state/controls";
import type { Held } from "./editor";
import { cardAt, MARKED, nameOf, type Spot, spotAt, spotOn } from "./spots";

const SLACK = 6; // pixels that the pointer may move before a click becomes a drag

interface Drag {
  held: Held;
  spot: Spot | null;
  x: number;
  y: number;
}

/**
 * Picking cards up and putting them down, anywhere in the frame: by dragging, or by two clicks.
 * It listens ahead of the table's own handlers, so that none of them needs to know of editing.
 */
export function Handling({ sheet }: { sheet: EditorReply }) {
  const table = useTable();
  const ghost = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<Drag | null>(null);
  const now = useRef({ table, sheet });
  now.current = { table, sheet };
  const carried = drag?.held ?? table.editor.held;

  useLayoutEffect(() => {
    const frame = ghost.current?.closest<HTMLElement>(".tq-frame");
    if (!frame) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let press: { held: Held; x: number; y: number } | null = null;
    let dragged = false;

    function spotUnder({ clientX, clientY }: PointerEvent, held: Held) {
      const root = frame?.getRootNode() as Document | ShadowRoot;
      const under = root.elementFromPoint(clientX, clientY);
      return frame?.contains(under) ? spotAt(now.current.sheet, under, held) : null;
    }

    function down(event: PointerEvent) {
      const held = event.button === 0 && cardAt(now.current.sheet, event.target as Element);
      press = held ? { held, x: event.clientX, y: event.clientY } : null;
      dragged = false;
    }

    function move(event: PointerEvent) {
      if (!press || !frame) return;
      if (event.buttons === 0) return stop();
      if (!dragged && Math.hypot(event.clientX - press.x, event.clientY - press.y) < SLACK) return;
      if (!dragged) frame.setPointerCapture(event.pointerId);
      dragged = true;
      frame.style.cursor = "grabbing";
      now.current.table.hover(null);
      const box = frame.getBoundingClientRect();
      const scale = box.width / frame.offsetWidth;
      const [x, y] = [(event.clientX - box.left) / scale, (event.clientY - box.top) / scale];
      setDrag({ held: press.held, spot: spotUnder(event, press.held), x, y });
    }

    function up(event: PointerEvent) {
      const spot = press && dragged && spotUnder(event, press.held);
      if (press && spot) now.current.table.editor.put(press.held, spot.place, spot.before);
      stop();
    }

    function stop() {
      press = null;
      frame?.style.removeProperty("cursor");
      setDrag(null);
    }

    function click(event: MouseEvent) {
      const { table, sheet } = now.current;
      const { held, hold, put } = table.editor;
      const target = event.target as Element;
      if (dragged && event.detail > 0) return event.stopPropagation();
      if (!target.closest(".tq-playing") || target.closest(".tq-seat")) return;
      const spot = held && spotAt(sheet, target, held);
      const hit = target.closest<HTMLElement>(".tq-hit");
      // A room or a character's screen lies in no place, but its values can still be edited.
      const named =
        table.editor.fresh && sheet.cards.find(({ title }) => title === hit?.dataset.name);
      if (held && spot && spot.place.fact !== held.from?.place.fact) put(held, spot.place);
      else if (hit) hold(cardAt(sheet, hit) ?? (named ? { card: named } : null));
      else return;
      table.hover(null);
      event.stopPropagation();
    }

    function key(event: KeyboardEvent) {
      const { held, hold, put } = now.current.table.editor;
      if (event.key === "Escape") {
        stop();
        hold(null);
      } else if (event.key === "Delete" && !(event.target as Element).matches("input")) {
        const card = cardAt(now.current.sheet, event.target as Element) ?? held;
        if (card?.from) put(card, null);
      }
    }

    frame.addEventListener("pointerdown", down, options);
    frame.addEventListener("pointermove", move, options);
    frame.addEventListener("pointerup", up, options);
    frame.addEventListener("pointercancel", stop, options);
    frame.addEventListener("click", click, options);
    frame.addEventListener("keydown", key, options);
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    const all = ghost.current?.closest(".tq-frame")?.querySelectorAll<HTMLElement>(MARKED) ?? [];
    for (const element of all) {
      const spot = carried && spotOn(sheet, element, carried);
      const elsewhere = spot && spot.place.fact !== carried?.from?.place.fact;
      const key = carried?.from?.place.cards[carried.from.index]?.key;
      if (element === drag?.spot?.element) element.dataset.takes = "now";
      else if (key && element.dataset.key === key) element.dataset.takes = "held";
      else if (elsewhere && !element.dataset.index) element.dataset.takes = "may";
    }
    return () => {
      for (const element of all) delete element.dataset.takes;
    };
  });

  return (
    <div
      ref={ghost}
      class="tq-ghost"
      hidden={!drag}
      data-frame={drag?.held.card.frame}
      style={{ left: `${drag?.x ?? 0}px`, top: `${drag?.y ?? 0}px` }}
    >
      <b>{drag?.held.card.title}</b>
      {drag?.spot && <small>to {nameOf(drag.spot.place)}</small>}
    </div>
  );
}
