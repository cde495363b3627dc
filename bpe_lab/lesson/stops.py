"""Checking a lesson's stops: where each stands, what it shows, and what it asks."""

import re

from bpe_lab import limits
from bpe_lab.lesson.fields import Field
from bpe_lab.lesson.shape import (
    ASKS,
    BALANCE,
    EXHIBITS,
    FIRST_FIGURES,
    MORE,
    REAL,
    STOP_FIGURES,
    Stop,
)
from bpe_lab.unicode.steps import STEP_NAMES

MOST_LISTED = 6
# For each way of asking, the figures from which the right answer can be read.
ANSWERED_BY = {
    "choice": ("tokens",),
    "number": ("tokens", "bills", "bill", "atlas", "window"),
    "pair": ("merge", "text", "stepper", "history"),
    "cut": ("tokens", "encoding"),
}
# These show nothing without a text.
NEED_TEXT = ("tokens", "microscope", "pipeline", "algorithms", "bpe", "wordpiece", "unigram")
NEED_REAL_MODEL = ("split", "census", "letters")

# Here a stop's text is its words or its pair.
_NOT_TRAINED_ON = ("specimens", "encoding", "word", "beat", "bill")
_FIRST_KEYS = ("step", "train", "figure", "remark", "question")
_NAME = "[a-z0-9-]{1,40}"
_WORDING = 10_000
_TEXT = 2000
_LONGEST_TO_CUT = 40


def check_train(field: Field, languages: list[str]) -> str:
    if re.fullmatch(REAL + _NAME, field.text()):
        return field.text()
    if found := re.fullmatch(f"({REAL}{_NAME}[{MORE}])(.*)", field.text()):
        return found[1] + _check_language(Field(found[2], field.key), languages)
    if field.text().startswith(BALANCE):
        if not re.fullmatch(f"{BALANCE}(:(100|[1-9][0-9]?))?", field.text()):
            raise field.error("lesson-balance", value=field.text()[:40])
        return field.text().removesuffix(":100")
    return _check_language(field, languages)


def _check_language(field: Field, languages: list[str]) -> str:
    if field.value == "all":
        return "all" if len(languages) > 1 else languages[0]
    return Field(field.language(), field.key).choice([*languages, "all"])


def check_step(field: Field, train: str) -> int:
    return field.whole_number(0, limits.REAL_STEPS if train.startswith(REAL) else limits.MERGES)


def check_stop(field: Field, languages: list[str], opening_train: str) -> Stop:
    field.table(Stop.__annotations__)
    train = check_train(field.get("train", opening_train), languages)
    figure = field.get("figure", "merge").choice(STOP_FIGURES)
    stop = Stop(step=check_step(field.get("step", 0 if figure in EXHIBITS else None), train))
    if "train" in field.value:
        stop["train"] = train
    if "figure" in field.value:
        stop["figure"] = figure
    if figure in NEED_REAL_MODEL and not train.startswith(REAL):
        raise field.error("lesson-needs-real", figure=figure)
    if (figure == "gain" and MORE not in train) or (figure == BALANCE and BALANCE not in train):
        raise field.error(f"lesson-needs-{figure}")
    _read_what_it_shows(field, stop)
    if "text" in stop and figure not in (*EXHIBITS, *_NOT_TRAINED_ON):
        _check_own_training(field, train, stop.get("language", languages[:1]), languages)
    for name in ("remark", "question", "reason"):
        if wording := field.get(name, "").text(_WORDING).strip():
            stop[name] = wording
    if "ask" in field.value:
        _read_what_it_asks(field, stop, train)
    elif field.value.keys() & {"choices", "answer"}:
        field.get("ask")
    return stop


def _check_own_training(field: Field, train: str, own: list[str], languages: list[str]) -> None:
    """A stop's text takes the place of the lesson's, and so must have what a remedy needs."""
    needed = languages if train.startswith(BALANCE) else [train.partition(MORE)[2]]
    if lacking := [tag for tag in needed if tag not in (*own, "", "all")]:
        raise field.error("lesson-stop-lacks", language=lacking[0])


def needs_version_2(stop: Stop) -> bool:
    return stop.get("figure", "merge") not in FIRST_FIGURES or bool(stop.keys() - _FIRST_KEYS)


def _read_what_it_shows(field: Field, stop: Stop) -> None:
    def listed(name: str) -> list[Field]:
        return field.get(name, []).one_or_more(MOST_LISTED)

    figure = stop.get("figure")
    # A text is not trimmed: a space at either end may be the very point.
    longest = limits.COMPARISON_BYTES // 4 if figure in ("window", *FIRST_FIGURES) else _TEXT
    if texts := [text for each in listed("text") if (text := each.text(longest))]:
        stop["text"] = texts
    elif figure in NEED_TEXT:
        raise field.get("text", "").error("lesson-missing")
    if tags := [each.language() for each in listed("language")]:
        stop["language"] = tags
    if figure in ("bill", "bills") and texts and not 2 <= len(texts) == len({*tags}) == len(tags):
        raise field.error("lesson-stop-pair")
    for each in listed("tokenizer"):
        if not re.fullmatch(_NAME, each.text()):
            raise each.error("lesson-tokenizer", value=each.text()[:40])
        stop.setdefault("tokenizer", []).append(each.text())
    if field.get("special", False).flag():
        stop["special"] = True
    if "window" in field.value:
        stop["window"] = field.get("window").whole_number(1, 10_000_000)
    if steps := [each.choice(STEP_NAMES) for each in listed("pipeline")]:
        stop["pipeline"] = steps


def _read_what_it_asks(field: Field, stop: Stop, train: str) -> None:
    ask = stop["ask"] = field.get("ask").choice(ASKS)
    field.get("question").filled_text(_WORDING)
    listed = field.get("choices", []).items(MOST_LISTED)
    # A space alone may be a choice.
    choices = [each.text(_TEXT) or each.filled_text(_TEXT) for each in listed]
    if ask == "choice" and choices:
        stop["choices"] = choices
        stop["answer"] = field.get("answer").whole_number(1, len(choices))
    elif ask == "number" and "answer" in field.value:
        stop["answer"] = field.get("answer").number()
    elif choices or "answer" in field.value:
        raise field.error("lesson-spare-answer", ask=ask)
    elif stop.get("figure", "merge") not in ANSWERED_BY[ask]:
        raise field.error(f"lesson-ask-{ask}", figures=", ".join(ANSWERED_BY[ask]))
    elif ask == "pair" and train.startswith(REAL):
        raise field.error("lesson-pair-counts")
    elif ask == "pair" and train.startswith(BALANCE):
        raise field.error("lesson-pair-turns")
    elif ask == "choice" and len(stop["text"]) == max(len(stop.get("tokenizer", [])), 1) == 1:
        raise field.error("lesson-ask-choice", figures="tokens")
    if ask == "cut":
        words = " ".join(stop.get("text", [])).split()
        if len(words) != 1 or len(words[0]) > _LONGEST_TO_CUT:
            raise field.error("lesson-ask-cut", figures=", ".join(ANSWERED_BY[ask]))
