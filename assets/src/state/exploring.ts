// Previews and comparisons of other moments. None of this changes the game.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Host } from "../host";
import type { Request } from "../model";
import { useAnswer } from "./answer";
import { useScopedState } from "./scoped";

const HOVER_MS = 350;
const NEXT_MS = 70;

export function useExploring(host: Host, scope: string) {
  const [glanced, glance] = useScopedState<Request | null>(scope, null);
  const [compared, setCompared] = useScopedState<Request | null>(scope, null);
  /** Whether the next move clicked in the tree is one to compare with. */
  const [choosing, setChoosing] = useScopedState(scope, false);
  const [tree, showTree] = useState(false);
  const { reply } = useAnswer(host, glanced);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const wanted = useRef("null");

  useEffect(() => () => preview(null), [scope]);

  /** Previews a moment after a wait, so that a pointer crossing the log causes no flicker. */
  function preview(request: Request | null, wait = glanced ? NEXT_MS : HOVER_MS) {
    const question = JSON.stringify(request);
    if (question === wanted.current) return;
    wanted.current = question;
    clearTimeout(timer.current);
    timer.current = setTimeout(() => glance(request), request ? wait : NEXT_MS);
  }

  /** Returns handlers that preview a moment while their element is hovered or focused. */
  function previews(node: number | null) {
    const request: Request | null = node === null ? null : { kind: "preview", node };
    return {
      onPointerMove: () => preview(request),
      onPointerLeave: () => preview(null),
      onFocusIn: ({ target }: FocusEvent) =>
        (target as Element).matches(":focus-visible") && preview(request),
      onFocusOut: () => preview(null),
    };
  }

  function compare(request: Request | null) {
    preview(null);
    setChoosing(false);
    setCompared(request);
  }

  return {
    previewed: reply?.kind === "preview" ? reply : null,
    ...{ preview, previews, compared, compare, choosing, setChoosing, tree, showTree },
  };
}
