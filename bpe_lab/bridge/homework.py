"""Homework, for the Share dialog."""

import binascii
from dataclasses import dataclass

from bpe_core.errors import InputError
from bpe_core.fast.jobs import Job
from bpe_lab.bridge.latest import keeping_latest
from bpe_lab.bridge.read import Problem, first_rows
from bpe_lab.homework.files import check_seed, write
from bpe_lab.homework.variants import Variant, make_variants
from bpe_lab.lesson.material import training_text
from bpe_lab.lesson.shape import LessonText
from bpe_lab.read.roster import numbered, read_roster, roster_layout, told_apart

__all__ = ["file", "roster", "variants"]


@dataclass
class RosterReading:
    """A roster's first rows and what each column is taken for, with its `names` or a `problem`."""

    columns: list[str | None]
    first_rows: list[list[str]]
    names: list[str] | None = None
    problem: Problem | None = None


def roster(text: str, columns: list[str | None] | None = None) -> RosterReading:
    reading = RosterReading(*first_rows(roster_layout(text, columns)))
    try:
        reading.names = read_roster(text, columns)
    except InputError as error:
        reading.problem = Problem(error.code, error.values)
    return reading


def variants(texts: list[LessonText], students: list[str] | int, seed: str) -> Job[list[str]]:
    """The students who got one."""
    made = yield from _made(texts, students, seed)
    return [each.student for each in made]


def file(
    texts: list[LessonText],
    students: list[str] | int,
    seed: str,
    name: str,
    wording: dict[str, str],
) -> Job[str]:
    """In base64."""
    made = yield from _made(texts, students, seed)
    return binascii.b2a_base64(write(name, made, check_seed(seed), wording)).decode()


@keeping_latest
def _made(texts: list[LessonText], students: list[str] | int, seed: str) -> Job[list[Variant]]:
    names = told_apart(students) if isinstance(students, list) else numbered(students)
    return make_variants(list(map(training_text, texts)), names, check_seed(seed))
