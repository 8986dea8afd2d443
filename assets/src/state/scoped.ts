import { useRef, useState } from "preact/hooks";

/** State that goes back to `initial` whenever `scope` changes, with no stale frame between. */
export function useScopedState<T>(scope: unknown, initial: T): [T, (value: T) => void] {
  const [, redraw] = useState({});
  const held = useRef({ scope, value: initial });
  if (held.current.scope !== scope) held.current = { scope, value: initial };
  function set(value: T) {
    if (value === held.current.value) return;
    held.current.value = value;
    redraw({});
  }
  return [held.current.value, set];
}
