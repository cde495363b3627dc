"""Make a different exercise for each student, with a key and question banks.

Anyone can solve a sheet with this very program: it is practice, not an exam.
"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bpe_core.corpus import Text
from bpe_core.errors import InputError
from bpe_core.text.language import find_language
from bpe_lab import limits
from bpe_lab.homework.files import WRITERS, check_seed, write
from bpe_lab.homework.variants import SETTINGS, Variant, make_variants
from bpe_lab.lesson.material import texts_of
from bpe_lab.read.file import read_table_file
from bpe_lab.read.languages import language_tag, primary
from bpe_lab.read.roster import NAME, numbered, read_roster, told_apart
from bpe_site.corpora import builtin_lesson
from bpe_site.messages import ENGLISH, catalogue, languages
from bpe_site.output import write_folder
from bpe_site.terminal import files
from bpe_site.terminal.pairs import split_columns
from bpe_site.terminal.progress import watch
from bpe_site.terminal.show import as_json, say
from bpe_site.terminal.training import say_language

_WORDING = "homework.paper."
_NAMES_SHOWN = 3
_RECORD = ".bpe-playground-homework.json"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="a text to take the words from (default: ours)"
    )
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument("--students", type=int, metavar="N", help="so many numbered variants")
    who.add_argument("--roster", metavar="FILE", help="a name on each line, or a table of students")
    parser.add_argument(
        "--columns",
        metavar="name,-",
        help="the roster's name columns, in place of a header; - skips a column: -,name,name,-",
    )
    parser.add_argument("--seed", default="1", metavar="S", help="another gives other variants")
    parser.add_argument("--out", metavar="DIR", help="default: homework, or none with --json")
    parser.add_argument(
        "--lang", metavar="TAG", help="the language of the words, and if we have it, of the sheets"
    )
    parser.add_argument("--counts", action="store_true", help="FILE lists words and counts")
    files.add_encoding(parser)
    parser.add_argument("--json", action="store_true", help="print the variants as JSON")


def run(arguments: Namespace) -> None:
    files.check_inputs(arguments.file, arguments.roster)
    if arguments.columns and arguments.roster is None:
        raise InputError("flag-needs", flag="--columns", other="--roster")
    seed = check_seed(arguments.seed)
    given = None if arguments.lang is None else language_tag(arguments.lang)
    students = numbered(arguments.students) if arguments.roster is None else _roster(arguments)
    texts = _own_text(arguments, given) if arguments.file else _our_texts(given or ENGLISH)
    variants = watch(make_variants(texts, students, seed))
    if arguments.out or not arguments.json:
        folder = Path(arguments.out or "homework")
        wording = _wording(given or texts[0].language)
        contents = {name: write(name, variants, seed, wording) for name in WRITERS}
        write_folder(folder, contents, _RECORD)
        names = "; ".join(students[:_NAMES_SHOWN] + ["…"] * (len(students) > _NAMES_SHOWN))
        say("homework.written", count=len(students), names=names, folder=folder)
        say("homework.how")
    if arguments.json:
        sys.stdout.write(as_json({"seed": seed, "variants": list(map(_plain, variants))}))


def _roster(arguments: Namespace) -> list[str]:
    columns = arguments.columns and [each and NAME for each in split_columns(arguments.columns)]
    with files.about(arguments.roster):
        decoded = watch(read_table_file(files.read_bytes(arguments.roster), arguments.encoding))
        names = read_roster(decoded.text, columns or None)
    files.report(arguments.roster, decoded.remarks)
    return told_apart(names)


def _own_text(arguments: Namespace, language: str | None) -> list[Text]:
    text = files.read_text(arguments.file, arguments.encoding, limits.TRAINING_BYTES)
    own = Text(text, language or find_language(text), arguments.counts)
    if not language:
        say_language(own, SETTINGS)
    return [own]


def _our_texts(language: str) -> list[Text]:
    every = texts_of(builtin_lesson(ENGLISH))
    ours = [text for text in every if text.language == primary(language)]
    if not ours:
        raise InputError("homework-no-text")
    return ours


def _wording(language: str) -> dict[str, str]:
    wanted = (language, primary(language), ENGLISH)
    said = catalogue(next(tag for tag in wanted if tag in languages()))
    keys = (key for key in said.messages if key.startswith(_WORDING))
    return {key.removeprefix(_WORDING): said.pattern(key) for key in keys}


def _plain(variant: Variant) -> dict[str, object]:
    return {
        "student": variant.student,
        "words": variant.words,
        "settings": SETTINGS.to_dict(),
        "merges": variant.merges,
        "unseen": variant.unseen,
        "cut": variant.cut(),
    }
