import { unzlibSync } from "fflate";

/** Undoes `tqkit/app/wire.py`. The browser's own inflater would answer only a task later. */
export function inflated<T>({ buffer, byteOffset, byteLength }: ArrayBufferView): T {
  const bytes = unzlibSync(new Uint8Array(buffer, byteOffset, byteLength));
  return JSON.parse(new TextDecoder().decode(bytes));
}
