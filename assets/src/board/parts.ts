// What a game supplies to the shared table. `games/boards.ts` says which game supplies it.

import type { ComponentChildren, ComponentType } from "preact";
import type { Face } from "../model";

/** One tab of the board, such as the Dungeon or the Market. */
export interface Place {
  name: string;
  icon: string;
  /** The parts of the view that are drawn there. The tab lights up when one can be played. */
  holds: unknown;
  scene: ComponentChildren;
}

export interface BoardParts {
  places: [Place, Place, ...Place[]];
  /** The index of the place where the turn is being played. */
  focus: number;
  /** The game's icon in the header. */
  crest: string;
  /** Attributes of the table's frame, for the game's style sheets to select by. */
  frameAttributes?: Record<`data-${string}`, string>;
  /** Whether the subtitle reads "game, mode". A narrow header then shows only the mode. */
  subtitleHasMode?: boolean;
  /** Drawn in the header, after the title. */
  headerExtra?: ComponentChildren;
  /** Drawn above whichever place is shown. */
  banner?: ComponentChildren;
  /** Drawn in the side column, above the log. */
  sideExtra?: ComponentChildren;
  /** Returns what is drawn among the numbers of the seat that the tray shows. */
  ledgerExtra?(seat: number): ComponentChildren;
  /** Returns what is drawn beside that seat's cards, or null to leave them the whole tray. */
  trayExtra?(seat: number): ComponentChildren;
  /** Drawn on every upright card. */
  CardExtra?: ComponentType<{ face: Face }>;
  /** More `LegendLine`s for the legend, and a paragraph to follow them. */
  legendLines?: ComponentChildren;
  legendNote?: ComponentChildren;
}
