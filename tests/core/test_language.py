from collections import Counter

import pytest

import bpe_core
from bpe_core import Text
from bpe_core.algorithms import train_tokenizer
from bpe_core.text.language import find_language

TURKISH = "IŞIK ışık İyi iyi İyi"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (TURKISH, "tr"),
        ("IŞIK AÇIK MI?", "tr"),
        ("I\u0307yi gu\u0308nler, nasılsınız?", "tr"),
        ("I flew to İstanbul with the Irish team, and met Işıl.", "en"),
        ("I love İstanbul", "und"),
        ("low 5\nlower 2", "und"),
        ("ذهب الولد إلى المدرسة.", "und"),
        ("Şi aşa a început şcoala în oraş.", "und"),
        ("", "und"),
    ],
)
def test_a_language_is_found_only_where_it_is_plain(text, language):
    assert find_language(text) == language


def test_turkish_with_no_language_given_is_trained_and_cut_as_turkish():
    given = bpe_core.model_to_dict(bpe_core.train(TURKISH, language="tr"))
    for text in (TURKISH, Text(TURKISH), [TURKISH]):
        assert bpe_core.model_to_dict(bpe_core.train(text)) == given
    assert train_tokenizer(TURKISH, "wordpiece").words("IRMAK") == ["ırmak"]
    assert bpe_core.train("IŞIK 2\nIRMAK 1", counts=True).language == "tr"
    assert bpe_core.train("the cat and the hat").words("IŞIK AÇIK") == ["ışık", "açık"]


def test_a_given_language_stands():
    model = bpe_core.train(TURKISH, language="en")
    assert model.language == "en"
    assert "\u0307" in [token.value for token in model.alphabet]
    assert model.words("IŞIK", "en") == ["işik"]


@pytest.mark.parametrize(
    ("language", "least"),
    [("tr", 0.97), ("en", 0.97), *[(tag, 0) for tag in ("de", "fi", "ar", "yo")]],
)
def test_three_news_sentences_are_enough_and_never_mislead(reference_data, language, least):
    lines = (reference_data / "ntrex" / f"{language}.txt").read_text("utf-8").splitlines()
    found = Counter(find_language(" ".join(lines[at : at + 3])) for at in range(0, len(lines), 3))
    assert found.keys() <= {language, "und"}
    assert found[language] >= least * found.total()
