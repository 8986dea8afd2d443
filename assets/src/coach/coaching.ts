// Where the player is in a review. It outlasts moves, since trying a better one is part of it.

import { useState } from "preact/hooks";
import type { CostlyTurnView, ReviewReply, View } from "../model";

interface Coaching {
  /** The finished review, once Python has gone through every turn. */
  review?: ReviewReply;
  /** The turn in which a better move is being looked for. Without one, the review is shown. */
  turn?: CostlyTurnView;
}

export function useCoaching() {
  const [coaching, setCoaching] = useState<Coaching | null>(null);
  return { coaching, setCoaching, isReviewing: coaching !== null && !coaching.turn };
}

/** The bot's opinion would give an unsolved puzzle away. */
export function isPuzzling({ puzzle }: View): boolean {
  return puzzle !== null && puzzle.standing !== "solved";
}

export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

export function amount(loss: number, unit: string): string {
  return `${loss.toFixed(1)} ${unit}`;
}
