import type { Reply, Request, View } from "./model";

/** All that the table needs from whatever shows it: a widget, or a page with no kernel. */
export interface Host {
  view: View;
  /** Outlines of the icons that the view names. */
  icons: Record<string, string>;
  /** Settles once any new view has been handed to the table. `at` is the id of the view clicked. */
  ask(request: Request, at: number): Promise<Reply>;
  setSeat(seat: string): void;
  /** Only where there is no Python. The table then leaves out every control that needs it. */
  recording?: { explains(fact: string): boolean };
  /** The Edit switch. A host that can't edit has none. */
  editing?: { on: boolean; set(on: boolean): void };
}
