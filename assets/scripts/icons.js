// Looks icons up in the game-icons set, and finds those that the Python side names.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");

const MENTIONS = {
  yaml: /\bemblem:[ \t]*["']?([\w-]+)/g,
  py: /\bicon\(\s*"([^"]+)"\s*\)/g,
};

function editDistance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (a[i] === b[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length];
}

function nearest(name) {
  // A name that holds the one asked for ("sword" in "broadsword") is as good as one typo.
  const distance = (other) => (other.includes(name) ? 1 : editDistance(name, other));
  return Object.keys(icons)
    .map((other) => [distance(other), other])
    .sort((a, b) => a[0] - b[0])
    .slice(0, 6)
    .map(([, other]) => other);
}

/** The outline of an icon, as the `d` of an SVG path in a 512 box. */
export function outline(name) {
  if (!Object.hasOwn(icons, name)) {
    throw new Error(`no icon is named "${name}". Nearest: ${nearest(name).join(", ")}`);
  }
  return icons[name].body.match(/ d="([^"]+)"/)[1];
}

/** Every icon named in the YAML and Python files under a folder, sorted by name. */
export function iconsNamedIn(folder) {
  const found = new Map();
  const problems = [];
  for (const file of readdirSync(folder, { recursive: true }).sort()) {
    const mention = MENTIONS[file.match(/\.(yaml|py)$/)?.[1]];
    if (!mention) continue;
    const text = readFileSync(join(folder, file), "utf8");
    for (const { 1: name, index } of text.matchAll(mention)) {
      try {
        found.set(name, outline(name));
      } catch (error) {
        const line = text.slice(0, index).split("\n").length;
        problems.push(`${join(folder, file)}:${line}: ${error.message}`);
      }
    }
  }
  if (problems.length > 0) throw new Error(problems.join("\n"));
  return Object.fromEntries([...found].sort(([a], [b]) => (a < b ? -1 : 1)));
}
