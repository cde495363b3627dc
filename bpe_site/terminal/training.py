"""The training text and the settings, as every command that trains takes them."""

from argparse import ArgumentParser, Namespace
from typing import Any

from bpe_core.corpus import Text
from bpe_core.errors import InputError
from bpe_core.settings import CHOICES, Settings
from bpe_core.text.language import UNKNOWN_LANGUAGE, find_language
from bpe_core.text.visible import visible
from bpe_core.text.word_list import read_word_list
from bpe_lab import limits
from bpe_lab.read.languages import language_tag
from bpe_lab.read.word_lists import echo, looks_like_word_list
from bpe_site.terminal import files
from bpe_site.terminal.show import say

_SETTINGS = {
    "unit": "what a base symbol is",
    "case": "lowercase by the text's language, or keep the case",
    "form": "Unicode normal form",
    "split": "how text is cut into words, which no merge crosses",
    "marker": "the end-of-word marker",
    "tie": "which pair wins among those of equal count",
    "min-count": "stop when no pair occurs this often",
    "merges": "stop after this many merges",
}


def add_text(parser: ArgumentParser, several: bool = False) -> None:
    parser.add_argument(
        "files",
        nargs="+" if several else 1,
        metavar="FILE",
        help="text, Word, PDF or subtitles; - is standard input",
    )
    parser.add_argument(
        "--counts", action="store_true", help="FILE lists words and counts: `low 5`"
    )
    parser.add_argument(
        "--lang",
        action="append",
        default=[],
        metavar="TAG",
        help=f"the language{'; one for all files, or one for each' * several} (default: found)",
    )
    files.add_encoding(parser)


def add_settings(parser: ArgumentParser) -> None:
    settings = parser.add_argument_group("settings")
    for name, default in Settings().to_dict().items():
        settings.add_argument(
            f"--{name}",
            dest=name,
            type=type(default),
            metavar="|".join(CHOICES.get(name, "N")),
            help=f"{_SETTINGS[name]} (default: {default})",
        )

    settings.add_argument(
        "--special",
        action="append",
        default=[],
        metavar="TEXT",
        help="one token, such as <|endoftext|>, at which training cuts the text; may repeat",
    )


def given_settings(arguments: Namespace) -> dict[str, Any]:
    values = {name: getattr(arguments, name) for name in (*_SETTINGS, "special")}
    return {name: value for name, value in values.items() if value not in (None, [])}


def settings_of(arguments: Namespace) -> Settings:
    return Settings.from_dict(given_settings(arguments))


def texts_of(arguments: Namespace, usual_language: str = UNKNOWN_LANGUAGE) -> list[Text]:
    names, tags = arguments.files, arguments.lang
    if len(names) == 1 or len(tags) <= 1:
        tags = (tags[-1:] or [None]) * len(names)
    if len(tags) != len(names):
        raise InputError("languages-and-files", files=len(names), languages=len(tags))
    texts = []
    for name, tag in zip(names, tags, strict=True):
        content = files.read_text(name, arguments.encoding, limits.TRAINING_BYTES)
        language = find_language(content, usual_language) if tag is None else language_tag(tag)
        texts.append(Text(content, language, arguments.counts))
        if arguments.counts:
            with files.about(name):  # Tried here, so that a refusal names the file.
                read_word_list(content)
    return texts


def say_language(text: Text, settings: Settings) -> None:
    """For one that was not given, where it makes a difference."""
    has_capital_i = "I" in text.text or "İ" in text.text
    if settings.case == "lower" and has_capital_i and text.language != "en":
        key = "language-unknown" if text.language == UNKNOWN_LANGUAGE else "language"
        say(f"terminal.{key}", language=text.language)


def say_how_it_was_read(
    text: Text, settings: Settings, arguments: Namespace, briefly: bool
) -> None:
    if not arguments.lang and not briefly:
        say_language(text, settings)
    if not text.counts and looks_like_word_list(text.text):
        say("terminal.looks-like-list")
    if text.counts and not briefly:
        read = echo(text.text)
        entries = [f"{visible(word)} {count}" for word, count in read.entries]
        more = ["…"] * (read.total > len(entries))
        say("terminal.word-list", count=read.total, entries=", ".join(entries + more))
