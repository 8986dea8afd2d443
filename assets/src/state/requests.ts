import { useRef, useState } from "preact/hooks";
import type { Host } from "../host";
import type { Reply, Request } from "../model";

const PATIENCE_MS = 6000;
const NO_ANSWER =
  "No answer from Python. The kernel may be busy with another cell; " +
  "if it was stopped or restarted, run this cell again.";

/** Sends one request at a time, and keeps whatever went wrong for the table to show. */
export function useRequests(host: Host) {
  const [busy, setBusy] = useState(false);
  const [trouble, setTrouble] = useState("");
  // A ref as well as state: a second click can arrive before the next render.
  const pending = useRef<Request | null>(null);

  const latestView = useRef(host.view);
  latestView.current = host.view;

  function release(request: Request) {
    if (pending.current !== request) return;
    pending.current = null;
    setBusy(false);
  }

  /** The reply, or null if the request was dropped or failed. */
  async function send(request: Request): Promise<Reply | null> {
    if (pending.current) return null;
    pending.current = request;
    setBusy(true);
    const timer = setTimeout(() => {
      setTrouble(NO_ANSWER);
      release(request);
    }, PATIENCE_MS);
    try {
      const reply = await host.ask(request, host.view.id);
      setTrouble(reply.kind === "error" ? reply.text : "");
      return reply;
    } catch (error) {
      setTrouble(`Python could not be reached (${error}). Run this cell again.`);
      return null;
    } finally {
      clearTimeout(timer);
      release(request);
    }
  }

  /** A change of seat has no answer but the new view. */
  function setSeat(seat: string) {
    host.setSeat(seat);
    setTimeout(() => latestView.current === host.view && setTrouble(NO_ANSWER), PATIENCE_MS);
  }

  return { send, setSeat, busy, trouble, setTrouble };
}
