import { useRef, useState } from "preact/hooks";
import type { Host } from "../host";
import type { Reply, Request } from "../model";
import { useLive } from "./live";
import { NO_ANSWER, PATIENCE_MS, unreachable } from "./silence";

/** These change what is said of the game, and nothing on its table. */
const WORDING: Request["kind"][] = ["say", "mark", "title", "about", "goal"];

/** Sends one request at a time, and keeps whatever went wrong for the table to show. */
export function useRequests(host: Host) {
  const busy = useLive(false);
  const [trouble, setTrouble] = useState("");
  const pending = useRef<Request | null>(null);

  const latestView = useRef(host.view);
  /** The id of the last view that brought more than new words. */
  const moment = useRef(host.view.id);
  const rewording = pending.current && WORDING.includes(pending.current.kind);
  const { id, position } = latestView.current;
  if (host.view.id !== id && !(rewording && host.view.position === position)) {
    moment.current = host.view.id;
  }
  latestView.current = host.view;

  const lastEdit = useRef<Promise<Reply | null> | null>(null);
  const clickWaits = useRef(false);

  function release(request: Request) {
    if (pending.current !== request) return;
    pending.current = null;
    busy.set(false);
  }

  /** The reply, or null if the request was dropped or failed. */
  async function sendNow(request: Request): Promise<Reply | null> {
    if (pending.current) return null;
    pending.current = request;
    busy.set(true);
    const timer = setTimeout(() => {
      setTrouble(NO_ANSWER);
      release(request);
    }, PATIENCE_MS);
    try {
      const reply = await host.ask(request, latestView.current.id);
      setTrouble(reply.kind === "error" ? reply.text : "");
      return reply;
    } catch (error) {
      setTrouble(unreachable(error).text);
      return null;
    } finally {
      clearTimeout(timer);
      release(request);
    }
  }

  /** The editor's requests go in turn: leaving a field sends it just before the click that left it. */
  function sendEdit(request: Request): Promise<Reply | null> {
    const answer = Promise.resolve(lastEdit.current).then(() => sendNow(request));
    lastEdit.current = answer;
    answer.then(() => {
      if (lastEdit.current === answer) lastEdit.current = null;
    });
    return answer;
  }

  /** One click may wait for an edit. If that is refused, the click would hide why, and is dropped. */
  async function send(request: Request): Promise<Reply | null> {
    if (clickWaits.current) return null;
    if (!lastEdit.current) return sendNow(request);
    clickWaits.current = true;
    const edited = await lastEdit.current;
    clickWaits.current = false;
    return edited && edited.kind !== "error" ? sendNow(request) : null;
  }

  /** A change of seat has no answer but the new view. */
  function setSeat(seat: string) {
    host.setSeat(seat);
    setTimeout(() => latestView.current === host.view && setTrouble(NO_ANSWER), PATIENCE_MS);
  }

  return { send, sendEdit, moment: moment.current, setSeat, busy, trouble, setTrouble };
}
