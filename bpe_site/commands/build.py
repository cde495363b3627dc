"""Build the site, with a page for each lesson given. Lessons that it already has stay."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from bpe_site.builder import build_site


def add_lessons(parser: ArgumentParser) -> None:
    parser.add_argument(
        "lessons", nargs="*", type=Path, metavar="LESSON.toml", help="each becomes /lessons/NAME/"
    )


def add_arguments(parser: ArgumentParser) -> None:
    add_lessons(parser)
    parser.add_argument(
        "--out", type=Path, default=Path("_site"), metavar="DIR", help="default: %(default)s"
    )
    parser.add_argument(
        "--remove",
        action="append",
        default=[],
        metavar="NAME",
        help="take /lessons/NAME/ off the site; may repeat",
    )


def run(arguments: Namespace) -> None:
    if names := build_site(arguments.out, arguments.lessons, arguments.remove):
        print(f"Your lessons: {', '.join(names)}.")
    print(f"The site is in {arguments.out}. Copy that folder to any static host.")
