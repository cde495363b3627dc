"""Whether a regular expression could take practically for ever to fail.

`re` cannot be interrupted in a browser, so this goes by the pattern's shape. A repeat is retried
only when something after it fails, and a tokenizer's patterns seldom put anything there.
"""

from re import _parser  # type: ignore[attr-defined]
from typing import Any

_RETRIED = (_parser.MAX_REPEAT, _parser.MIN_REPEAT)
_REPEATS = (*_RETRIED, _parser.POSSESSIVE_REPEAT)
_FEW_TIMES = 4
# Each long repeat before a failure multiplies the time by the length of a word.
_MOST_LONG_REPEATS = 2
_MOST_CHOICES = 12

Item = tuple[Any, Any]


def can_run_away(pattern: str) -> bool:
    r"""
    >>> can_run_away(r"(\w+\s?)+[.]|."), can_run_away(r"(\w+\s?)+|\s+(?!\S)")
    (True, False)
    """
    return _runs_away(list(_parser.parse(pattern)), can_fail_after=False)


def _runs_away(items: list[Item], can_fail_after: bool) -> bool:
    last = max((at for at, item in enumerate(items) if _can_fail(item)), default=0)
    retried = items if can_fail_after else items[:last]
    if _long_repeats(retried) > _MOST_LONG_REPEATS or _choices(retried) > _MOST_CHOICES:
        return True
    for at, (kind, value) in enumerate(items):
        # Having to repeat many times is one more way to fail.
        is_retried = at < len(retried) or (kind in _REPEATS and value[0] > _FEW_TIMES)
        if is_retried and kind in _RETRIED and value[1] > _FEW_TIMES and _choices(value[2]):
            return True
        is_retried &= kind not in (_parser.POSSESSIVE_REPEAT, _parser.ATOMIC_GROUP)
        if any(_runs_away(inner, is_retried) for inner in _inside((kind, value))):
            return True
    return False


def _inside(item: Item) -> list[list[Item]]:
    """The sequences that an item holds: a group's, a repeat's, or each alternative."""
    kind, value = item
    parts = value[1] if kind is _parser.BRANCH else value if type(value) is tuple else [value]
    return [list(part) for part in parts if isinstance(part, _parser.SubPattern)]


def _can_fail(item: Item) -> bool:
    kind, value = item
    return kind not in _REPEATS or value[0] > 0


def _retried_within(items: list[Item]) -> list[Item]:
    final = (_parser.POSSESSIVE_REPEAT, _parser.ATOMIC_GROUP, _parser.ASSERT, _parser.ASSERT_NOT)
    return [item for item in items if item[0] not in final]


def _long_repeats(items: list[Item]) -> int:
    """The most on any one way through."""
    return sum(
        (kind in _RETRIED and value[1] > _FEW_TIMES)
        + max(map(_long_repeats, _inside((kind, value))), default=0)
        for kind, value in _retried_within(items)
    )


def _choices(items: list[Item]) -> int:
    """At how many places, on any one way through, there is another way to try."""
    return sum(
        (kind is _parser.BRANCH or (kind in _RETRIED and value[0] < value[1]))
        + max(map(_choices, _inside((kind, value))), default=0)
        * (min(value[1], _FEW_TIMES) if kind in _RETRIED else 1)
        for kind, value in _retried_within(items)
    )
