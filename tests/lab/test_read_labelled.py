"""Tables with a text and its language in each row."""

import pytest

from bpe_core import InputError
from bpe_lab import bridge

GROUPED = {"en": ["It is broken.", "No sound, no picture."], "tr": ["Çalışmıyor."]}


def read(text):
    return bridge.call("read.pasted_table", text=text, may_be_labelled=True)


@pytest.mark.parametrize(
    "table",
    [
        'text,language\nIt is broken.,en\nÇalışmıyor.,tr\n"No sound, no picture.",en',
        "id;Dil;Metin\r\n1;İngilizce;It is broken.\r\n2;Türkçe;Çalışmıyor.\r\n"
        "3;English;No sound, no picture.\r\n;;\r\n",
        "en-US\tIt is broken.\ntr_TR\tÇalışmıyor.\nEN\tNo sound, no picture.",
        "no\ttopic\tbody\tlang\n1\ttv\tIt is broken.\ten\n2\ttv\tÇalışmıyor.\ttr\n"
        "3\ttv\tNo sound, no picture.\ten",
    ],
)
def test_rows_are_grouped_by_their_language(table):
    groups = read(table)["labelled"]["languages"]
    assert {group["language"]: group["rows"] for group in groups} == GROUPED


def test_it_says_what_it_took_and_left():
    table = "text,note,lang\nHi,a much longer note,en\n,x,en\nHm,x,??\nSelam,x,tr"
    assert read(table)["labelled"] == {
        "languages": [
            {"language": "en", "rows": ["Hi"], "numbers": [2]},
            {"language": "tr", "rows": ["Selam"], "numbers": [5]},
        ],
        "text_column": "text",
        "language_column": "lang",
        "skipped": [3, 4],
        "ignored": ["note"],
    }


@pytest.mark.parametrize(
    "above", ["Tickets,,", "sep=,", "# Exported: May\n# From: us", "Ticket,,About", "English,,\n"]
)
def test_a_title_is_passed_over(above):
    table = read(f"{above}\nid,text,language\n1,Hi,en\n2,Selam,tr")["labelled"]
    first = above.count("\n") + 3
    assert table["languages"] == [
        {"language": "en", "rows": ["Hi"], "numbers": [first]},
        {"language": "tr", "rows": ["Selam"], "numbers": [first + 1]},
    ]
    assert (table["text_column"], table["skipped"]) == ("text", [])


@pytest.mark.parametrize(
    ("table", "code"),
    [
        ("lang,text\nen,Hello\nen,No sound, no picture", "table-extra-cells"),
        ("lang,text,note\nen,Hello,x\nen,No sound, no picture", "table-extra-cells"),
        ('lang,text\nen,Hello\nen,"Stop\ntr,Dur"', "table-open-quote"),
    ],
)
def test_a_row_that_would_be_cut_short_or_joined_is_refused(table, code):
    with pytest.raises(InputError, match=code):
        read(table)


def test_a_quoted_text_may_have_commas_and_lines():
    table = read('lang,text,note\nen,"Hello,\n\nno sound, no picture",x')["labelled"]
    assert table["languages"][0]["rows"] == ["Hello,\n\nno sound, no picture"]


@pytest.mark.parametrize(
    "table",
    [
        "English,Türkçe\nno,hayır\nit,o\nis,dir",
        "Week 1\nEnglish,Türkçe\nno,hayır\nit,o\nis,dir",
        "English,Türkçe\nlanguage,lisan\nno,hayır\nit,o",
        "good,iyi\nno,hayır",
        "One line of text",
    ],
)
def test_pairs_are_not_taken_for_labels(table):
    assert read(table)["labelled"] is None


def test_a_link_is_no_text_and_any_column_can_be_chosen():
    link = "https://tickets.example/open/12345678"
    table = f"lang,subject,message,link\nen,TV,It is broken.,{link}\ntr,TV,Çalışmıyor.,{link}"
    assert read(table)["columns"] == ["language", None, "text", None]
    for column in (1, 3, 2):
        table = bridge.call("read.choose_text_column", text=table, column=column)
        assert read(table)["columns"].index("text") == column
