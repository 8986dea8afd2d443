import type { ComponentChildren } from "preact";

/** A mark that appears on the table, and what it means. */
export function LegendLine({
  mark,
  children,
}: {
  mark: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <>
      <dt>{mark}</dt>
      <dd>{children}</dd>
    </>
  );
}
