import json
from collections import Counter
from pprint import pformat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bpe_core import InputError
from bpe_core.text.word_list import read_word_list

WORDS = {"low": 5, "lower": 2, "newest": 6, "widest": 3}
SPELT = {" ".join(word) + " </w>": count for word, count in WORDS.items()}

ENTRIES = [
    *("{word} {count}", "{word}\t{count}\t\t", "{word},{count},,", "{word};{count}"),
    *("{word}: {count}", "{word} : {count}", "{word}:{count}", "{word}, {count}"),
    *("{word} = {count}", "{word} - {count}", "{word} → {count}", "{word} | {count}"),
    *("{word} ×{count}", "{word} × {count}", "{word} x {count}", "{word} ({count})"),
    *("'{word}': {count},", '"{word}",{count}', '"{word}";"{count}"', "“{word}”: {count}"),
    *('("{word}", {count})', "['{word}', {count}],", "‘{word}’: {count}"),
    *("{spelt} </w> {count}", "{spelt} _ {count}", "{spelt} {count}", "{spelt}</w>: {count}"),
    *("{word}</w> {count}", "{word}_ {count}", "'{spelt} ·' : {count}", " {word}\u00a0{count} "),
    *("{count} {word}", "{count}\t{word}", "   {count} {spelt} _", "{count} _ {spelt}"),
    *("{count} × {word}", "{count}x {word}", "{count},{word}", "{count}: {word}"),
    *("{rank}\t{word}\t{count}", "{rank}. {word} {count}", "{rank},{word},{count}"),
    *("{word}：{count}", "{word} {count} times", "{word} ({count}x)", "{word},{count}.0"),
    *("«{word}» {count}", "**{word}**: {count}", "`{word}`: {count}", "▁{word} {count}"),
    *("({rank}) {word} {count}", "\uf0b7\t{word} {count}", "{spelt} <eow> {count}"),
    "{word} ({count} times)",
    *("• {word}: {count}", "- {word} {count}", "| {word} | {count} |"),
]
TITLES = [
    "A toy corpus",
    "Exercise 3:",
    "Exercise 3\n",
    "corpus",
    "# my list",
    "Week 2: BPE by hand\nWord frequencies:",
]
ON_ONE_LINE = [
    *("{word} {count}, ", "{word}: {count}; ", "{word} {count} ", "'{word}': {count}, "),
    *('("{word}", {count}), ', "{word} ({count}), ", "{count} {word}, ", "{word}:{count},"),
    *("{word}: {count} | ", "{word} ×{count} · ", "{word} ({count} times), ", "{word} {count} / "),
]


def printed(entry, between):
    return between.join(
        entry.format(word=word, spelt=" ".join(word), count=count, rank=rank)
        for rank, (word, count) in enumerate(WORDS.items(), start=1)
    )


def read(text):
    return [(word, count) for _, word, count in read_word_list(text)]


@pytest.mark.parametrize(
    "text",
    [
        *(printed(entry, "\n") for entry in ENTRIES),
        *(printed(entry, "") for entry in ON_ONE_LINE),
        *(repr(SPELT), f"vocab = {SPELT}", pformat(SPELT, width=20), json.dumps(WORDS, indent=2)),
        *(repr(list(WORDS.items())), json.dumps(list(WORDS.items())), f"Counter({WORDS})"),
        repr({tuple(word): count for word, count in WORDS.items()}),
        "vocab = {'l o w </w>' : 5, 'l o w e r </w>' : 2,\n"
        "'n e w e s t </w>':6, 'w i d e s t </w>':3}",
        *(
            "low: 5, lower: 2, newest:6, widest:3",
            "low 5, lower 2, newest 6 and widest 3.",
            "low (5), lower (2), newest (6) and widest (3).",
        ),
        "\n".join(f"{', '.join(word)}, _ : {count}" for word, count in WORDS.items()),
        *(label + printed("{word} {count}", ", ") for label in ("Corpus: ", "Corpus:\n")),
        *(label + printed("{word}: {count}", ", ") + "." for label in ("Corpus: ", "vocab = ")),
        *(f"{title}\n" + printed("{word} {count}", "\n") for title in TITLES),
        "{low: 5, lower: 2, newest: 6, widest: 3}",
        "{(l,o,w): 5, (l,o,w,e,r): 2, (n,e,w,e,s,t): 6, (w,i,d,e,s,t): 3, ...}",
        '("l" "o" "w", 5), ("low" "##er", 2), ("n" "ew" "est", 6), ("widest", 3)',
        "```\n" + printed("{word} {count}", "\r\n\r\n") + "\n```",
        "Word,Count\r" + printed("{word},{count}", "\r,\r"),
        "sep=;\n" + printed("{word};{count}", "\n") + "\nGrand Total;16",
        "Rank\tWord\tFrequency\n" + printed("{rank}\t{word}\t{count}", "\n"),
        "| word | count |\n|---|--:|\n" + printed("| {word} | {count} |", "\n"),
    ],
)
def test_every_way_of_printing_the_papers_list_is_that_list(text):
    assert read(text) == list(WORDS.items())


@pytest.mark.parametrize(
    "text", ["low;1 200", "low\t1 200", "low 1,200", "low 1.200", "low 1\u00a0200", 'low,"1,200"']
)
def test_a_count_may_have_its_thousands_marked(text):
    assert read(text) == [("low", 1200)]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("a 1\nlow 1 200", "counts-unclear", 2),
        ("low,1,200", "counts-unclear", 1),
        ("low\t5\t31", "counts-unclear", 1),
        ("low 5.000", "counts-unclear", 1),
        ("low 5\nlower 2\n6 newest", "counts-line", 3),
        ("low 2.5", "counts-line", 1),
        ("low -5", "counts-line", 1),
        ("low 5\n" + 45 * "1", "counts-line", 2),
        ("low " + 45 * "1", "counts-range", 1),
        ("It was late in 1999.\nWe left.", "counts-line", 1),
    ],
)
def test_what_has_two_readings_or_none_is_refused_by_line(text, code, line):
    with pytest.raises(InputError) as caught:
        read(text)
    assert (caught.value.code, caught.value.values["line"]) == (code, line)


def test_punctuation_counted_from_real_text_stays():
    words = Counter(
        [
            "the",
            "cat",
            "said:",
            '"no"',
            ",",
            "the",
            "1999",
            "dog",
            "(",
            "a_b",
            ")",
            "said",
            "no",
            ";",
            "[",
            "x",
            "]",
            "the",
            "-",
            "end.",
        ]
    )
    assert read("\n".join(f"{word} {count}" for word, count in words.items())) == [*words.items()]


@pytest.mark.parametrize(
    "text",
    [
        "low: 5\nlower 2\nnewest 6\nwidest 3",
        "'low' 5\nlower 2\nnewest 6\nwidest 3",
        "l o w 5\nlower 2\nnewest 6\nwidest 3",
        "evler;ev;5\nevde;ev;3",
        "l-o-w 5\nn-e-w 2",
        "<low> <er> 5\n<new> <est> 2",
        "low 5 -> lower 2\nnewest 6",
        "low\nlower 2\nnewest 6",
        "Low\nlower 2\nnewest 6",
        "Table 12\nchair 5\nlamp 2",
    ],
)
def test_notation_that_is_not_understood_is_refused_and_never_trained_on(text):
    with pytest.raises(InputError) as caught:
        read(text)
    assert caught.value.values["line"] == 1


def test_quotes_make_punctuation_a_part_of_the_word():
    assert read('"said:" 5\n"a, b" 2\n"new york" 1') == [("said:", 5), ("a, b", 2), ("new york", 1)]


@given(st.dictionaries(st.text("abçı'ğ日", min_size=2), st.integers(1, 10**9), min_size=1))
def test_what_python_prints_is_read_back(words):
    words = {f"w{word}w": count for word, count in words.items()}
    lines = "\n".join(f"{word}\t{count}" for word, count in words.items())
    for text in (repr(words), json.dumps(words), repr([*words.items()]), lines):
        assert read(text) == list(words.items())


@given(st.lists(st.sampled_from([*"ab 1 0,;:|'\"()[]{}\n\t\\_", "</w>", "..."])).map("".join))
def test_any_text_gives_words_with_counts_or_our_error(text):
    try:
        entries = read(text)
    except InputError:
        return
    assert all(word and count >= 1 for word, count in entries)


def test_words_counted_from_real_text_are_read_back_from_one_line():
    words = Counter(
        [
            "On",
            "May",
            "3,",
            "2020,",
            "she",
            "said:",
            "\"it's",
            "5;",
            "(or",
            '6),"',
            "and",
            "left.",
            "1,200",
            "[7],",
            "{x}",
            "=",
            "y",
        ]
    )
    for text in (repr(words), repr(dict(words)), json.dumps(words), repr(words.most_common())):
        assert read(text) == list(words.items())
