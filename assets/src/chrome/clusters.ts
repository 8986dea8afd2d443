// Tidies the moves that need a button into what the prompt line has room for.

import type { MoveView, View } from "../model";
import { keysIn } from "../state/paths";

/** One button, a row of joined buttons under a heading, or a menu. */
export interface Cluster {
  heading: string;
  options: { label: string; move: MoveView }[];
  folded: boolean;
}

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

function cluster(verb: string, moves: MoveView[]): Cluster {
  const heading = moves.length > 1 ? capitalised(verb) : "";
  const options = moves.map((move) => {
    const label = move.button || capitalised(move.text);
    const rest = label.startsWith(heading) && label.slice(heading.length).match(/^:? (.+)/)?.[1];
    return { label: rest || label, move };
  });
  return { heading, options, folded: false };
}

/** An estimate in pixels, which spares a second layout. */
function width({ heading, options, folded }: Cluster): number {
  const labels = folded ? [`${heading}...`] : [heading, ...options.map(({ label }) => label)];
  return labels.reduce((sum, label) => sum + (label ? label.length * 6.4 + 22 : 0), 6);
}

export function clusters(view: View, room: number): Cluster[] {
  const drawn = new Set(keysIn([view.board, view.seats]));
  const pointable = ({ path }: MoveView) => path.length > 0 && path.every((key) => drawn.has(key));
  const byVerb = new Map<string, MoveView[]>();
  for (const move of view.moves.filter((move) => move.button || !pointable(move))) {
    const verb = move.text.split(" ")[0] ?? "";
    byVerb.set(verb, [...(byVerb.get(verb) ?? []), move]);
  }

  const all = [...byVerb].map(([verb, moves]) => cluster(verb, moves));
  for (const widest of all.toSorted((a, b) => width(b) - width(a))) {
    const total = all.reduce((sum, each) => sum + width(each), 0);
    widest.folded = total > room && widest.options.length > 1;
  }
  return all;
}
