import docx
import pytest
from documents import (
    SRT,
    SUBTITLED,
    VTT,
    excel_file,
    pdf_file,
    saved,
    swollen_pdf,
    swollen_word_file,
    word_file,
)

from bpe_core.errors import InputError
from bpe_core.fast.jobs import finish
from bpe_lab import limits
from bpe_lab.read.file import read_table_file, read_text_file
from bpe_lab.read.table import read_pairs

PAGE = """<!DOCTYPE html><title>Tab</title><style>p { color: red }</style><script>a < b</script>
<h1>Tea &amp;
cake</h1><p>One <b>bo</b>ld<br>word.<ul><li>A<li>B</ul><pre>x  y
z</pre>"""
ROWS = [["English", "Türkçe"], ['"Stop," she said.', "İki\nsatır"], ["It is 5.", "a\tb"]]


def read(data, limit=limits.MB, **options):
    decoded = finish(read_text_file(data, limit, **options))
    return decoded.text, [code for code, _ in decoded.remarks]


def test_a_word_file_gives_a_line_for_each_paragraph_and_line_break():
    file = word_file("Işık  <söndü> & bitti.", "", "one\ntwo\tthree")
    assert read(file) == ("Işık  <söndü> & bitti.\none\ntwo\tthree", ["word"])


def test_a_pdf_says_how_many_pages_had_no_text():
    file = pdf_file("The café.\nIt is shut.", None, "The end.")
    assert read(file) == ("The café.\nIt is shut.\nThe end.", ["pdf", "pages-without-text"])


@pytest.mark.parametrize("source", [SRT, VTT], ids=["srt", "vtt"])
@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16", "cp1254"])
def test_subtitles_give_their_words_alone(source, codec):
    text, remarks = read(source.replace("\n", "\r\n").encode(codec))
    assert (text, remarks[-1]) == (SUBTITLED, "subtitles")


def test_a_web_page_gives_its_words_unless_it_is_named_as_text():
    words = "Tea & cake\nOne bold\nword.\nA\nB\nx  y\nz"
    assert read(PAGE.encode(), name="a.HTML") == (words, ["html"])
    assert read(PAGE.encode(), name="a.txt") == (PAGE, [])
    assert read(PAGE.encode(), name="-") == (words, ["html"])


@pytest.mark.parametrize("section", ["<![if !vml]>", "<![endif]-->", "<![ x ]>", "<![x]>"])
def test_a_marked_section_of_a_web_page_is_a_comment(section):
    assert read(f"<p>one {section}two</p>".encode(), name="a.html") == ("one two", ["html"])


def test_excel_is_read_as_its_cells_under_their_own_row_numbers():
    file = excel_file(Empty=[], Pairs=[[], *([None, *row] for row in ROWS)], Notes=[["x"]])
    decoded = finish(read_table_file(file))
    table = read_pairs(decoded.text)
    assert [list(row.values()) for row in table.rows] == ROWS[1:]
    assert table.numbers == [3, 4]
    assert decoded.remarks == [("one-of-the-sheets", {"name": "Pairs", "count": 3})]
    assert read(excel_file(Words=[["low", 5], ["lower", 2.0]]))[0] == "low\t5\nlower\t2"


def test_a_table_in_a_word_file_is_a_table():
    file = word_file("Week 3", table=[["en", "tr"], ["Go on.", "Devam et."]])
    assert read_pairs(finish(read_table_file(file)).text).rows == [
        {"en": "Go on.", "tr": "Devam et."}
    ]


def test_merged_cells_keep_their_columns_and_words_round_a_table_stay_out():
    document = docx.Document()
    table = document.add_table(3, 4)
    rows = [
        ["Unit", "English", "Turkish", "notes"],
        ["One", "Hi.", "Selam.", ""],
        ["", "Go\ton.", "Git.", "x"],
    ]
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    table.cell(1, 0).merge(table.cell(2, 0))
    document.add_paragraph("Name:\tDate:\tClass:")
    pairs = read_pairs(finish(read_table_file(saved(document.save))).text)
    assert pairs.rows == [{"en": "Hi.", "tr": "Selam."}, {"en": "Go on.", "tr": "Git."}]
    page = b"<table><tr><td colspan=2>A<td>en<td>tr<tr><td>1<td>2<td>Hi.<td>Selam.</table>"
    assert read_pairs(finish(read_table_file(page)).text).rows == pairs.rows[:1]


@pytest.mark.parametrize(
    "wrapped",
    [
        '<w:fldSimple {ns} w:instr="AUTHOR">{run}</w:fldSimple>',
        '<w:dir {ns} w:val="rtl">{run}</w:dir>',
        "<w:r {ns}><w:ruby><w:rt><w:r><w:t>aid</w:t></w:r></w:rt>"
        "<w:rubyBase>{run}</w:rubyBase></w:ruby></w:r>",
    ],
)
def test_no_wrapper_of_words_hides_its_text(wrapped):
    document = docx.Document()
    xml = wrapped.format(ns=docx.oxml.ns.nsdecls("w"), run="<w:r><w:t>X</w:t></w:r>")
    document.add_paragraph("A ")._p.append(docx.oxml.parse_xml(xml))
    assert read(saved(document.save))[0] == "A X"


def cues(*texts, gap=0):
    times = (f"00:00:{n:02},000 --> 00:00:{n + 1:02},000" for n in range(0, 50, 1 + gap))
    return "".join(f"{n}\n{next(times)}\n{text}\n\n" for n, text in enumerate(texts, 1))


ASS = """[Script Info]
Title: x

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
Dialogue: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,one
Comment: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,check this
Dialogue: 0,0:00:03.00,0:00:04.00,Default,,0,0,0,,t{\\i1}wo
"""
TTML = """<?xml version="1.0"?><tt xmlns="http://www.w3.org/ns/ttml"><body><div>
<p begin="00:00:01.000" end="00:00:02.000">one</p>
<p begin="2s" end="3s">two</p></div></body></tt>"""


@pytest.mark.parametrize(
    ("source", "spoken"),
    [
        (ASS, "one\ntwo"),
        (TTML, "one\ntwo"),
        ("0:00:01.000,0:00:02.000\none\n\n0:00:03.000,0:00:04.000\ntwo\n", "one\ntwo"),
        ("[ar:Someone]\n[00:12.00]one\n[00:15.30]two", "one\ntwo"),
        ("{1}{25}one\n{30}{50}two", "one\ntwo"),
        (cues("one", "one", "one\ntwo", "two", "two\nthree"), "one\ntwo\nthree"),
        (cues("a\nb\nc", "b\nc\nd", "c\nd\ne"), "a\nb\nc\nd\ne"),
        (cues("No.", "No.", "Yes."), "No.\nNo.\nYes."),
        (cues("No.", "No.\nYes.", gap=1), "No.\nNo.\nYes."),
        (
            cues("The set {a, b} is C:\\new", "x <y and z> w"),
            "The set {a, b} is C:\\new\nx <y and z> w",
        ),
        ("WEBVTT\n\n00:01.000 --> 00:02.000\na <00:01.500><c>< b</c>\n", "a < b"),
    ],
)
def test_every_kind_of_subtitles_gives_the_spoken_words_once(source, spoken):
    assert read(source.encode()) == (spoken, ["subtitles"])


REFUSED = [
    (lambda: pdf_file(None, None), "file-is-scan"),
    (lambda: pdf_file("Hello.", password="secret"), "file-locked"),
    (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "file-locked"),
    (lambda: pdf_file("Hello.")[:400], "file-damaged"),
    (lambda: word_file("Hello.")[:-2000], "file-damaged"),
    (lambda: word_file("Hello.")[:600], "file-damaged"),
    (lambda: excel_file(A=ROWS)[:-200], "file-damaged"),
    (lambda: word_file(), "file-has-no-text"),
    (lambda: b"WEBVTT\n\n", "file-has-no-text"),
    (lambda: swollen_word_file(limits.UNPACKED_BYTES + 1), "file-unpacks-large"),
    (lambda: swollen_pdf(limits.PDF_STREAM_BYTES + 1), "file-unpacks-large"),
    (lambda: word_file("word " * 300), "file-too-large"),
    (lambda: pdf_file(*["word " * 20] * 20), "file-too-large"),
    (lambda: b"a" * 1001, "file-too-large"),
]


@pytest.mark.parametrize(("make", "code"), REFUSED, ids=[code for _, code in REFUSED])
def test_what_cannot_be_read_is_named(make, code):
    with pytest.raises(InputError) as caught:
        read(make(), limit=1000)
    assert caught.value.code == code
