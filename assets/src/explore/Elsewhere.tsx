import type { ComponentChildren } from "preact";
import type { PreviewReply } from "../model";
import { TableContext, useTable } from "../state/controls";

interface ElsewhereProps {
  moment: PreviewReply | null;
  children: ComponentChildren;
}

/**
 * Draws its children as at another moment, with nothing lit. With no `moment`, it draws this one.
 */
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
