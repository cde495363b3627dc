"""Another way of training under which wrong merges would be right."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, product
from typing import Any, NamedTuple

from bpe_core.casing import is_turkic
from bpe_core.corpus import Text, count_corpus, split_texts
from bpe_core.errors import InputError
from bpe_core.fast.jobs import Job
from bpe_core.settings import CHOICES, Settings
from bpe_core.tokens import MARKER
from bpe_lab.checking.following import Follower, follow
from bpe_lab.read.token_notations import Half, Reading

_VARIED = ("split", "case", "marker", "unit", "form")
# Each try reads the whole text again, so a long one gets fewer.
_CHARACTERS_TRIED = 4_000_000
_FEWEST_TRIES = 16
# How minbpe, and Stanford's CS336, have students train.
_COURSES = [
    {"unit": "byte", "case": "keep", "form": "none", "marker": "none", "split": split}
    for split in ("none", "gpt2", "gpt4")
]
# Stands for the marker once words are run together.
_GAP = "\x1f"


class Cause(NamedTuple):
    """`settings` are given if the merges are no mistake, but right under those."""

    code: str
    settings: Settings | None = None


def likely_cause(text: Text, settings: Settings, readings: Sequence[Reading]) -> Job[Cause | None]:
    """The first that explains every one of the merges."""
    words = yield from count_corpus([text], settings)
    if (yield from _explains(dict.fromkeys(words, 1), settings, readings)):
        return Cause("once")
    if (yield from _explains_across(text, settings, readings)):
        return Cause("across")
    counter = Follower(words, settings)
    if (yield from counter.are_first_counts(counter.best_readings(readings)[0])):
        return Cause("stale")
    with suppress(InputError):  # It may be no word list.
        other = yield from count_corpus([text._replace(counts=not text.counts)], settings)
        if (yield from _explains(other, settings, readings)):
            return Cause("as-text" if text.counts else "as-list")
    if is_turkic(text.language):
        other = yield from count_corpus([text._replace(language="en")], settings)
        if (yield from _explains(other, settings, readings)):
            return Cause("lowercase")
    tries = max(_FEWEST_TRIES, _CHARACTERS_TRIED // len(text.text))
    fitting = None
    for other_settings in islice(_other_settings(text, settings), tries):
        other = yield from count_corpus([text], other_settings)
        followed = yield from follow(other, other_settings, readings)
        if followed.wrong:
            continue
        if other_settings.split not in {"none", "lines"} - {settings.split}:
            return Cause("settings", other_settings)
        if _crosses_words(followed.merges, rb"\S\s"):
            return Cause("across-by-settings", other_settings)
        # No merge shows that words were run together, so a split that parts them may fit too.
        fitting = fitting or Cause("settings", other_settings)
    return fitting


def _crosses_words(merges: Reading, sign: bytes) -> bool:
    made = (a + b for a, b in merges if isinstance(a, bytes) and isinstance(b, bytes))
    return any(re.search(sign, token) for token in made)


def _explains(words: dict[str, int], settings: Settings, readings: Sequence[Reading]) -> Job[bool]:
    return not (yield from follow(words, settings, readings)).wrong


def _explains_across(text: Text, settings: Settings, readings: Sequence[Reading]) -> Job[bool]:
    """All the words, markers and all, as one list of symbols."""
    if text.counts or settings.marker == "fused":
        return False

    def gapped(half: Half) -> Half:
        return half.replace(MARKER.encode(), _GAP.encode()) if isinstance(half, bytes) else half

    [split] = yield from split_texts([text], settings)
    gap = _GAP * (settings.marker == "separate")
    whole = "".join(word + gap for word in chain.from_iterable(split.lines))
    respelt = [[(gapped(left), gapped(right)) for left, right in each] for each in readings]
    followed = yield from follow({whole: 1}, settings._replace(marker="none"), respelt)
    return not followed.wrong and (not gap or _crosses_words(followed.merges, gap.encode() + b"."))


def _other_settings(text: Text, settings: Settings) -> Iterator[Settings]:
    """The likeliest first: one change, then a course's settings, then more and more changes."""
    found = re.search(r"<\|\w+\|>", text.text)
    specials = [settings.special] + ([(found[0],)] if found and not settings.special else [])
    rows = product(*(CHOICES[name] for name in _VARIED), specials)
    every: list[dict[str, Any]] = [
        dict(zip((*_VARIED, "special"), row, strict=True)) for row in rows
    ]

    def distance(changes: dict[str, Any]) -> float:
        changed = sum(getattr(settings, name) != value for name, value in changes.items())
        is_course = any(course.items() <= changes.items() for course in _COURSES)
        return min(changed, 2.5) if is_course else changed

    return (settings._replace(**each) for each in sorted(every, key=distance) if distance(each))
