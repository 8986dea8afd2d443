import { unzlibSync } from "fflate";

/**
 * Undoes `tqkit/app/wire.py`. It uses fflate because the browser's own inflater is asynchronous.
 */
export function inflated<T>({ buffer, byteOffset, byteLength }: ArrayBufferView): T {
  const bytes = unzlibSync(new Uint8Array(buffer, byteOffset, byteLength));
  return JSON.parse(new TextDecoder().decode(bytes));
}
