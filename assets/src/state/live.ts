// State that changes with every move of the pointer. Only the parts that watch it are drawn again.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";

interface Live<T> {
  value: T;
  set(value: T): void;
  /** Returns a function that stops the watching. */
  watch(watcher: (value: T) => void): () => void;
}

/** Returns a live value that goes back to `initial` whenever `scope` changes. */
export function useLive<T>(initial: T, scope?: unknown): Live<T> {
  return useMemo(() => {
    const watchers = new Set<(value: T) => void>();
    const live: Live<T> = {
      value: initial,
      set(value) {
        if (value === live.value) return;
        live.value = value;
        for (const watcher of watchers) watcher(value);
      },
      watch(watcher) {
        watchers.add(watcher);
        return () => void watchers.delete(watcher);
      },
    };
    return live;
  }, [scope]);
}

export function useWatched<T>(live: Live<T>): T {
  const [, redraw] = useState({});
  useLayoutEffect(() => live.watch(() => redraw({})), [live]);
  return live.value;
}
