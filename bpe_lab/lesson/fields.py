"""A value from outside that knows where it stands, so that a mistake is reported by its key."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar, cast

from bpe_core.errors import InputError
from bpe_core.text.normalise import without_surrogates
from bpe_lab.read.languages import language_tag

# Well-formed tags, but a page takes them for "every text" and "your own text".
_NOT_LANGUAGES = ("all", "own")

Choice = TypeVar("Choice", bound=str)


class Field(NamedTuple):
    """`key` reads like `stops[2].step`, counting from 1 as a teacher does."""

    value: Any
    key: str = ""

    def error(self, code: str, /, **values: str | float) -> InputError:
        return InputError(code, key=self.key, **values)

    def get(self, name: str, default: Any = None) -> "Field":
        """An entry of this table. Without a default it must be there."""
        entry = Field(self.value.get(name, default), f"{self.key}.{name}".lstrip("."))
        if entry.value is None:
            raise entry.error("lesson-missing")
        return entry

    def table(self, names: Collection[str] | None = None) -> "Field":
        """This field, if it is a table with no other keys than these."""
        if not isinstance(self.value, dict):
            raise self.error("lesson-not-table")
        for name in self.value:
            if names is not None and name not in names:
                raise self.get(name).error("lesson-unknown-key", known=", ".join(names))
        return self

    def items(self, most: int) -> "list[Field]":
        if not isinstance(self.value, list):
            raise self.error("lesson-not-list")
        if len(self.value) > most:
            raise self.error("lesson-too-many", limit=most)
        return [Field(item, f"{self.key}[{n}]") for n, item in enumerate(self.value, start=1)]

    def one_or_more(self, most: int) -> "list[Field]":
        return self.items(most) if isinstance(self.value, list) else [self]

    def text(self, longest: int | None = None) -> str:
        if not isinstance(self.value, str):
            raise self.error("lesson-not-text")
        if longest is not None and len(self.value) > longest:
            raise self.error("lesson-too-long", limit=longest)
        # A link can carry half a surrogate pair, which no file can hold.
        return without_surrogates(self.value)

    def filled_text(self, longest: int) -> str:
        """Less the line ending that a TOML block leaves. A space is kept: it changes the tokens."""
        text = self.text(longest).strip("\n")
        if not text.strip():
            raise self.error("lesson-missing")
        return text

    def whole_number(self, least: int, most: int) -> int:
        if type(self.value) is not int or not least <= self.value <= most:
            raise self.error("lesson-not-number", least=least, most=most)
        return self.value

    def number(self) -> float:
        if type(self.value) not in (int, float) or not abs(self.value) < 1e15:
            raise self.error("lesson-not-decimal")
        return cast(float, self.value)

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.error("lesson-not-flag")
        return self.value

    def choice(self, choices: Collection[Choice]) -> Choice:
        for choice in choices:
            if choice == self.text():
                return choice
        raise self.error("lesson-choice", value=self.text()[:40], known=", ".join(choices))

    def language(self) -> str:
        name = self.text()[:80]
        with suppress(InputError):
            if (tag := language_tag(name)) not in _NOT_LANGUAGES:
                return tag
        raise self.error("lesson-language", value=name)
