"""The trainer's counts, made to take someone else's choices for as long as they are allowed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from bpe_core.fast.alphabet import Speller, learn_alphabet
from bpe_core.fast.counts import PairCounts
from bpe_core.fast.jobs import Job, Progress
from bpe_core.settings import Settings
from bpe_core.text.visible import visible
from bpe_lab.read.token_notations import Half, Reading

_BEST_SHOWN = 5


@dataclass
class CountedPair:
    left: str
    right: str
    count: int


@dataclass
class Choice:
    """Their pair at one step, beside the best ones. `stranger` is a half that is no token yet."""

    step: int
    theirs: CountedPair
    best: list[CountedPair]
    stranger: str | None = None


@dataclass
class Followed:
    """`right` merges were allowed. `rare_from` is the first whose count is below the minimum.

    `counts` has each one's count, and how often it was replaced: in `aaa`, courses give either.
    """

    merges: Reading
    counts: list[tuple[int, int]] = field(default_factory=list)
    right: int = 0
    first_tie: Choice | None = None
    wrong: Choice | None = None
    rare_from: int | None = None
    could_go_on: bool = False


class Follower:
    """Each follows one list of merges."""

    def __init__(self, words: dict[str, int], settings: Settings) -> None:
        self._alphabet = learn_alphabet(words, settings)
        spelt = map(Speller(self._alphabet, settings).spell, words)
        self._text = PairCounts(spelt, words.values(), self._alphabet, settings.tie)
        self._spellings, self._counts = self._text.spellings, self._text.counts
        self._words, self._settings = words, settings

    def best_readings(self, readings: Sequence[Reading]) -> list[Reading]:
        """Those that go furthest using only tokens that exist, whatever their counts."""
        reaches = list(map(self._reach, readings))
        return [each for each, far in zip(readings, reaches, strict=True) if far == max(reaches)]

    def follow(self, merges: Reading, *, stops_at_tie: bool = False) -> Job[Followed]:
        yield from self._text.count()
        ranking = self._text.ranking
        ids: dict[Half, int] = {spelling: id_ for id_, spelling in enumerate(self._spellings)}
        ids |= {id_: id_ for id_ in range(len(self._spellings))}
        followed = Followed(merges)
        for step, halves in enumerate(merges, 1):
            pair = ids.get(halves[0], -1), ids.get(halves[1], -1)
            count, best = self._counts.get(pair, 0), ranking.top(_BEST_SHOWN)
            if not best or pair != best[0][:2]:
                choice = Choice(
                    step,
                    self._counted(*halves, count),
                    [self._counted(*each) for each in best if each[2]],
                    next((self._shown(half) for half in halves if half not in ids), None),
                )
                if not best or count < best[0][2]:
                    followed.wrong = choice
                    return followed
                followed.first_tie = followed.first_tie or choice
                if stops_at_tie:
                    return followed
            if count < self._settings.min_count:
                followed.rare_from = followed.rare_from or step
            followed.counts.append((count, self._text.merge(pair)))
            made = len(self._spellings) - 1
            ids |= {made: made, self._spellings[made]: made}
            followed.right = step
            yield Progress("merge", step, len(merges))
        followed.could_go_on = any(each[2] >= self._settings.min_count for each in ranking.top(1))
        return followed

    def are_first_counts(self, merges: Reading) -> Job[bool]:
        """Whether these are just the commonest pairs of the text before any merge."""
        yield from self._text.count()
        best = self._text.ranking.top(len(merges))
        counts = {
            (self._spellings[left], self._spellings[right]): count
            for (left, right), count in self._counts.items()
        }
        theirs = [counts.get((self._spelt(left), self._spelt(right))) for left, right in merges]
        return theirs == [count for _, _, count in best]

    def first_unreadable(self, merges: Reading) -> tuple[int, str] | None:
        """The step and spelling of a token that no merging of this text's symbols could make."""
        speller = Speller(self._alphabet, self._settings)
        used = {id_ for word in self._words for id_ in speller.spell(word)}
        symbols = sorted((self._spellings[id_] for id_ in used), key=len, reverse=True)
        spelt = re.compile(b"(?:%s)++" % b"|".join(map(re.escape, symbols)))
        for step, halves in enumerate(merges, 1):
            for half in halves:
                if isinstance(half, bytes) and not spelt.fullmatch(half):
                    return step, self._shown(half)
        return None

    def _reach(self, merges: Reading) -> int:
        known = set(self._spellings)
        for step, (left, right) in enumerate(merges):
            if isinstance(left, bytes) and isinstance(right, bytes) and {left, right} <= known:
                known.add(left + right)
            elif not all(
                type(half) is int and half < len(self._alphabet) + step for half in (left, right)
            ):
                return step
        return len(merges)

    def _spelt(self, half: Half) -> bytes:
        if isinstance(half, bytes):
            return half
        return self._spellings[half] if 0 <= half < len(self._spellings) else str(half).encode()

    def _shown(self, half: Half) -> str:
        return visible(self._spelt(half).decode(errors="surrogateescape"))

    def _counted(self, left: Half, right: Half, count: int) -> CountedPair:
        return CountedPair(self._shown(left), self._shown(right), count)


def follow(
    words: dict[str, int],
    settings: Settings,
    readings: Sequence[Reading],
    *,
    stops_at_tie: bool = False,
) -> Job[Followed]:
    """Under the reading that is right for longest."""
    follower = Follower(words, settings)
    outcomes: list[Followed] = []
    for reading in follower.best_readings(readings):
        if outcomes:
            follower = Follower(words, settings)  # Following has merged the last one's words.
        outcomes.append((yield from follower.follow(reading, stops_at_tie=stops_at_tie)))
        if outcomes[-1].right == len(reading):
            break
    return max(outcomes, key=lambda outcome: outcome.right)
