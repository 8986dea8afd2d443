import { useRef, useState } from "preact/hooks";
import type { FindingReply, QuestionRequest, Reply, RulingRequest } from "../model";
import { unreachable } from "../state/silence";

type SendQuestion = (message: QuestionRequest | RulingRequest) => Promise<Reply>;

/** A question and its answer. They outlive the box, so that they are there on coming back. */
export function useAsking(send: SendQuestion) {
  const [text, setText] = useState("");
  const [finding, setFinding] = useState<FindingReply | null>(null);
  const [status, setStatus] = useState("");
  const latest = useRef(0);

  async function call(message: QuestionRequest | RulingRequest, waiting: string) {
    const mine = ++latest.current;
    setStatus(waiting);
    const reply = await send(message).catch(unreachable);
    if (mine !== latest.current) return;
    setStatus(reply.kind === "error" ? reply.text : "");
    if (reply.kind === "finding") setFinding(reply);
  }

  function submit() {
    setFinding(null);
    call({ kind: "question", text }, "Looking through the rules\u2026");
  }

  const show = (rule: string) => call({ kind: "ruling", rule }, "Laying out the table\u2026");
  return { text, setText, finding, status, submit, show };
}

export type Asking = ReturnType<typeof useAsking>;
