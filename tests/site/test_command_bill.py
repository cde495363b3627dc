"""`bill` and its gate. The figures before any merge can be counted by hand."""

import pytest
from command_line import run

ENGLISH, TURKISH = "They were in our garden.", "Bahçemizdeydiler."
PAIRS = f"en,tr\n{ENGLISH},{TURKISH}\n"


@pytest.fixture
def bill(tmp_path):
    model = tmp_path / "model.json"
    run("train - --merges 0 -o", model, stdin=f"{ENGLISH} {TURKISH}")
    return lambda *words, table=PAIRS: run("bill", model, "-", *words, stdin=table)


def test_the_bill_of_the_garden(bill):
    result = bill("--json").json
    totals = ("tokens", "words", "characters", "bytes", "premium")
    assert {tag: [side[name] for name in totals] for tag, side in result["languages"].items()} == {
        "en": [26, 5, 24, 24, 1.0],
        "tr": [19, 1, 17, 18, 19 / 26],
    }
    assert result["rows"] == 1
    assert " ".join(bill().out.splitlines()[2].split()) == "tr 19 1 17 18 0 0.73 19.00 0.95"


def test_each_column_is_lowercased_in_its_own_language(tmp_path):
    run("train - --lang tr -o", tmp_path / "m", stdin="ışık ışık i")
    sides = run("bill", tmp_path / "m", "- --json", stdin="tr,en\nIŞIK,IŞIK").json["languages"]
    assert (sides["tr"]["tokens"], sides["en"]["tokens"], sides["en"]["premium"]) == (1, 5, 5)


def test_a_spreadsheets_file_gives_the_same_totals_and_reports_what_was_left_out(bill):
    saved = f"My pairs;;;\r\nid; English;Türkçe;notes\r\n1;{ENGLISH};{TURKISH};ş\r\n2;Alone.;;\r\n"
    result = bill("--json", table=saved.encode("cp1254"))
    assert result.json["languages"] == bill("--json").json["languages"]
    assert (result.json["rows"], result.json["skipped"]) == (1, [4])
    for words in ("Windows-1254", "Row 4 has a missing side", "id, notes"):
        assert words in result.err


def test_unknown_tokens_are_flagged_and_unspaced_text_has_no_fertility(bill):
    result = bill("--json", table="en,zh\nWe were in.,我们在花园里")
    chinese = result.json["languages"]["zh"]
    assert (chinese["words"], chinese["fertility"]) == (1, None)
    assert "zh: 6 tokens are unknown" in result.err


@pytest.mark.parametrize(
    ("limits", "failed"),
    [
        ("--max-premium tr=0.74 --min-bytes-per-token Turkish=0.9", []),
        ("--max-premium tr-TR=0.73", ["--max-premium tr=0.73 (measured 0.731)"]),
        (
            "--min-bytes-per-token tr=3.5 --min-bytes-per-token en=0.9 --max-premium tr=0.5",
            [
                "--min-bytes-per-token tr=3.5 (measured 0.947)",
                "--max-premium tr=0.5 (measured 0.731)",
            ],
        ),
    ],
)
def test_the_gate_exits_1_and_says_which_limits_failed(bill, limits, failed):
    for result in (bill(limits), bill(limits, "--json")):
        assert result.status == bool(failed)
        assert result.err.splitlines() == [f"FAILED: {line}" for line in failed]
    assert [bar["passed"] for bar in result.json["gate"]].count(False) == len(failed)


@pytest.mark.parametrize("limit", ["tr", "1.2", "=1.2", "tr=", "tr=1,2", "tr=nan", "tr=-1"])
def test_a_misspelt_limit_is_an_error_and_not_a_pass(bill, limit):
    assert "such as tr=1.2" in bill("--max-premium", limit).refusal


def test_a_limit_for_an_absent_language_is_an_error(bill):
    assert "no column for de" in bill("--max-premium de=2").refusal
