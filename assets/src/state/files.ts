// Files to and from the browser. They travel as base 64.

import type { Reply } from "../model";

const KEEP_MS = 60_000;
/** The limit of `tqkit/formats/limits.py`. It is checked here too: Jupyter hangs up at 10 MiB. */
export const MOST_BYTES = 5_000_000;
/** A request has room for the largest file, which base 64 makes a third larger. */
export const MOST_SENT = MOST_BYTES * 1.4;

export const tooLarge = (what: string) =>
  `${what} is larger than the limit of ${MOST_BYTES / 1e6} MB.`;

/** Returns how many bytes a value takes up in a message. */
export const sizeOf = (value: unknown) => new TextEncoder().encode(JSON.stringify(value)).length;

/** Downloads a file from memory, since the kernel's disk may be Binder's, which is temporary. */
export function download(reply: Reply | null) {
  if (reply?.kind !== "file") return;
  const bytes = Uint8Array.from(atob(reply.data), (letter) => letter.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = reply.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** Returns the file in base 64. If that fails, the error's message is worded for the user. */
export function encoded(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_BYTES) throw new Error(tooLarge(file.name));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}
