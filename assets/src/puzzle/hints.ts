import { useState } from "preact/hooks";
import { useTable } from "../state/controls";
import { useWatched } from "../state/live";
import { useRequests } from "../state/requests";
import { useScopedState } from "../state/scoped";

/** Keeps the hints asked for. Written ones stay, and one that names moves lasts for one view. */
export function useHints(count: number) {
  const { host, view } = useTable();
  const { send, busy, trouble } = useRequests(host);
  const [written, setWritten] = useState<string[]>([]);
  const [moves, setMoves] = useScopedState(view.id, { asked: 0, text: "" });
  const spent = written.length >= count;

  async function next() {
    const reply = await send({ kind: "hint", number: written.length + moves.asked + 1 });
    if (reply?.kind !== "hint") return;
    if (spent) setMoves({ asked: moves.asked + 1, text: reply.text });
    else setWritten([...written, reply.text]);
  }

  return {
    texts: [...written, moves.text].filter(Boolean),
    spent,
    next,
    busy: useWatched(busy),
    trouble,
  };
}
