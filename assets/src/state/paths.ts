// Works out which moves a series of clicks can still become.

import type { MoveView } from "../model";

export function movesThrough(moves: MoveView[], picked: string[]): MoveView[] {
  return moves.filter((move) => picked.every((key, i) => move.path[i] === key));
}

/** Returns the keys that can be pointed at next, each with the moves that it leads to. */
export function litKeys(moves: MoveView[], picked: string[]): Map<string, MoveView[]> {
  const lit = new Map<string, MoveView[]>();
  for (const move of movesThrough(moves, picked)) {
    const key = move.path[picked.length];
    if (key !== undefined) lit.set(key, [...(lit.get(key) ?? []), move]);
  }
  return lit;
}

/** Returns the keys of all that can be pointed at in some part of a view. */
export function keysIn(part: unknown, found: string[] = []): string[] {
  if (typeof part !== "object" || part === null) return found;
  if ("key" in part) found.push(String(part.key));
  if ("pirate_key" in part) found.push(String(part.pirate_key));
  // In a face, only `tucked` holds more keys.
  for (const each of "tucked" in part ? [part.tucked] : Object.values(part)) keysIn(each, found);
  return found;
}
