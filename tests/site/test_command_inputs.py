"""What the commands take, what they say of it, and that they lose nothing."""

import subprocess
import sys

import pytest
from command_line import run
from documents import SRT, SUBTITLED, excel_file, pdf_file, word_file

from bpe_lab import limits

PROGRAM = [sys.executable, "-m", "bpe_site"]
needs_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs ulimit and /dev/zero")


@pytest.fixture
def model(tmp_path):
    run("train - -o", tmp_path / "model.json", stdin="let us go gidelim " * 2)
    return tmp_path / "model.json"


def test_a_word_list_is_echoed_or_refused():
    result = run("train - --counts", stdin="low: 5, lower: 2, newest: 6, widest: 3")
    assert result.err == "Read as 4 words with their counts: low 5, lower 2, newest 6, widest 3\n"
    assert "9  e + s → es" in result.out
    assert "punctuation" in run("train - --counts", stdin="low: 5\nnew 2\nwide 3").refusal


def test_a_list_taken_for_text_and_text_taken_for_a_list_get_a_hint():
    assert "Add --counts" in run("train -", stdin="low 5\nlower 2").err
    assert run("train -", stdin="It was 1999\nand we were 2").err == ""
    assert "leave out --counts" in run("train - --counts", stdin="It was late.").refusal


@pytest.mark.parametrize(
    ("make", "text"),
    [
        (lambda: word_file("Let us", "go."), "Let us\ngo."),
        (lambda: pdf_file("Let us", "go."), "Let us\ngo."),
        (SRT.encode, SUBTITLED),
    ],
    ids=["word", "pdf", "subtitles"],
)
def test_a_document_counts_as_its_words_do(model, make, text):
    for command in (["train - --json"], ["encode", model, "- --json"]):
        result = run(*command, stdin=make())
        assert result.json == run(*command, stdin=text).json
        assert result.err.startswith("standard input: ")


def test_columns_are_chosen_and_said(model):
    clean = run("bill", model, "- --json", stdin="en,tr\nLet us go.,Gidelim.").json["languages"]
    table = excel_file(Sheet=[[41, "Let us go.", 97, "Gidelim."]])
    assert "--columns" in run("bill", model, "-", stdin=table).refusal
    result = run("bill", model, "- --json --columns -,English,-,tr", stdin=table)
    assert result.json["languages"] == clean
    assert result.json["columns"] == [None, "en", None, "tr"]
    assert "Columns: 2 is en, 4 is tr." in result.err


@needs_unix
@pytest.mark.parametrize(
    "command",
    [
        "train {0}",
        "encode {1} {0}",
        "encode {0} {1}",
        "bill {1} {0}",
        "export {0} --format tiktoken",
    ],
)
def test_an_endless_file_is_refused_in_one_line(model, command):
    refusal = run(command.format("/dev/zero", model)).refusal
    assert f"/dev/zero: The file is past the limit of {limits.FILE_BYTES >> 20} MB" in refusal


@needs_unix
def test_an_endless_lesson_is_refused_and_a_heavy_one_is_remarked_on(assets, tmp_path):
    assert "limit of 25 MB" in run("build /dev/zero --out", tmp_path / "site").refusal
    words = " ".join(f"w{number * 7919:x}" for number in range(40_000))
    (tmp_path / "big.toml").write_text(f'[[texts]]\nlanguage = "en"\ntext = "{words}"')
    result = run("build", tmp_path / "big.toml", "--out", tmp_path / "site")
    assert (result.status, result.err.count("Warning: /lessons/big/ is")) == (0, 1)


@needs_unix
def test_a_write_that_fails_leaves_the_old_file(model):
    before = model.read_bytes()
    words = " ".join(f"w{number}" for number in range(3000)) * 2
    limited = ["sh", "-c", 'ulimit -f 8; exec "$@"', "sh", *PROGRAM, "train", "-", "-o", model]
    done = subprocess.run(limited, input=words, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert [file.read_bytes() for file in model.parent.iterdir()] == [before]


def test_the_file_behind_standard_input_is_not_overwritten(tmp_path):
    text = tmp_path / "t.txt"
    text.write_text("low low")
    with text.open() as file:
        command = [*PROGRAM, "train", "-", "-o", text]
        done = subprocess.run(command, stdin=file, capture_output=True, check=False)
    assert (done.returncode, text.read_text()) == (2, "low low")
