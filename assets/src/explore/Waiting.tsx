import type { Reply } from "../model";

interface WaitingProps {
  reply: Reply | undefined;
  text?: string;
}

/** Stands in for an answer that hasn't come, or that was an error. */
export function Waiting({ reply, text = "Waiting for Python" }: WaitingProps) {
  return reply?.kind === "error" ? (
    <p class="tq-pending tq-problem" role="alert">
      {reply.text}
    </p>
  ) : (
    <p class="tq-pending tq-nothing" role="status">
      {text}&hellip;
    </p>
  );
}
