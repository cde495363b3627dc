"""The quotes, signs, ranks and markers that a word list puts round its words.

A list keeps to one notation. So punctuation round a word is notation only if most entries have it:
in a list counted from real text, `said:` may be a word of its own.
"""

import ast
import json
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

from bpe_core.text.graphemes import graphemes

QUOTED = r"""b?(?:"(?:[^"\\]|\\.|"")+"|'(?:[^'\\]|\\.)+'|“[^”]+”|«[^»]+»|`[^`]+`|‘.+?’(?!\w))"""
_MARKERS = ("</w>", "<w>", "<eow>", "$", "_", "·", "•", "▁", "␣")
_RANK = re.compile(r"\(?(\d{1,9})[.)]?[\s,;|]+(?=\S)")
# What is left of a notation that was not understood, and what may be either that or a word.
_LEFT_OVER = re.compile(r"""[:;=×|·•"“”{}\[\]()<>_,]|\s\d+\s|\s[-–—→/]\s|^['‘-]""")
_MAY_BE_NOTATION = re.compile(
    r""".+(?:[:：,;=×_]|</w>)|["'“‘(\[{].+|\w(?:[-.|/·]\w){2,}|\w+(?:[,;|]\w+)+"""
)
_OF_REAL_TEXT = re.compile(r"\W|.*[.!?]")
LONG_LIST = 50


def without_notation(words: list[str]) -> list[str]:
    if 2 * sum(map(str.isalnum, words)) >= len(words) and not any(w[0] == '"' for w in words):
        return words
    words = _without_ranks(words)
    words = _if_most(words, lambda word: re.sub(r"^[-*•·–◦▪\uf0b7]\s+", "", word))
    words = _if_most(words, _without_sign)
    words = _if_most(words, _unquoted)
    # A spreadsheet quotes only the cells that need it.
    words = [_unquoted(word) if re.fullmatch('".*[,;"].*"', word[:200]) else word for word in words]
    words = _if_most(words, lambda word: word.replace(", ", " ") if _is_spelt(word) else word)
    words = _if_most(words, _joined)
    return _if_most(words, lambda word: re.sub(r"^(?:▁|\*\*)|(?:</w>|_|\*\*)$", "", word) or word)


def first_in_doubt(written: list[str], words: list[str]) -> int | None:
    """Of the words with punctuation that no quotes mark as their own."""
    punctuated = [
        (at, word)
        for at, word in enumerate(words)
        if not word.isalnum() and not _was_quoted(written[at], word)
    ]
    is_from_text = len(words) >= LONG_LIST or any(
        _OF_REAL_TEXT.fullmatch(word) for _, word in punctuated
    )
    doubtful = sum(bool(_MAY_BE_NOTATION.fullmatch(word)) for _, word in punctuated)
    is_from_text &= 2 * doubtful < len(words)
    for at, word in punctuated:
        if " " in word and (_LEFT_OVER.search(word) or _joined(word) != word):
            return at
        if not is_from_text and _MAY_BE_NOTATION.fullmatch(word):
            return at
    return None


def _was_quoted(written: str, word: str) -> bool:
    bare = _without_sign(written)
    return word not in (written, bare) and _unquoted(bare) != bare


def _is_spelt(word: str) -> bool:
    """As in `l, o, w, _`."""
    return all(len(graphemes(each)) == 1 or each in _MARKERS for each in word.split(", "))


def _if_most(words: list[str], change: Callable[[str], str]) -> list[str]:
    changed = list(map(change, words))
    count = sum(before != after for before, after in zip(words, changed, strict=True))
    return changed if 2 * count > len(words) else words


def _without_ranks(words: list[str]) -> list[str]:
    found = [rank for word in words if (rank := _RANK.match(word))]
    rest = [rank.string[rank.end() :] for rank in found]
    rises = all(int(one[1]) <= int(next_[1]) for one, next_ in pairwise(found))
    return rest if len(found) == len(words) and rises and not "".join(rest).isdecimal() else words


def _without_sign(word: str) -> str:
    """`low:` and `low ×` are `low`."""
    sign = re.search(r"(?:\s(?:[-–—→|]|[-=]>)|[:：,;=×]|(?<=\S\S)\sx)$", word[-4:])
    return word[: -len(sign[0])].rstrip() or word if sign else word


def _unquoted(word: str) -> str:
    """`"low"` is `low`, and both `('l', 'o')` and `"l" "o"` are the symbols `l o`."""
    is_tuple = len(word) > 2 and word[0] + word[-1] in ("()", "[]")
    inside = word[1:-1] if is_tuple else word
    if re.fullmatch(rf"(?>{QUOTED}[, ]*)+", inside):
        symbols = [_string(quoted) for quoted in re.findall(QUOTED, inside)]
        if len(symbols) == 1:
            return symbols[0]
        return "".join(symbol.removeprefix("##") for symbol in symbols)
    return re.sub(", ?", " ", inside).strip() if is_tuple and "," in inside else word


def _string(quoted: str) -> str:
    quoted = quoted.removeprefix("b")
    if "\\" in quoted:
        with suppress(ValueError, SyntaxError):
            return str(json.loads(quoted) if quoted[0] == '"' else ast.literal_eval(quoted))
    return quoted[1:-1].replace('""', '"')


def _joined(word: str) -> str:
    """`l o w _` and `lo w</w>` are `low`."""
    symbols = word.split(" ")
    if len(symbols) == 1:
        return word
    if symbols[-1] in _MARKERS or symbols[0] in _MARKERS:
        return "".join(symbols[:-1] if symbols[-1] in _MARKERS else symbols[1:])
    if symbols[-1].endswith("</w>"):
        return "".join(symbols).removesuffix("</w>")
    return "".join(symbols) if all(len(graphemes(each)) == 1 for each in symbols) else word
