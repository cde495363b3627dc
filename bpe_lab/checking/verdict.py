"""A student's merges against the trainer's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from bpe_core.corpus import Text, count_corpus, split_texts, tally, to_learn_from
from bpe_core.errors import InputError
from bpe_core.fast.jobs import Job
from bpe_core.settings import MOST_MERGES, Settings, Tie
from bpe_core.tokens import WORD_GAPS
from bpe_lab.checking.causes import Cause, likely_cause
from bpe_lab.checking.following import Choice, CountedPair, Followed, Follower, follow
from bpe_lab.read.merges import TheirMerges
from bpe_lab.read.text import Remark
from bpe_lab.read.token_notations import Reading


@dataclass
class MergesChecked:
    """`step` is the first that is wrong, else the first that differs, and `best` its leading pairs.

    `rule` is a tie rule that gives their merges, and `changes` the settings under which they would
    be right. A remark's sentence is `python.merges.CODE`.
    """

    verdict: Literal["same", "ties", "other-settings", "wrong"]
    merges: int
    remarks: list[Remark]
    step: int | None = None
    rule: str | None = None
    cause: str | None = None
    theirs: CountedPair | None = None
    best: list[CountedPair] = field(default_factory=list)
    changes: dict[str, str | list[str]] = field(default_factory=dict)


def check_merges(text: Text, settings: Settings, theirs: TheirMerges) -> Job[MergesChecked]:
    """Raises rather than judge merges that it cannot read."""
    text, readings = text.with_found_language(), theirs.readings
    words = yield from count_corpus([text], settings)
    if not words:
        raise InputError("merges-no-text")
    followed = yield from follow(words, settings, readings)
    for saved in _as_files_hold_it(text, settings) if followed.wrong else ():
        again = yield from follow((yield from count_corpus([saved], settings)), settings, readings)
        if again.right > followed.right:
            text, followed = saved, again
    if followed.wrong:
        cause = yield from likely_cause(text, settings, readings)
        if cause is None:
            _refuse_unreadable(Follower(words, settings), followed, followed.wrong, settings)
        return _not_right(followed, followed.wrong, cause, settings)
    total = followed.right
    if slip := _wrong_count(followed, theirs.counts) or _wrong_length(followed, settings):
        return MergesChecked("wrong", total, [slip], int(slip.values["step"]), cause=slip.code)
    checked = MergesChecked("same", total, [Remark("same", {"count": total})])
    if tie := followed.first_tie:
        rule = yield from _tie_rule(text, settings, readings)
        remarks = [
            Remark("ties", {"count": total, "step": tie.step}),
            Remark("rule", {"rule": rule}) if rule else Remark("no-rule", {}),
        ]
        checked = MergesChecked("ties", total, remarks, tie.step, rule, None, tie.theirs, tie.best)
    checked.remarks += _ending(followed, settings)
    return checked


def _refuse_unreadable(
    follower: Follower, followed: Followed, wrong: Choice, settings: Settings
) -> None:
    if found := follower.first_unreadable(followed.merges):
        raise InputError("merges-notation", step=found[0], token=found[1][:40])
    # Every program numbers characters in its own way, and some do so with bytes.
    are_ids = type(followed.merges[0][0]) is int
    if are_ids and not (wrong.theirs.count and (followed.right or settings.unit == "byte")):
        raise InputError("merges-ids", step=wrong.step)


def _not_right(
    followed: Followed, wrong: Choice, cause: Cause | None, settings: Settings
) -> MergesChecked:
    total, code = len(followed.merges), cause.code if cause else None
    if cause and cause.settings:
        given = settings.to_dict()
        changes = {k: v for k, v in cause.settings.to_dict().items() if v != given.get(k)}
        remarks = [Remark("other-settings", {}), Remark(cause.code, {})]
        return MergesChecked(
            "other-settings", total, remarks, wrong.step, None, code, changes=changes
        )
    remarks = [*_mistake(wrong), Remark(code or "no-cause", {})]
    return MergesChecked("wrong", total, remarks, wrong.step, None, code, wrong.theirs, wrong.best)


def _wrong_count(followed: Followed, counts: Sequence[int | None]) -> Remark | None:
    for step, (theirs, ours) in enumerate(zip(counts, followed.counts, strict=False), 1):
        if theirs is not None and theirs not in ours:
            return Remark("wrong-count", {"step": step, "theirs": theirs, "ours": ours[0]})
    return None


def _wrong_length(followed: Followed, settings: Settings) -> Remark | None:
    """Only where a number of merges was asked for."""
    asked, made = settings.merges, followed.right
    if made > asked or (made < asked < MOST_MERGES and followed.could_go_on):
        values: dict[str, str | int] = {"step": min(asked, made) + 1, "made": made, "asked": asked}
        return Remark("too-many" if made > asked else "too-few", values)
    return None


def _as_files_hold_it(text: Text, settings: Settings) -> Iterator[Text]:
    """We drop a file's last line ending and its carriage returns. A student's code need not."""
    if not text.counts and not WORD_GAPS[settings.split]:
        for ending in ("\n", "\r\n"):
            lines = text.text.replace("\n", ending)
            yield from (
                text._replace(text=each) for each in (lines, lines + ending) if each != text.text
            )


def _mistake(wrong: Choice) -> Iterator[Remark]:
    yield Remark("wrong", {"step": wrong.step})
    if wrong.stranger is not None:
        yield Remark("stranger", {"token": wrong.stranger})
    elif wrong.best:
        yield Remark("loses", {**vars(wrong.theirs), "best": wrong.best[0].count})
    else:
        yield Remark("nothing-left", {})


def _ending(followed: Followed, settings: Settings) -> Iterator[Remark]:
    """Unless a number was asked for, where training stops is a choice, and no mistake."""
    if followed.rare_from:
        yield Remark("rare", {"step": followed.rare_from, "least": settings.min_count})
    elif followed.could_go_on and followed.right < settings.merges:
        yield Remark("goes-on", {})


def _tie_rule(text: Text, settings: Settings, readings: Sequence[Reading]) -> Job[str | None]:
    counts = tally((yield from split_texts([text], settings)))
    for other in (settings._replace(tie=rule) for rule in get_args(Tie)):
        words = to_learn_from(counts, other)
        if (yield from follow(words, other, readings, stops_at_tie=True)).right == len(readings[0]):
            return other.tie
    return None
