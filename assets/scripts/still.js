// Collects what the still picture shares with the live table: colours, icons, scenery and positions.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { optimize } from "svgo";

// Stills are stored in notebooks. At the sizes shown, icons look the same on this coarser grid.
const ICON_GRID = 128;

const COLOR = /--([\w-]+):\s*(?:light-dark\()?(#\w+)/g;
const TONE = /\[data-(frame|seat)="([^"]+)"\][^{]*\{\s*--tone: (#\w+)/g;

/** The light theme's value of each colour variable in some CSS. */
const colorsIn = (css) =>
  Object.fromEntries([...css.matchAll(COLOR)].map(([, name, value]) => [name, value]));

/** The theme's colours by name, with one for each card frame ("hero") and seat ("seat-0"). */
function palette(theme) {
  const colors = colorsIn(theme.replace(TONE, ""));
  for (const [, kind, name, value] of theme.matchAll(TONE)) {
    colors[kind === "seat" ? `seat-${name}` : name] = value;
  }
  return colors;
}

/** An SVGO plugin that writes out what the style sheets would do, since a still has none. */
function inlineStyles(css, colors) {
  function visit(node, inherited) {
    const { class: name, "data-color": tint, ...attributes } = node.attributes;
    const rule = name && css.match(new RegExp(`^  \\.${name} \\{([^}]*)`, "m"))?.[1];
    const known = { ...inherited, ...colorsIn(rule ?? ""), tone: `{${tint}}` };
    if (name === "tq-line") Object.assign(attributes, { fill: "none", "stroke-linecap": "round" });
    for (const [key, value] of Object.entries(attributes)) {
      attributes[key] = value.replace(/var\(--([\w-]+)\)/, (_, variable) => {
        if (!known[variable]) throw new Error(`no style sheet gives --${variable} a colour`);
        return known[variable];
      });
    }
    node.attributes = attributes;
    for (const child of node.children) visit(child, known);
  }
  return { name: "inlineStyles", fn: (root) => visit(root.children[0], colors) };
}

function minified(markup, { applyTransforms, before = [] }) {
  const overrides = {
    cleanupIds: false,
    convertColors: { shortname: false },
    convertPathData: { floatPrecision: 0, applyTransforms, makeArcs: false },
    moveGroupAttrsToElems: false,
  };
  const plugins = [...before, { name: "preset-default", params: { overrides } }];
  const { data } = optimize(`<svg>${markup}</svg>`, { plugins });
  return data.slice("<svg>".length, -"</svg>".length);
}

function coarse(outline) {
  const path = `<path transform="scale(${ICON_GRID / 512})" d="${outline}"/>`;
  return minified(path, { applyTransforms: true }).match(/ d="([^"]+)"/)[1];
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** Runs `src/games/stillArt.tsx`, and returns the contents of `tqkit/render/art.json`. */
export async function stillArt(assets, icons, plugins) {
  const { outputFiles } = await build({
    absWorkingDir: assets,
    entryPoints: ["src/games/stillArt.tsx"],
    bundle: true,
    format: "esm",
    platform: "node",
    write: false,
    plugins,
  });
  const code = Buffer.from(outputFiles[0].contents).toString("base64");
  const { scenery, spots } = await import(`data:text/javascript;base64,${code}`);

  const read = (file) => readFileSync(join(assets, "src", file), "utf8");
  const files = readdirSync(join(assets, "src"), { recursive: true }).sort();
  const css = files.filter((file) => file.endsWith(".css")).map(read);
  const colors = palette(read("styles/theme.css"));
  const styles = inlineStyles(css.join("\n"), colors);
  return {
    colors,
    spots: mapValues(spots, ({ x, y }) => [Math.round(x), Math.round(y)]),
    scenery: mapValues(scenery, (markup) =>
      minified(markup, { applyTransforms: false, before: [styles] }),
    ),
    icon_grid: ICON_GRID,
    icons: mapValues(icons, coarse),
  };
}
