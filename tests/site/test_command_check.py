"""Students' merges, from a trainer written here with their usual mistakes."""

import json
import pickle
import random
from collections import Counter, OrderedDict
from itertools import pairwise
from pprint import pformat

import pytest
from command_line import run

import bpe_core
from bpe_core.plain import merge_pair
from bpe_site.corpora import builtin_lesson

TEXT = builtin_lesson("en")["texts"][0]["text"]
WORDS = TEXT.lower().split()
SPELT = [(*word, "</w>") for word in WORDS]


def student(words, choose=lambda tied: tied[0], steps=60, recounts=True):
    merges, first = [], None
    for _ in range(steps):
        counts = Counter(pair for word in words for pair in pairwise(word))
        counts = counts if recounts else (first := first or counts)
        merges.append(choose([pair for pair in counts if counts[pair] == max(counts.values())]))
        del counts[merges[-1]]
        words = [merge_pair(word, merges[-1]) for word in words]
    return merges


def counted(merges):
    """Each with the count that it has when it is made."""
    words = SPELT
    for pair in merges:
        yield (*pair, sum(each == pair for word in words for each in pairwise(word)))
        words = [merge_pair(word, pair) for word in words]


def records(merges):
    return [{"left": a, "right": b, "count": n} for a, b, n in counted(merges)]


@pytest.fixture
def check(tmp_path):
    def check(merges, flags="--split whitespace --tie earliest", text=TEXT):
        (tmp_path / "text").write_text(text, "utf-8")
        (tmp_path / "merges").write_text(merges if type(merges) is str else repr(merges), "utf-8")
        return run("check", tmp_path / "text", tmp_path / "merges", flags, "--json")

    return check


def outcome(done, *keys):
    return (done.status, *(done.json[key] for key in ("verdict", *keys)))


@pytest.mark.parametrize(
    "write",
    [
        repr,
        json.dumps,
        lambda merges: f"# mine\nmerges = { {pair: n for n, pair in enumerate(merges)} }",
        lambda merges: repr([((a, b), n) for a, b, n in counted(merges)]),
        lambda merges: "\n".join(map(repr, merges)),
        lambda merges: "\ufeff#version: 0.1\r\n" + "".join(f"{a} {b}\r\n" for a, b in merges),
        lambda merges: "\n".join(f"{a}\t{b}\t{n}" for a, b, n in counted(merges)).replace(
            "</w>", "_"
        ),
        lambda merges: "\n".join(
            f"{n}. {a} + {b} → {a}{b} ({c})" for n, (a, b, c) in enumerate(counted(merges))
        ),
        lambda merges: repr(merges).replace("</w>", " "),
        lambda merges: repr([(n, *pair) for n, pair in enumerate(merges, 1)]),
        lambda merges: json.dumps({"merges": [" ".join(pair) for pair in merges]}),
        lambda merges: "\n".join(
            f"{n}: {[a, b]} {c}" for n, (a, b, c) in enumerate(counted(merges), 1)
        ),
        lambda merges: json.dumps(records(merges), indent=1),
        lambda merges: (
            "Mine\ncount,right,left,\n,,\n"
            + "\n".join(f'{n}.0," {b} ","{a}",' for a, b, n in counted(merges))
        ),
        lambda merges: "\n".join(map(json.dumps, records(merges))),
        lambda merges: json.dumps({"vocab": {"a": 0}, "merges": merges}),
        lambda merges: json.dumps({"model": {"type": "BPE", "vocab": {}, "merges": merges}}),
        lambda merges: json.dumps({str(pair): "".join(pair) for pair in merges}),
        lambda merges: (
            '"left","right","count"\n'
            + "\n".join('"{}","{}","{}"'.format(*row) for row in counted(merges))
        ),
        lambda merges: (
            "step;left;right\n" + "\n".join(f"{n};{a};{b}" for n, (a, b) in enumerate(merges, 1))
        ),
        lambda merges: "left right\n" + "\n".join(f"{a!r} {b!r}" for a, b in merges),
    ],
)
def test_right_merges_in_any_form(check, write):
    assert outcome(check(write(student(SPELT))), "step", "merges") == (0, "same", None, 60)


def shifted(halves, first, of_bytes):
    """As ids, where some are reserved for special tokens."""

    def id_of(token):
        return token.id + (of_bytes if token.id < 256 else first - 256)

    return {tuple(map(id_of, pair)): first + n for n, pair in enumerate(halves)}


def test_bytes_as_literals_ids_and_model_files(check, tmp_path):
    text = builtin_lesson("en")["texts"][1]["text"]
    flags = "--unit byte --case keep --split gpt2 --marker none --lang tr"
    model = bpe_core.train(text, unit="byte", case="keep", split="gpt2", marker="none", merges=80)
    halves = [(model.vocabulary[left], model.vocabulary[right]) for left, right, *_ in model.merges]
    counts = [merge.count for merge in model.merges]
    forms = [
        [(left.value, right.value) for left, right in halves],
        {(left.id, right.id): 256 + n for n, (left, right) in enumerate(halves)},
        *(
            shifted(halves, first, of_bytes)
            for first in (257, 258)
            for of_bytes in (0, first - 256)
        ),
        [{"pair": pair, "new_id": new} for pair, new in shifted(halves, 300, 0).items()],
        list(shifted(halves, 257, 0)),
        "\n".join(f"{left.id} {right.id}" for left, right in halves),
        "\n".join(f"{left.spelling} {right.spelling}" for left, right in halves),
        "\n".join(f"{n} {left.id} {right.id}" for n, (left, right) in enumerate(halves, 1)),
        "\n".join(
            f"merge {n}/80: {left.id, right.id} -> {255 + n} ({left.value}) had {c} occurrences"
            for n, ((left, right), c) in enumerate(zip(halves, counts, strict=True), 1)
        ),
        "\n".join(model.list_merges()),
        ours := json.dumps(bpe_core.model_to_dict(model)),
        *(run(f"export - --format {to}", stdin=ours).out for to in ("tiktoken", "huggingface")),
    ]
    for form in forms:
        assert outcome(check(form, flags, text), "merges") == (0, "same", 80)


@pytest.mark.parametrize(
    "merges", ["e, s\nes, t", "(e, s)\n(es, t)", "e,s,9\nes,t,9", "('e', 's')"]
)
def test_pairs_with_commas(check, merges):
    assert outcome(check(merges, "--counts", "low 5\nnewest 6\nwidest 3")) == (0, "same")


@pytest.mark.parametrize(
    ("text", "pair"), [("a\r\nb\r\nc\r\n", (13, 10)), ("aa.\naa.\n", (46, 10))]
)
def test_line_endings_that_we_would_drop_are_no_mistake(check, text, pair):
    assert check({pair: 256}, "--unit byte --split none --marker none", text).status == 0


def test_ties_broken_another_way_are_right(check):
    ours, greatest = student(SPELT), student(SPELT, max)
    differs = next(step for step in range(60) if ours[step] != greatest[step]) + 1
    assert outcome(check(greatest), "step", "rule") == (0, "ties", differs, "greatest")
    assert outcome(check(student(SPELT, random.Random(1).choice)), "rule") == (0, "ties", None)


@pytest.mark.parametrize(
    ("merges", "cause", "words"),
    [
        (student(list(dict.fromkeys(SPELT))), "once", "counted once"),
        (student([sum(SPELT, ())]), "across", "across words"),
        (student([tuple(TEXT.lower())]), "across-by-settings", "--split none"),
        (student(SPELT, recounts=False, steps=20), "stale", "Count again"),
        (student([(*word, "</w>") for word in TEXT.split()]), "settings", "--case keep"),
        (student([tuple(word) for word in WORDS]), "settings", "--marker none"),
    ],
)
def test_the_cause_of_a_mistake_is_named(check, merges, cause, words):
    done = check(merges)
    assert outcome(done, "cause") == (1, "other-settings" if "--" in words else "wrong", cause)
    assert words in done.json["remarks"][-1]


def test_a_wrong_step_after_a_tie_shows_the_counts_there(check):
    merges = student(SPELT, max, steps=40)
    words = SPELT
    for pair in merges:
        words = [merge_pair(word, pair) for word in words]
    counts = Counter(pair for word in words for pair in pairwise(word)).most_common()
    (left, right), count = counts[30]
    done = check([*merges, (left, right)])
    assert outcome(done, "step", "cause") == (1, "wrong", 41, None)
    assert done.json["theirs"] == {"left": left, "right": right, "count": count}
    assert [each["count"] for each in done.json["best"]] == [count for _, count in counts[:5]]


@pytest.mark.parametrize(
    ("merges", "words"),
    [("e s\nlow\n", "Line 2"), ("[('e', 's'), (", "Python"), ("[]", "no merges")],
)
def test_what_is_no_list_of_merges_is_refused(check, merges, words):
    assert words in check(merges).refusal


SUN = "sun sun sunny run running bun"
BYTES = "--unit byte --case keep --form none --marker none --min-count 1"
PAPER = "low 5\nlower 2\nnewest 6\nwidest 3"


@pytest.mark.parametrize(
    ("merges", "flags"),
    [
        *((f"u n\ns un\n{sign} sun\n{sign} r", "--split gpt2 --marker none") for sign in "_·␣▁Ġ"),
        ("u n\ns un\nr un\n  sun\n  run", f"{BYTES} --split gpt2"),
        ("u n\ns un\nsun  \n  r", f"{BYTES} --split none"),
        (
            {(117, 110): 258, (115, 258): 259, (259, 256): 260, (256, 114): 261},
            f"{BYTES} --split none",
        ),
    ],
)
def test_a_space_may_be_written_in_any_way(check, merges, flags):
    assert check(merges, flags, SUN).status == 0


@pytest.mark.parametrize("merges", ["u n\ns un\n¤ sun", "##u ##n\ns ##un", "[(7, 3), (5, 9)]"])
def test_a_notation_that_cannot_be_read_is_not_judged(check, merges):
    assert "not judged" in check(merges, "--split gpt2 --marker none", SUN).refusal


def test_merges_that_fit_other_settings_are_headed_so_with_a_true_cause(check):
    done = check("u n\ns un\n␣ sun\n␣ r", "", SUN)
    assert outcome(done, "changes") == (1, "other-settings", {"split": "gpt2", "marker": "none"})
    assert done.json["remarks"][0] == "Right under other settings."
    assert "across" not in str(done.json)


@pytest.mark.parametrize(
    ("merges", "flags", "cause", "step"),
    [
        ("e s 99\nes t 1", "", "wrong-count", 1),
        ("[('e', 's', 9), ('es', 't', 8)]", "", "wrong-count", 2),
        ("e s", "--merges 10", "too-few", 2),
        ("e s\nes t", "--merges 1", "too-many", 2),
        ("es t\ne s", "", None, 1),
    ],
)
def test_counts_and_length_are_checked_too(check, merges, flags, cause, step):
    assert outcome(check(merges, f"--counts {flags}", PAPER), "cause", "step") == (
        1,
        "wrong",
        cause,
        step,
    )


@pytest.mark.parametrize("protocol", [0, 2, pickle.HIGHEST_PROTOCOL])
def test_a_pickle_is_named_and_not_opened(tmp_path, protocol):
    (tmp_path / "merges").write_bytes(pickle.dumps([(b"e", b"s")], protocol))
    assert "pickle.load" in run("check -", tmp_path / "merges", stdin=SUN).refusal


@pytest.mark.parametrize(
    "merges",
    [
        "('e', 's') 9,000\n('es', 't') count: 9,000",
        "Merge 1: ('e', 's') tokens left: 86\nMerge 2: ('es', 't') tokens left: 77",
        "{('e', 's'): 27}",
        "[('e', 's', 9000, 11), ('es', 't', 9000, 13)]",
    ],
)
def test_a_number_that_may_be_no_count_is_not_called_wrong(check, merges):
    assert check(merges, "--counts", "low 5000\nnewest 6000\nwidest 3000").status == 0


@pytest.mark.parametrize(
    "write",
    [
        lambda merges: f"Merges: {merges}",
        lambda merges: repr(dict(enumerate(merges, 1))),
        lambda merges: repr(OrderedDict((pair, rank) for rank, pair in enumerate(merges))),
        lambda merges: pformat({pair: rank for rank, pair in enumerate(merges)}),
    ],
)
def test_every_pair_of_a_printed_collection_is_judged_in_its_order(check, write):
    merges = student(SPELT, steps=12)
    assert outcome(check(write(merges)), "merges") == (0, "same", 12)
    assert outcome(check(write([*merges, ("z", "z")])), "step") == (1, "wrong", 13)


def test_merges_whose_order_or_bytes_are_lost_are_not_judged(check):
    assert (
        "alphabetical" in check(pformat({pair: "".join(pair) for pair in student(SPELT)})).refusal
    )
    assert "whole list" in check("first ('e', 's') then ('z', 'z')").refusal
    assert "not judged" in check("\ufffd \ufffd", BYTES, "ı ı").refusal
    assert check("\\xc4 \\xb1", BYTES, "ı ı").status == 0


def test_turkish_lowercased_as_english_is_named(check):
    assert outcome(check("i l", "--marker none", "ILIK ILIK ILI ışık"), "cause") == (
        1,
        "wrong",
        "lowercase",
    )
