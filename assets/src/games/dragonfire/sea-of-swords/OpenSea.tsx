import type { ComponentChildren } from "preact";
import { Scenery } from "../../../board/Scenery";
import { scatter } from "../../../board/shapes";

const SWELLS = scatter(130, 34, 8)
  .flat()
  .map(({ x, y, luck }) => {
    const reach = Math.round(26 + luck * 22);
    return `M${x} ${y}q${reach} -11 ${2 * reach} -2t${2 * reach} -2q${-reach} 15 ${-2 * reach} 8t${-2 * reach} -4z`;
  })
  .join("");

const CRESTS = scatter(62, 30, 4)
  .flat()
  .map(({ x, y, luck }) => `M${x} ${y}q6 0 10-4q4 4 10 4${luck < 0.4 ? "q6 0 10-4" : ""}`)
  .join("");

export function OpenSea({ children }: { children: ComponentChildren }) {
  return (
    <Scenery kind="sea">
      <path d={SWELLS} fill="var(--shoal)" opacity=".13" />
      <path d={CRESTS} class="tq-line" stroke="var(--foam)" opacity=".24" />
      {children}
    </Scenery>
  );
}
