"""How a training text was understood, so that the user can be shown."""

from contextlib import suppress
from dataclasses import dataclass

from bpe_core.errors import InputError
from bpe_core.text.word_list import read_word_list

_SHOWN = 12
_SAMPLE = 2000


@dataclass
class WordListEcho:
    """The first entries."""

    entries: list[tuple[str, int]]
    total: int


def echo(text: str) -> WordListEcho:
    entries = read_word_list(text)
    return WordListEcho([(word[:60], count) for _, word, count in entries[:_SHOWN]], len(entries))


def looks_like_word_list(text: str) -> bool:
    """Whether a text that is to be trained on as it stands begins as a list of counts does."""
    sample = text if len(text) <= _SAMPLE else text[:_SAMPLE].rpartition("\n")[0]
    with suppress(InputError):
        words = [entry.word for entry in read_word_list(sample)]
        return len(words) > 1 and 2 * sum(" " in word for word in words) < len(words)
    return False
