"""A table of sentence pairs, as every command that takes one reads it."""

from argparse import ArgumentParser, Namespace

from bpe_core.text.visible import visible
from bpe_lab.read.file import read_table_file
from bpe_lab.read.languages import language_tag
from bpe_lab.read.table import PairsTable, read_pairs
from bpe_site.terminal import files
from bpe_site.terminal.progress import watch
from bpe_site.terminal.show import say

_ROWS_NAMED = 20


def add_columns(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--columns",
        metavar="TAG,TAG",
        help="each column's language, in place of a header; - skips a column: -,en,-,tr",
    )


def split_columns(flag: str) -> list[str | None]:
    """None for a column that is skipped."""
    given = (each.strip() for each in flag.split(","))
    return [None if each in ("-", "") else each for each in given]


def read_table(name: str, arguments: Namespace) -> PairsTable:
    columns = None
    if arguments.columns is not None:
        columns = [each and language_tag(each) for each in split_columns(arguments.columns)]
    with files.about(name):
        decoded = watch(read_table_file(files.read_bytes(name), arguments.encoding))
        pairs = read_pairs(decoded.text, columns)
    files.report(name, decoded.remarks)
    if columns or pairs.ignored:
        taken = (f"{at} is {tag}" for at, tag in enumerate(pairs.columns, start=1) if tag)
        say("terminal.columns", columns=", ".join(taken))
    if pairs.ignored:
        headings = ", ".join(map(visible, pairs.ignored))
        say("terminal.ignored", count=len(pairs.ignored), headings=headings)
    for key, rows in (("terminal.skipped", pairs.skipped), ("bring.table-above", pairs.above)):
        if rows:
            more = ", …" if len(rows) > _ROWS_NAMED else ""
            say(key, count=len(rows), rows=", ".join(map(str, rows[:_ROWS_NAMED])) + more)
    return pairs
