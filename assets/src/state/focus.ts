import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** The focused element, also when the table lives in a shadow root. */
export function focusedNear(element: Element | null): Element | null {
  return (element?.getRootNode() as Document | ShadowRoot | undefined)?.activeElement ?? null;
}

/** A move often removes the button that made it. Keeps the keyboard from falling to the page. */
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
