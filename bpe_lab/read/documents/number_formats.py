"""A spreadsheet cell's value as its number format shows it."""

import re
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Context, Decimal

from openpyxl.styles.numbers import FORMAT_DATE_XLSX14, FORMAT_DATE_XLSX22
from openpyxl.utils.escape import unescape

_LITERAL = r'(?:"[^"]*"|\\.|[-+$€£₺¥%() ])*'
_DIGITS = r"(?P<whole>[#0][#0,]*(?<!,))(?:\.(?P<places>0*#*))?"
_NUMBER = re.compile(f"(?P<before>{_LITERAL}){_DIGITS}(?P<after>{_LITERAL})")
_PADDING_OR_COLOUR = re.compile(r"_.|\*.|\[[A-Za-z]+\]|\[\$-\w+\]")
_DATE_FIELD = re.compile(r"(?P<minutes>(?<=:)mm?|mm?(?=:))|y+|m+|d+|h+|s+|[a-z\[]", re.IGNORECASE)
_DATE_CODES = {"yyyy": "%Y", "yy": "%y", "mm": "%m", "dd": "%d", "hh": "%H", "ss": "%S"}
# Excel shows these two in the order of its user's country.
_LOCAL_DATES = (FORMAT_DATE_XLSX14, FORMAT_DATE_XLSX22)


def as_shown(value: object, number_format: str) -> str | None:
    """None where that depends on the reader's language, or the format is a rare one.

    >>> as_shown(0.5, "0%"), as_shown(1234.5, "#,##0.00"), as_shown(datetime(2024, 5, 1), "d.m.yy")
    ('50%', '1,234.50', '1.5.24')
    """
    sections = number_format.split(";")
    if isinstance(value, str):
        return "" if sections[3:] == [""] else unescape(value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime | time):
        return None if number_format in _LOCAL_DATES else _date(value, sections[0])
    if not isinstance(value, int | float):
        return None
    place = 1 if value < 0 else 2 if value == 0 else 0
    if place < len(sections):
        return _number(abs(value), sections[place])
    text = _number(abs(value), sections[0])
    return text and "-" * (value < 0) + text


def _number(value: float, section: str) -> str | None:
    section = _PADDING_OR_COLOUR.sub("", section)
    if section.lower() in ("general", "@", ""):
        return section and f"{value:.15g}"
    parts = _NUMBER.fullmatch(section)
    if parts is None:
        return None
    places = parts["places"] or ""
    scaled = Decimal(str(value)) * 100 ** re.sub(r'"[^"]*"|\\.', "", section).count("%")
    rounded = scaled.quantize(Decimal(10) ** -len(places), ROUND_HALF_UP, Context(prec=400))
    whole, point, fraction = f"{rounded:{',' * (',' in parts['whole'])}f}".partition(".")
    # A `0` is always shown, and a `#` only where it matters.
    digits = whole.lstrip("0").zfill(parts["whole"].count("0")) + point
    digits += fraction.rstrip("0").ljust(places.count("0"), "0")
    return re.sub(r'["\\]', "", parts["before"] + digits + parts["after"])


def _date(moment: datetime | time, section: str) -> str | None:
    """Only in digits: the names of months and days are in the reader's language."""

    def field(found: re.Match[str]) -> str:
        letters = found[0].lower()
        code = "%M" if found["minutes"] else _DATE_CODES[letters.ljust(2, letters[0])]
        shown = moment.strftime(code)
        return str(int(shown)) if len(letters) == 1 else shown

    try:
        return _DATE_FIELD.sub(field, section.replace("\\", ""))
    except KeyError:
        return None
