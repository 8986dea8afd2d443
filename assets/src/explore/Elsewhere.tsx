import type { ComponentChildren } from "preact";
import type { PreviewReply } from "../model";
import { TableContext, useTable } from "../state/controls";

interface ElsewhereProps {
  moment: PreviewReply | null;
  children: ComponentChildren;
}

/** Draws parts of the table from another moment, where nothing is lit. With none, from this one. */
export function Elsewhere({ moment, children }: ElsewhereProps) {
  const table = useTable();
  const shown = moment && {
    ...table,
    view: moment.view,
    icons: { ...table.icons, ...moment.icons },
    lit: new Map(),
    picked: [],
    trouble: "",
    away: true,
  };
  return <TableContext.Provider value={shown ?? table}>{children}</TableContext.Provider>;
}
