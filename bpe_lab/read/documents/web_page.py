"""The words that an HTML page shows: a line for each block, and a tab between cells."""

import re
from html.parser import HTMLParser

from bpe_lab.read.cells import join_row, split_rows
from bpe_lab.read.documents.visibility import Names, Visibility, names_of

# To a browser any other tag, known or not, stands within a line.
_BLOCKS = frozenset(
    re.findall(
        r"\w+",
        """address article aside blockquote body br button caption center dd details dialog div dl
        dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main
        menu nav ol option p pre section select summary table td textarea th tr ul""",
    )
)
_ENDS_A_PARAGRAPH = _BLOCKS - {"br", "button", "option", "select", "textarea"}
_EMPTY = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "wbr"}
# End tags may be left out: a start tag ends the open ones named first, up to one named second.
_ENDED_BY = {
    "li": ({"li"}, {"ul", "ol", "menu"}),
    "tr": ({"tr"}, {"table"}),
    "option": ({"option"}, {"select"}),
    **dict.fromkeys(("td", "th"), ({"td", "th"}, {"tr", "table"})),
    **dict.fromkeys(("dt", "dd"), ({"dt", "dd"}, {"dl"})),
    **dict.fromkeys(("rt", "rp"), ({"rt", "rp"}, {"ruby"})),
}
_DEEPEST = 256
# Of a closed `details`, only the summary is shown.
_FOLDED = re.compile(
    r"<details(?![^<>]*\sopen)[^<>]*>(?:\s*<summary.{0,2000}?</summary>)?",
    re.IGNORECASE | re.DOTALL,
)


def page_text(html: str, is_table: bool = False, keeps_spaces: bool = False) -> str:
    """With `is_table`, only the rows of its tables, if it has any."""
    parser = _Parser(Visibility(html), keeps_spaces)
    # To a browser `<![…>` is a comment, whereas some Pythons fail on it.
    parser.feed(_FOLDED.sub(r"\g<0><div hidden>", html.replace("<![", "<! [")))
    parser.close()
    parser.end_line()
    rows = [line for line in parser.lines if len(line) > 1]
    if is_table and rows:
        return "\n".join(join_row(row, "\t") for row in rows)
    lines = ("\t".join(line).rstrip("\t") for line in parser.lines)
    return "\n".join(line for line in lines if line.strip())


def without_markup_in_cells(table: str) -> str:
    """For an export of Anki's that says that its cells are HTML."""

    def plain(cell: str) -> str:
        return page_text(re.sub(r"\[sound:[^\]]*\]", "", cell)).replace("\n", " ")

    return "\n".join(join_row([*map(plain, row.cells)], "\t") for row in split_rows(table, "\t"))


class _Parser(HTMLParser):
    """A line is a list of cells. Outside a table it has one."""

    def __init__(self, visibility: Visibility, keeps_spaces: bool) -> None:
        super().__init__()
        self.lines: list[list[str]] = []
        self._cells: list[list[str]] = [[]]
        self._in_row = False
        # A merged cell's text stands once, and the other places that it covers stay empty.
        self._rows_covered: dict[int, int] = {}
        self._always_keeps_spaces = self._keeps_spaces = keeps_spaces
        self._visibility = visibility
        self._open: list[Names] = []
        self._hidden_from: int | None = None  # the place in `_open` of the outermost that is hidden

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if tag in _ENDED_BY:
            self._close(*_ENDED_BY[tag])
        if tag in _ENDS_A_PARAGRAPH:
            self._close({"p"}, within={"table"})
        is_hidden = self._hidden_from is not None or self._visibility.hides(tag, given, self._open)
        begins_hiding = is_hidden and self._hidden_from is None
        if tag not in _EMPTY and (begins_hiding or len(self._open) < _DEEPEST):
            if begins_hiding:
                self._hidden_from = len(self._open)
            self._open.append(names_of(tag, given))
        if is_hidden:
            return
        if tag == "tr":
            self.end_line()
            self._cells, self._in_row = [], True
            self._rows_covered = {at: n - 1 for at, n in self._rows_covered.items() if n > 1}
        elif tag in ("td", "th") and self._in_row:
            self._begin_cell(_span(given, "colspan"), _span(given, "rowspan"))
        else:
            self._keeps_spaces |= tag == "pre"
            self._separate(tag)

    def handle_endtag(self, tag: str) -> None:
        hidden_from = self._hidden_from
        self._close({tag}, within=set())
        if hidden_from is not None and len(self._open) >= hidden_from:
            return
        if tag in ("tr", "table"):
            self.end_line()
        else:
            self._separate(tag)
            self._keeps_spaces &= tag != "pre" or self._always_keeps_spaces

    def handle_data(self, data: str) -> None:
        if self._cells and self._hidden_from is None:
            self._cells[-1].append(data)

    def end_line(self) -> None:
        texts = ["".join(cell) for cell in self._cells]
        if self._in_row or not self._keeps_spaces:
            texts = [re.sub(r"[ \t\n]+", " ", text) for text in texts]
        self.lines.append([text.strip(" \n") for text in texts])
        self._cells, self._in_row = [[]], False

    def _close(self, tags: set[str], within: set[str]) -> None:
        """The innermost of these tags and all inside it, unless one of `within` is further in."""
        for at in reversed(range(len(self._open))):
            if self._open[at] & tags:
                del self._open[at:]
            if at == len(self._open) or self._open[at] & within:
                break
        if self._hidden_from is not None and self._hidden_from >= len(self._open):
            self._hidden_from = None

    def _begin_cell(self, columns: int, rows: int) -> None:
        while len(self._cells) in self._rows_covered:
            self._cells.append([])
        first = len(self._cells)
        self._rows_covered |= dict.fromkeys(range(first, first + columns), rows)
        self._cells.append([])

    def _separate(self, tag: str) -> None:
        if tag not in _BLOCKS:
            return
        if self._in_row:
            self.handle_data(" ")
        else:
            self.end_line()


def _span(attributes: dict[str, str], name: str) -> int:
    given = attributes.get(name, "")
    return max(1, int(given)) if given.isdecimal() and len(given) <= 3 else 1
