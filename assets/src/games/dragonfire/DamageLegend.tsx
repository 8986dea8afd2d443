import type { Color } from "../../model";
import { LegendLine } from "../../parts/LegendLine";
import { Pip } from "../../parts/Pips";

const COLORS: [Color, string][] = [
  ["black", "Black: Martial"],
  ["green", "Green: Devotion"],
  ["blue", "Blue: Arcane"],
  ["red", "Red: Deception"],
  ["colorless", "No particular colour"],
];

/** The legend's lines for the colours and states of damage. */
export function DamageLegend() {
  return (
    <>
      {COLORS.map(([color, meaning]) => (
        <LegendLine key={color} mark={<Pip color={color} />}>
          {meaning}
        </LegendLine>
      ))}
      <LegendLine mark={<Pip color="colorless" amount={2} state="clearing" />}>
        The cards played will clear it
      </LegendLine>
      <LegendLine mark={<Pip color="colorless" amount={2} state="cleared" />}>Cleared</LegendLine>
    </>
  );
}
