// Files to and from the browser. They travel as base 64.

import type { Reply } from "../model";

const KEEP_MS = 60_000;
/** More than Python accepts, so that it can say so, and less than the server would hang up on. */
export const MOST_SENT = 6_000_000;

/** From memory, since the kernel's disk may be a Binder's, which vanishes. */
export function download(reply: Reply | null) {
  if (reply?.kind !== "file") return;
  const bytes = Uint8Array.from(atob(reply.data), (letter) => letter.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = reply.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

export function encoded(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice(0, MOST_SENT));
  });
}
