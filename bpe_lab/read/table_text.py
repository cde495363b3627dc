"""A table's text, before it is cut into cells."""

import re

from bpe_core.errors import InputError
from bpe_lab import limits
from bpe_lab.read.cells import DELIMITERS
from bpe_lab.read.text import plain_lines

# Empty ones and those inside cells included, so that they are not read without end.
_MOST_LINES = 20 * limits.TABLE_ROWS


def table_lines(text: str) -> str:
    """With plain line endings, and without the empty rows that a spreadsheet leaves at the end."""
    # `paste` joins two Windows files with the first one's carriage returns inside the lines.
    text = plain_lines(re.sub(f"\r(?=[{DELIMITERS}])", "", text) if "\n" in text else text)
    end = text.find("\n", min(len(text.rstrip(f"{each} \n")) for each in DELIMITERS))
    text = text[: end + 1] if end >= 0 else text
    if text.count("\n") > _MOST_LINES:
        raise InputError("table-too-long", limit=limits.TABLE_ROWS)
    return text
