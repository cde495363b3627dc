"""What a document does not show is not read, and what it shows is read as shown."""

from datetime import date, datetime, time

import docx
import openpyxl
import pytest
from documents import saved
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_BREAK

from bpe_core.fast.jobs import finish
from bpe_lab import limits
from bpe_lab.read.file import read_table_file, read_text_file
from bpe_lab.read.table import read_pairs


def text_of(data, name=""):
    return finish(read_text_file(data, limits.MB, name=name)).text


def test_hidden_text_in_word_stays_out_however_it_was_hidden():
    document = docx.Document()
    for name, kind in (("Key", WD_STYLE_TYPE.CHARACTER), ("Answers", WD_STYLE_TYPE.PARAGRAPH)):
        document.styles.add_style(name, kind).font.hidden = True
    derived = document.styles.add_style("More", WD_STYLE_TYPE.PARAGRAPH)
    derived.base_style = document.styles["Answers"]
    paragraph = document.add_paragraph("Visible. ")
    paragraph.add_run("secret").font.hidden = True
    paragraph.add_run("secret", "Key")
    document.add_paragraph("secret", "More").add_run("Shown again.").font.hidden = False
    assert text_of(saved(document.save)) == "Visible.\nShown again."


def test_every_break_in_word_parts_words():
    document = docx.Document()
    run = document.add_paragraph().add_run("a")
    for kind, word in ((WD_BREAK.PAGE, "b"), (WD_BREAK.COLUMN, "c")):
        run.add_break(kind)
        run.add_text(word)
    for tag, word in (("w:cr", "d"), ("w:ptab", "e")):
        run._r.append(docx.oxml.OxmlElement(tag))
        run.add_text(word)
    assert text_of(saved(document.save)) == "a\nb\nc\nd\te"


@pytest.mark.parametrize(
    "unseen",
    [
        "<p hidden>x</p>",
        "<p hidden>x",
        "<div style='color:red; DISPLAY : none'>x<div>x</div>x</div>",
        "<span style=visibility:hidden>x<br>x</span>",
        "<ul><li hidden>x<ul><li>x</ul>x</ul>",
        "<style>/* } */ .key, #a { display: none }</style><p class='k key'>x</p><b id=a>x</b>",
        "<style>div.quiz > b { display: none }</style><div class=quiz><b>x</b></div>",
        "<details><summary></summary>x<p>x</p></details>",
        "<dialog>x</dialog><!-- x --><input hidden>",
        "<style>@media print { p { display: none } } .quiz p { display: none }</style>",
    ],
)
def test_what_a_browser_hides_stays_out(unseen):
    assert text_of(f"<p>One</p>{unseen}<p>Two</p>".encode(), "a.html") == "One\nTwo"


def test_only_blocks_part_the_words_of_a_page():
    page = "un<label>believ</label><x-y>able</x-y> <ruby>漢<rp>(<rt>kan<rp>)</ruby>字 <var>x</var>s"
    assert text_of(page.encode(), "a.html") == "unbelievable 漢字 xs"


def test_hidden_rows_and_cells_of_a_web_table_stay_out():
    page = (
        b"<table><tr><td hidden>de<td>en<td>tr<tr hidden><td>a<td>b<td>c<tr><td hidden>d<td>e<td>f"
    )
    assert finish(read_table_file(page)).text == "en\ttr\ne\tf"


def test_cells_that_anki_calls_html_lose_their_tags():
    export = b"#separator:tab\n#html:true\n<b>Hi.</b>[sound:a.mp3]\tSelam&nbsp;<i>sana</i>.\n"
    rows = read_pairs(finish(read_table_file(export)).text, ["en", "tr"]).rows
    assert rows == [{"en": "Hi.", "tr": "Selam\u00a0sana."}]


def sheet_of(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book, book.active


def test_hidden_rows_and_columns_stay_out_and_rows_keep_their_numbers():
    rows = [["de", "fr", "en", "tr"], *([f"{side} {word}." for side in "ABCD"] for word in "xyz")]
    book, sheet = sheet_of(*rows)
    sheet.column_dimensions.group("A", "B", hidden=True)
    sheet.row_dimensions[3].hidden = True
    table = read_pairs(finish(read_table_file(saved(book.save))).text)
    assert table.rows == [{"en": "C x.", "tr": "D x."}, {"en": "C z.", "tr": "D z."}]
    assert (table.numbers, table.skipped, table.ignored) == ([2, 4], [], [])
    assert text_of(saved(book.save)) == "en\ttr\nC x.\tD x.\nC z.\tD z."


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.5, "0%", "50%"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "0", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (-1234.5, "#,##0.00", "-1,234.50"),
        (-5, '"$"#,##0_);[Red]("$"#,##0)', "($5)"),
        *((5, name, "5") for name in ("GENERAL", "[$-409]General", "#", "#,###")),
        (5.25, "0.0##", "5.25"),
        (7, "000", "007"),
        (True, "General", "TRUE"),
        (date(2024, 5, 1), "yyyy-mm-dd", "2024-05-01"),
        (datetime(2024, 5, 1, 9, 7), "d/m/yy h:mm", "1/5/24 9:07"),
        (time(9, 7, 3), "hh:mm:ss", "09:07:03"),
        ("secret", ";;;", ""),
        (5, ";;;", ""),
    ],
)
def test_a_cell_is_read_as_it_is_shown(value, number_format, shown):
    book, sheet = sheet_of(["a", value, "z"])
    sheet["B1"].number_format = number_format
    assert text_of(saved(book.save)) == f"a\t{shown}\tz"


def test_a_cell_whose_look_is_not_in_the_file_is_reported():
    rows = [["Hi.", "Selam."], ['=UPPER("a")', '=UPPER("b")'], [date(2024, 5, 1), "1 Mayıs"]]
    book, sheet = sheet_of(["en", "tr"], *rows)
    sheet["A4"].number_format = "d mmmm"
    decoded = finish(read_table_file(saved(book.save)))
    assert decoded.remarks[-1] == ("cells-left-out", {"cells": "A3, B3, A4"})
    assert read_pairs(decoded.text).skipped == [3, 4]


@pytest.mark.parametrize(
    "page",
    [
        "<style>.t.on{display:block} .t{display:none}</style><p class=t>x<p class='t on'>Seen",
        "<style>p { display: none }</style><p style='display:block'>Seen",
        "<details><summary>Seen</summary>x</details>",
        "<details open>Seen</details>",
        "<style>body { opacity: 0 }</style><body>Seen",
        "<td style='font-size:0px'><div style='font-size:13px'>Seen",
        "<b>" * 300 + "<script>x</script><p hidden>x</p>Seen",
    ],
)
def test_what_another_rule_shows_again_is_read(page):
    assert text_of(page.encode(), "a.html") == "Seen"


@pytest.mark.parametrize("text", ["[12:30:01.123] started", "{1}{2} is a format\nand more"])
def test_a_text_file_that_only_begins_like_subtitles_is_kept_whole(text):
    assert text_of(text.encode(), "a.txt") == text
