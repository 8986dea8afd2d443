// The ship and the shore, made smaller to fit the still picture.

import type { Point } from "../../board/shapes";
import type { SectionView } from "../../model";
import { Ground, Sea } from "../../still/grounds";
import { PirateShip } from "./sea-of-swords/PirateShip";
import { SPOTS } from "./sea-of-swords/Ship";
import { SwordMistress } from "./sea-of-swords/SwordMistress";
import { Camp, Cliff, Palm, Surf } from "./skirmish/Beach";

const SHIP = { x: 26, y: -45, scale: 0.8 };

// With its name for a colour, each section gets a blank that the still fills in.
const sections = Object.keys(SPOTS).map(
  (name) => ({ name, color: name.toLowerCase() }) as SectionView,
);

const pirates = (sunk: boolean) => (
  <g transform="translate(350 75) scale(.68)">
    <PirateShip sunk={sunk} firing={false} struck={false} />
  </g>
);

export const scenery = {
  "open sea": <Sea />,
  "pirate ship": pirates(false),
  wreck: pirates(true),
  ship: (
    <g transform={`translate(${SHIP.x} ${SHIP.y}) scale(${SHIP.scale})`}>
      <SwordMistress sections={sections} />
    </g>
  ),
  palms: (
    <>
      <g id="palm">
        <Palm x={30} y={34} size={0.6} />
      </g>
      {[60, 230, 440, 570].map((x) => (
        <use key={x} href="#palm" x={x} />
      ))}
    </>
  ),
  cliff: (
    <>
      <Ground fill="var(--sand)" />
      <g transform="translate(0 -22) scale(1 .42)">
        <Cliff />
      </g>
    </>
  ),
  surf: (
    <>
      <Ground fill="var(--sand)" />
      <g transform="translate(0 -222) scale(1 .75)">
        <Surf />
      </g>
      <g transform="translate(140 -222) scale(.75)">
        <Camp />
      </g>
    </>
  ),
};

// The live table says where a figure's feet go, and the still wants its middle.
export const spots: Record<string, Point> = Object.fromEntries(
  Object.entries(SPOTS).map(([name, spot]) => {
    const { x, y } = spot(0, 1);
    return [name, { x: SHIP.x + x * SHIP.scale, y: SHIP.y + (y - 20) * SHIP.scale }];
  }),
);
