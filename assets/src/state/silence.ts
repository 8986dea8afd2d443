// The messages for when Python doesn't answer.

import type { ErrorReply } from "../model";

export const PATIENCE_MS = 6000;
export const NO_ANSWER =
  "No answer from Python. The kernel may be busy with another cell; " +
  "if it was stopped or restarted, run this cell again.";

export function unreachable(error: unknown): ErrorReply {
  return { kind: "error", text: `Python could not be reached (${error}). Run this cell again.` };
}
