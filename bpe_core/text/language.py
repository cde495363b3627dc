"""Whether a text is plainly Turkish or English. Which it is decides how `I` is lowercased.

General detectors name the nearest language that they know, so Yoruba comes out as Latvian.
"""

import re
import unicodedata

UNKNOWN_LANGUAGE = "und"

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
# No language that shares the rest of the alphabet has these common words.
_TURKISH_WORDS = frozenset(
    _WORD.findall("ve bir bu için ile çok daha gibi ama göre sonra olan olarak kadar yok iyi güzel")
)
_ENGLISH_WORDS = frozenset(
    _WORD.findall(
        """the and of to that with for this are was were it is you they have has had from not but
        his her their there what which would will be been she he we at by"""
    )
)
_ONLY_ENGLISH = frozenset(_WORD.findall("the and that with this you they which from were would"))
_TURKISH_LETTER = re.compile("[ıİğĞşŞ]")
_SYLLABLE = re.compile("(?i)[aeıiouöü][bcçdfgğhklmnprsştvyz]|[bcçdfgğhklmnprsştvyz][aeıiouöü]")
_OTHER_LETTER = re.compile("^[îÎ]|[^a-pr-vyzA-PR-VYZçÇğĞıİöÖşŞüÜâÂîÎûÛ'’]")
_SAMPLE = 3000


def find_language(text: str, otherwise: str = UNKNOWN_LANGUAGE) -> str:
    """`tr` or `en`, if the text leaves no doubt.

    >>> [find_language(text) for text in ("IŞIK AÇIK MI?", "They flew to İstanbul.", "Ẹ káàárọ̀")]
    ['tr', 'en', 'und']
    """
    words = _WORD.findall(unicodedata.normalize("NFC", _sample(text)))
    english = [word.lower() for word in words if word.lower() in _ENGLISH_WORDS]
    turkish = sum(map(_turkishness, words))
    foreign = len(english) + sum(bool(_OTHER_LETTER.search(word)) for word in words)
    if turkish >= len(words) / 5 and turkish > 2 * foreign:
        return "tr"
    is_english = len(english) >= len(words) / 7 and len(english) > 2 * turkish
    return "en" if is_english and _ONLY_ENGLISH.intersection(english) else otherwise


def _sample(text: str) -> str:
    """From the beginning, the middle and the end."""
    if len(text) <= 3 * _SAMPLE:
        return text
    starts = (0, len(text) // 2, len(text) - _SAMPLE)
    return " ".join(text[start : start + _SAMPLE] for start in starts)


def _turkishness(word: str) -> float:
    if _TURKISH_LETTER.search(word) and _SYLLABLE.search(word) and not _OTHER_LETTER.search(word):
        # A text in any language may name İstanbul.
        return 0.5 if word[0].isupper() and not word.isupper() else 1
    return word.lower() in _TURKISH_WORDS
