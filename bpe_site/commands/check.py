"""Say whether the merges that your own trainer found are right.

The status is 0 if they are, however ties were broken, 1 if not, and 2 if they cannot be read.
"""

import shlex
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from bpe_lab.checking.verdict import check_merges
from bpe_lab.read.merges import read_merges
from bpe_lab.read.text import decode_text
from bpe_site.terminal import files, training
from bpe_site.terminal.progress import watch
from bpe_site.terminal.show import as_json, table, worded


def add_arguments(parser: ArgumentParser) -> None:
    training.add_text(parser)
    parser.add_argument(
        "theirs",
        metavar="MERGES",
        help="lines of `left right`, a Python list of pairs, or a model file",
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    training.add_settings(parser)


def run(arguments: Namespace) -> int:
    settings, name = training.settings_of(arguments), arguments.theirs
    files.check_inputs(name, *arguments.files)
    [text] = training.texts_of(arguments)
    with files.about(name):
        decoded = decode_text(files.read_bytes(name), arguments.encoding)
        theirs = read_merges(decoded.text, files.beside(name))
    files.report(name, decoded.remarks)
    with files.about(*arguments.files, name):
        checked = watch(check_merges(text, settings, theirs))
    training.say_how_it_was_read(text, settings, arguments, briefly=arguments.json)
    said = [worded(f"python.merges.{code}", **values) for code, values in checked.remarks]
    if checked.changes:
        said.append(f"{worded('python.merges.needs')} {_flags(checked.changes)}")
    if arguments.json:
        sys.stdout.write(as_json({**asdict(checked), "remarks": said}))
    else:
        print(*said, sep="\n")
        if checked.best:
            rows = ([f"{each.left} + {each.right}", f"{each.count:,}"] for each in checked.best)
            print(f"\n{worded('python.merges.best', step=checked.step)}")
            print(table(["pair", "count"], rows, text_column=0))
    return int(checked.verdict not in ("same", "ties"))


def _flags(changes: dict[str, str | list[str]]) -> str:
    listed = {name: [value] if isinstance(value, str) else value for name, value in changes.items()}
    return " ".join(f"--{name} {shlex.quote(each)}" for name in listed for each in listed[name])
