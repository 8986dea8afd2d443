// A scenario's text comes from strangers. It only ever becomes text nodes inside the few
// elements named here: no HTML, links or images.

import type { ComponentChildren } from "preact";

const SPAN = /(`[^`]+`|\*\*[^*]+\*\*|\*[^*\s][^*]*\*|\b_[^_]+_\b)/;
const ITEM = /^\s*(?:([-*+])|\d+[.)])\s+/;

function inline(text: string): ComponentChildren {
  // Splitting on a group leaves the matches at the odd places.
  return text.split(SPAN).map((part, i) => {
    if (i % 2 === 0) return part;
    if (part.startsWith("`")) return <code key={i}>{part.slice(1, -1)}</code>;
    if (part.startsWith("**")) return <strong key={i}>{inline(part.slice(2, -2))}</strong>;
    return <em key={i}>{inline(part.slice(1, -1))}</em>;
  });
}

interface Block {
  tag: "p" | "ul" | "ol";
  items: string[];
}

function blocks(text: string): Block[] {
  const found: Block[] = [];
  let afterBlank = true;
  for (const line of text.split("\n")) {
    const item = ITEM.exec(line);
    const last = found.at(-1);
    if (item) {
      const tag = item[1] ? "ul" : "ol";
      const words = line.slice(item[0].length);
      if (last?.tag === tag) last.items.push(words);
      else found.push({ tag, items: [words] });
    } else if (line.trim()) {
      if (last && !afterBlank) last.items.push(`${last.items.pop()} ${line}`);
      else found.push({ tag: "p", items: [line] });
    }
    afterBlank = !line.trim();
  }
  return found;
}

export function Markdown({ text }: { text: string }) {
  return (
    <div class="tq-prose">
      {blocks(text).map(({ tag: Tag, items }, i) => (
        <Tag key={i}>
          {Tag === "p"
            ? items.map(inline)
            : items.map((item, j) => <li key={j}>{inline(item)}</li>)}
        </Tag>
      ))}
    </div>
  );
}
