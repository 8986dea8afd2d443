import { useState } from "preact/hooks";
import type { Reply, Request } from "../model";
import { useTable } from "../state/controls";
import { unreachable } from "../state/silence";

/** Sends a request that may take a long while, and keeps its failure for the panel to show. */
export function useErrand() {
  const { host } = useTable();
  const [pending, setPending] = useState<Request | null>(null);
  const [problem, setProblem] = useState("");

  async function run(request: Request): Promise<Reply | null> {
    if (pending) return null;
    setPending(request);
    setProblem("");
    const reply = await host.ask(request, host.view.id).catch(unreachable);
    setPending(null);
    if (reply.kind === "error") setProblem(reply.text);
    return reply;
  }

  return { run, pending, problem, setProblem };
}
