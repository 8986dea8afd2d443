import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Returns the focused element, even when the table is in a shadow root. */
export function focusedNear(element: Element | null): Element | null {
  return (element?.getRootNode() as Document | ShadowRoot | undefined)?.activeElement ?? null;
}

/** Keeps the focus in the table when a move removes the button that made it. */
export function useFocusKeeper(root: RefObject<HTMLElement | null>) {
  const before = focusedNear(root.current);
  const wasInside = root.current?.contains(before);
  useLayoutEffect(() => {
    const now = focusedNear(root.current);
    const lost = !before?.isConnected && (now === null || now === document.body);
    const covered = now?.closest("[inert]");
    if (wasInside && (lost || covered)) root.current?.focus({ preventScroll: true });
  });
}
