// A scenario's text comes from strangers. It only ever becomes text nodes inside the few
// elements named here: no HTML, links or images.

import MarkdownIt, { type Token } from "markdown-it";
import { type ComponentChildren, h } from "preact";
import { useMemo } from "preact/hooks";

// The "zero" preset reads only paragraphs, so any syntax that isn't enabled here stays as typed.
const parser = new MarkdownIt("zero").enable(["list", "emphasis", "backticks"]);
const TAGS = new Set(["p", "ul", "ol", "li", "em", "strong"]);
/** Text nested deeper than this gets no more elements, or drawing it could overflow the stack. */
const DEEPEST = 20;

/** Returns the elements for a flat list of tokens, each of which opens, closes or is a leaf. */
function elements(tokens: Token[]): ComponentChildren[] {
  const parents: ComponentChildren[][] = [];
  let children: ComponentChildren[] = [];
  let depth = 0;
  // Hidden tokens are the paragraphs around the items of a list that has no blank lines.
  for (const token of tokens.filter(({ hidden }) => !hidden)) {
    if (token.nesting === 0) {
      children.push(leaf(token));
      continue;
    }
    const level = token.nesting === 1 ? depth + 1 : depth;
    depth += token.nesting;
    if (level > DEEPEST || !TAGS.has(token.tag)) continue;
    if (token.nesting === 1) {
      parents.push(children);
      children = [];
    } else {
      const element = h(token.tag, null, children);
      children = parents.pop() ?? [];
      children.push(element);
    }
  }
  return children;
}

function leaf({ type, content, children }: Token): ComponentChildren {
  if (children) return elements(children);
  return type === "code_inline" ? <code>{content}</code> : content;
}

export function Markdown({ text }: { text: string }) {
  const prose = useMemo(() => elements(parser.parse(text, {})), [text]);
  return <div class="tq-prose">{prose}</div>;
}
