"""Lists of words with counts, as slides, papers, programs and spreadsheets print them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from bpe_core.errors import InputError
from bpe_core.settings import MOST_COUNT
from bpe_core.text.word_notation import LONG_LIST, QUOTED, first_in_doubt, without_notation

_COUNT_HEADINGS = {"count", "counts", "freq", "frequency", "sayı", "sıklık", "adet", "frekans"}
_TITLES = {
    "corpus",
    "dictionary",
    "vocab",
    "vocabulary",
    "words",
    "derlem",
    "sözcükler",
    "kelimeler",
}
_TOTAL = re.compile(r"\b(?:total|sum|toplam|gesamt|summe)\b", re.IGNORECASE)
_NOT_AN_ENTRY = re.compile(r"[\s,;|:.…{}\[\]()-]*|```\w*|sep=.?")
# Nearly every line of a long list is like this, and needs none of the slower patterns.
_PLAIN = re.compile(r"([^\W_]+)[ \t,;](\d{1,10})")
_LABEL = re.compile(r"[^\W\d][\w ]{2,40}[:=] ++(?=[^\d\s\"]|\"\D)(?![x×]\d)")
_NUMBERED_TITLE = re.compile(
    r"(?:Table|Figure|Exercise|Example|Question|Problem|Week|Tablo|Şekil|Alıştırma|Örnek|Soru) \d+"
)
_OPENING = re.compile(r"(?:\w+ ?= ?)?(?:\w+\()?[{\[](?=\S|$| ['\"‘“(]| \w+:)")

_GROUPED = r"\d{1,3}(?:[,.'’\u00a0\u202f]\d{3})+"
_TIMES = "[x×]| times?| occurrences?| kez| kere| defa"
_COUNT_LAST = (
    re.compile(rf"\s(?P<count>{_GROUPED}|\d+)$"),
    re.compile(r"(?:[\t;|]|(?<=[:=])) *(?P<count>\d{1,3}(?: \d{3})+)$"),
    re.compile(rf"(?:[;|]|(?<=[:：=×]))(?P<count>{_GROUPED}|\d+)$"),
    re.compile(rf"(?:[\s,;]|(?<=:))\"(?P<count>{_GROUPED}|\d+)\"$"),
    re.compile(r"(?:,|\sx)(?P<count>\d+)$"),
    re.compile(rf"[\s,;](?P<count>\d+)(?:\.0|{_TIMES})$"),
    re.compile(rf"[(\[][x×]?(?P<count>{_GROUPED}|\d+)(?:{_TIMES})?[)\]]$"),
)
_COUNT_FIRST = re.compile(rf"(?P<count>{_GROUPED}|\d+)(?: ?[×,;:|]|\s+[x=-]\s|x?\s)\s*(?P<word>.+)")
_ANOTHER_NUMBER = re.compile(r"\t|[^\d\s][,;|] ?\d+$")
_BETWEEN_ENTRIES = (
    re.compile(r"(?<=[\dx×seaz][)\]])\s*+[,;|·•/]?\s*+(?:and |ve )?(?=\S)"),
    re.compile(r"(?<=\d)(?:,? (?:and|ve) (?=\D)|\s*+[,;|·•/](?!\d)\s*+)"),
    re.compile(r"(?<=\d[x×])\s*+[,;|·•/]\s++"),
    re.compile(r"(?<=[\s:]\d)\s++|(?<=[\s:]\d\d)\s++|(?<=[\s:]\d\d\d)\s++"),
)
_BETWEEN_COUNTED = re.compile(r"(?<=\D)[,;]\s++(?=\d)")

_QUOTED_ENTRY = re.compile(rf"([(\[]?(?>{QUOTED}) ?[:,] ?\d++[)\]]?)(?:, ?|$)")
_TAIL = 40


class Entry(NamedTuple):
    line: int
    word: str
    count: int  # type: ignore[assignment]  # hides tuple.count


class _Typed(NamedTuple):
    line: int
    text: str


Sides = tuple[str, str] | None


@lru_cache(maxsize=1)  # The trainer and whoever shows the list read it in turn.
def read_word_list(text: str, as_it_stands: bool = False) -> list[Entry]:
    """Each word with its count. With `as_it_stands`, what may be notation is taken for words.

    >>> read_word_list("{'l o w </w>': 5, 'n e w </w>': 2}")
    [Entry(line=1, word='low', count=5), Entry(line=1, word='new', count=2)]
    """
    typed = list(_typed_entries(_without_titles(re.split("\r\n?|\n", text))))
    if typed and _is_heading(typed[0].text):
        del typed[0]
    sides = _words_and_counts(typed)
    written = [word for word, _ in sides]
    words = without_notation(written)
    entries = list(map(_entry, typed, words, (count for _, count in sides)))
    if not as_it_stands:
        _refuse_doubts(typed, written, words)
    return entries[:-1] if _ends_in_a_total(entries) else entries


def _refuse_doubts(typed: list[_Typed], written: list[str], words: list[str]) -> None:
    if len(typed) > 1 and _NUMBERED_TITLE.fullmatch(typed[0].text) and words[1][0].islower():
        raise InputError("counts-title", line=typed[0].line, text=typed[0].text)
    if (at := first_in_doubt(written, words)) is not None:
        raise InputError("counts-punctuation", line=typed[at].line, word=words[at][:60])


def _without_titles(given: list[str]) -> list[str]:
    """Less the titles, the label and the last full stop that a slide puts round a list."""
    lines = [line.strip() for line in given]
    filled = [at for at, line in enumerate(lines) if line]
    if not re.search(r"\d\D+\d", "\n".join(lines[at][:200] for at in filled[:LONG_LIST])):
        return lines  # One sentence that ends in a number is no list.
    for at, following in pairwise(filled[:3]):
        if not _is_title(lines[at], stands_apart=following > at + 1):
            break
        lines[at] = ""
    first = next(at for at in filled if lines[at])
    if label := _LABEL.match(lines[first]):
        lines[first] = lines[first][label.end() :]
    lines[filled[-1]] = re.sub(r"(?<=[\d)])\.$", "", lines[filled[-1]])
    return lines


def _is_title(line: str, stands_apart: bool) -> bool:
    """A first word that only lacks its count is none."""
    if _NUMBERED_TITLE.fullmatch(line):
        return stands_apart
    if _count_last(line.rstrip(".,;")) or re.search(r"^\d|\d$|[{\[]", line):
        return False
    is_heading = line[0].isupper() and (" " in line or stands_apart)
    return is_heading or line.lower() in _TITLES or line.startswith("#") or line.endswith(":")


def _typed_entries(lines: list[str]) -> Iterator[_Typed]:
    text = "\n".join(lines)
    # A program's dictionary or list, less its name and outer brackets.
    first = next((at for at, line in enumerate(lines) if line and line[:3] != "```"), 0)
    opening = _OPENING.match(lines[first])
    is_bracketed = opening and text.rstrip("` \t\r\n;").endswith(("}", "]", ")", "…", "."))
    if opening and is_bracketed:
        lines[first] = lines[first][opening.end() :]
    for number, line in enumerate(lines, start=1):
        if _PLAIN.fullmatch(line):
            yield _Typed(number, line)
            continue
        if is_bracketed:
            line = re.sub(r"(?:[}\]]\)?;?)$", "", line)
        if len(line) > 2 and line[0] == line[-1] == "|":
            line = line[1:-1]
        line = line.strip().rstrip(",;\t ")
        if not _NOT_AN_ENTRY.fullmatch(line):
            yield from (_Typed(number, _unbracketed(part)) for part in _several(line))


def _several(line: str) -> list[str]:
    """The entries of one line: it is cut only if every part is then an entry."""
    # Inside quotes, `3,` is a word and no entry's end.
    if _QUOTED_ENTRY.match(line) and not _QUOTED_ENTRY.sub("", line):
        return _QUOTED_ENTRY.findall(line)
    cuts = [(between, _count_last) for between in _BETWEEN_ENTRIES]
    for between, sides in [*cuts, (_BETWEEN_COUNTED, _count_first)]:
        if len(parts := between.split(line)) > 1:
            parts = [part for part in parts if not _NOT_AN_ENTRY.fullmatch(part)]
            if all(sides(_unbracketed(part)) for part in parts):
                return parts
    return [line]


def _unbracketed(entry: str) -> str:
    is_tuple = entry[0] + entry[-1] in ("()", "[]") and re.search(r",\s*\d+.$", entry[-_TAIL:])
    return entry[1:-1].strip() if is_tuple else entry


def _is_heading(entry: str) -> bool:
    names = re.findall(r"\w+", entry.lower())
    return bool(_COUNT_HEADINGS.intersection(names)) and not any(map(str.isdecimal, names))


def _ends_in_a_total(entries: list[Entry]) -> bool:
    is_named = len(entries) > 2 and bool(_TOTAL.search(entries[-1].word))
    return is_named and entries[-1].count == sum(entry.count for entry in entries[:-1])


def _count_last(entry: str) -> Sides:
    """What stands before the count, with any sign between them, and the count."""
    if plain := _PLAIN.fullmatch(entry):
        return plain[1], plain[2]
    start = max(0, len(entry) - _TAIL)
    matches = [found for ending in _COUNT_LAST if (found := ending.search(entry, start))]
    if not matches:
        # A count too long to search for is out of range, as 0 is.
        word = entry.rpartition(" ")[0]
        return (word, "0") if word and entry[start:].isdecimal() else None
    found = min(matches, key=lambda each: each.start("count"))
    word = entry[: found.start()].strip()
    return (word, found["count"]) if word else None


def _count_first(entry: str) -> Sides:
    found = _COUNT_FIRST.fullmatch(entry)
    return (found["word"], found["count"]) if found else None


def _words_and_counts(typed: list[_Typed]) -> list[tuple[str, str]]:
    readings = []
    for sides in (_count_last, _count_first):
        read = [sides(each.text) for each in typed]
        if all(read):
            return [each for each in read if each]
        readings.append(read)
    likelier = min(readings, key=lambda read: read.count(None))
    line, text = typed[likelier.index(None)]
    raise InputError("counts-line", line=line, text=text[:60])


def _entry(typed: _Typed, word: str, count: str) -> Entry:
    # `low 1 200`, `low,5,31` and `low 5.000` each have two readings.
    is_split = len(count) == 3 and re.search(r"\S \d{1,3}$", word[-5:])
    if is_split or _ANOTHER_NUMBER.search(word) or re.fullmatch(r"\d+\.000", count):
        raise InputError("counts-unclear", line=typed.line, text=typed.text[:60])
    digits = count if count.isdecimal() else re.sub(r"\D", "", count)
    if len(digits) > len(str(MOST_COUNT)) or not 1 <= int(digits) <= MOST_COUNT:
        raise InputError("counts-range", line=typed.line, most=MOST_COUNT)
    return Entry(typed.line, word, int(digits))
