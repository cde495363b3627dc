"""What an .xlsx file shows on its first sheet with anything on it."""

import warnings
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, iterparse

import openpyxl

from bpe_core.fast.jobs import Job, Progress
from bpe_lab.read.cells import join_row
from bpe_lab.read.documents.number_formats import as_shown
from bpe_lab.read.documents.office import name_of, text_parts, zipped
from bpe_lab.read.text import Remark

# It warns of every feature that it would lose on saving.
warnings.filterwarnings("ignore", module="openpyxl")

_MOST_COLUMNS = 16_384
_CELLS_NAMED = 10


@dataclass
class _Unseen:
    """What openpyxl does not tell of a sheet that it streams."""

    rows: set[int] = field(default_factory=set)
    columns: set[int] = field(default_factory=set)
    uncalculated: set[str] = field(default_factory=set)


def read(data: bytes, limit: int, is_table: bool) -> Job[tuple[str, list[Remark]]]:
    parts = text_parts(data)
    book = openpyxl.load_workbook(zipped(parts), read_only=True, data_only=True)
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in sheets:
        unseen = _unseen(parts[sheet._worksheet_path])
        text, left_out = yield from _sheet_text(sheet, unseen, limit, is_table)
        if text.strip():
            code = "sheet" if len(sheets) == 1 else "one-of-the-sheets"
            remarks = [Remark(code, {"name": sheet.title, "count": len(sheets)})]
            if left_out:
                cells = ", ".join(left_out[:_CELLS_NAMED] + ["…"] * (len(left_out) > _CELLS_NAMED))
                remarks.append(Remark("cells-left-out", {"cells": cells}))
            return text, remarks
    return "", []


def _unseen(xml: bytes) -> _Unseen:
    unseen, row = _Unseen(), 0
    for _, element in iterparse(BytesIO(xml)):
        name = name_of(element)
        if name == "col" and _is_hidden(element, size="width"):
            first, last = (min(int(element.attrib[end]), _MOST_COLUMNS) for end in ("min", "max"))
            unseen.columns.update(range(first, last + 1))
        elif name == "c" and _is_uncalculated(element):
            unseen.uncalculated.add(element.get("r", ""))
        elif name == "row":
            row = int(element.get("r", row + 1))
            if _is_hidden(element, size="ht"):
                unseen.rows.add(row)
            element.clear()
    return unseen


def _is_hidden(line: Element, size: str) -> bool:
    return line.get("hidden") in ("1", "true") or float(line.get(size, 1)) == 0


def _is_uncalculated(cell: Element) -> bool:
    """A program that writes a formula stores no result. Excel marks an empty one as a string."""
    return cell.find("{*}f") is not None and not cell.findtext("{*}v") and cell.get("t") != "str"


def _sheet_text(
    sheet: Any, unseen: _Unseen, limit: int, is_table: bool
) -> Job[tuple[str, list[str]]]:
    """With the addresses of the cells whose look cannot be told. A row keeps its number."""
    total = sheet.max_row or 1
    sheet.reset_dimensions()  # Some programs write a size that leaves cells out.
    lines: list[str] = []
    left_out: list[str] = []
    size = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        if number in unseen.rows:
            lines += [""] * is_table
            continue
        texts = []
        for cell in (cell for at, cell in enumerate(row, 1) if at not in unseen.columns):
            text = _cell_text(cell, unseen)
            if text is None:
                left_out.append(cell.coordinate)
            # A table reports a row with this in it, where an empty one would go unnoticed.
            texts.append("#N/A" * is_table if text is None else text)
        lines.append(join_row(texts, "\t"))
        size += len(lines[-1])
        if size > limit:
            break
        if lines[-1]:
            yield Progress("read", number, max(total, number))
    return "\n".join(lines).rstrip("\n"), left_out


def _cell_text(cell: Any, unseen: _Unseen) -> str | None:
    if cell.value is None:
        return None if getattr(cell, "coordinate", None) in unseen.uncalculated else ""
    return as_shown(cell.value, cell.number_format or "General")
