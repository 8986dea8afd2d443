"""A scenario's Markdown as runs of text. Links, images and HTML stay as they were typed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tqkit.render.still.lettering import Font, Run

_MARKDOWN = MarkdownIt("zero").enable(["backticks", "emphasis", "escape", "list"])


def paragraphs(markdown: str, font: Font) -> Iterator[list[Run]]:
    """Yields each paragraph. A list's item is one that starts with its marker."""
    marker = ""
    for token in _MARKDOWN.parse(markdown):
        if token.type == "list_item_open":
            marker = f"{token.info}{token.markup} "
        elif token.children:
            yield [Run(marker, font), *_runs(token.children, font)]
            marker = ""


def _runs(tokens: Sequence[Token], font: Font) -> Iterator[Run]:
    fonts = [font]
    for token in tokens:
        now = fonts[-1]
        if token.nesting > 0:
            inner = replace(now, italic=True) if token.tag == "em" else replace(now, bold=True)
            fonts.append(inner)
        elif token.nesting < 0:
            fonts.pop()
        elif token.type == "code_inline":
            yield Run(token.content, replace(now, family="mono", size=now.size - 2))
        else:
            yield Run(" " if token.type == "hardbreak" else token.content, now)
