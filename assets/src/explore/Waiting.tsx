import type { Reply } from "../model";

/** Stands in for an answer that hasn't come, or that was an error. */
export function Waiting({ reply }: { reply: Reply | undefined }) {
  return reply?.kind === "error" ? (
    <p class="tq-pending tq-problem" role="alert">
      {reply.text}
    </p>
  ) : (
    <p class="tq-pending tq-nothing" role="status">
      Waiting for Python&hellip;
    </p>
  );
}
