export type Packed = (string | number | boolean | null | number[])[];

/** Undoes `tqkit/render/export/packing.py`. Equal parts come back as one shared object. */
export function unpack<T>(packed: Packed): T {
  const values: unknown[] = [];
  for (const entry of packed) {
    if (!Array.isArray(entry)) {
      values.push(entry);
      continue;
    }
    const [keys, ...parts] = entry.map((index) => values[index]);
    values.push(
      Array.isArray(keys) ? Object.fromEntries(keys.map((key, i) => [key, parts[i]])) : parts,
    );
  }
  return values.at(-1) as T;
}
