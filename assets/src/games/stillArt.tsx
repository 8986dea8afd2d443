// The still picture's scenery and positions, which the build writes to `tqkit/render/art.json`.

import { render } from "preact-render-to-string";
import { Fade, Tiled } from "../still/grounds";
import * as dragonfire from "./dragonfire/stillArt";
import * as thunderstone from "./thunderstone/stillArt";

const GRAIN =
  "M0 5q80 3 160 0t160 0M0 17q80-4 160 0t160 0M40 26h170M0 35q80 2 160 0t160 0M190 11h110";

const wood = (
  <>
    <Fade id="wood" from="var(--wood)" to="#493222" height={200} />
    <Tiled id="grain" width={320} height={41}>
      <path d={GRAIN} fill="none" stroke="#000" opacity=".09" />
    </Tiled>
  </>
);

export const scenery = Object.fromEntries(
  Object.entries({ table: wood, ...thunderstone.scenery, ...dragonfire.scenery }).map(
    ([name, art]) => [name, render(art)],
  ),
);

export const spots = { ...thunderstone.spots, ...dragonfire.spots };
