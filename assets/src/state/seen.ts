import { useRef } from "preact/hooks";
import type { Controls } from "./controls";

const MOVED_ON = "The game moved on just then, so that click was dropped.";

const buttonOf = ({ target }: Event) => (target as Element).closest("button");

/**
 * Returns handlers for the table's root that drop a click if the table changed under the pointer.
 */
export function useSeenOnly({ view, editor, setTrouble }: Controls) {
  const pressedAt = useRef(view.id);
  const lastClicked = useRef<Element | null>(null);
  return {
    onPointerDownCapture() {
      pressedAt.current = view.id;
    },
    onClickCapture(event: MouseEvent) {
      const [button, previous] = [buttonOf(event), lastClicked.current];
      lastClicked.current = button;
      if (!button || event.detail === 0) return;
      // The editor is exempt, because pressing there leaves a field, whose edit brings a new view.
      const stale = pressedAt.current !== view.id && !editor.on;
      if (stale && event.detail === 1) setTrouble(MOVED_ON);
      if (stale || (event.detail === 2 && button !== previous)) event.stopPropagation();
    },
    /** A key that is held down would click again and again. */
    onKeyDownCapture(event: KeyboardEvent) {
      const plays = buttonOf(event)?.matches(".tq-button, .tq-option, .tq-hit");
      if (event.repeat && event.key === "Enter" && plays) event.preventDefault();
    },
  };
}
