import type { Controls } from "./controls";

/** Escape cancels; the arrows, Home and End move through the game's history. */
export function onTableKey(event: KeyboardEvent, table: Controls) {
  // What is typed in a field is the field's alone: JupyterLab would take Enter for itself.
  const typing = (event.target as Element).matches("input, textarea");
  if (typing && event.key !== "Escape") return event.stopPropagation();
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const travels: Record<string, () => void> = {
    ArrowLeft: () => table.step("undo"),
    ArrowRight: () => table.step("redo"),
    Home: () => table.goTo(0),
    End: () => table.goTo(table.view.length),
  };
  const travel = travels[event.key];
  const ownsArrows = table.popup || table.compared || event.target instanceof HTMLSelectElement;

  if (event.key === "Escape") table.cancel();
  else if (travel && !ownsArrows) travel();
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * JupyterLab's command-mode shortcuts match the focused element itself, before its ancestors are
 * looked at. With the attribute only on the root, `d d` on a button would still delete the cell.
 */
export function suppressShortcuts({ target }: FocusEvent) {
  if (target instanceof Element) target.setAttribute("data-lm-suppress-shortcuts", "true");
}
