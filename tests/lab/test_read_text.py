import gzip
import io
import random
import zipfile

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from bpe_core.errors import InputError
from bpe_lab.read.languages import file_language, heading_language, language_tag
from bpe_lab.read.text import ENCODINGS, Decoded, decode_text

TURKISH = "Işık söndü.\nÇocuğun gözlüğü İzmir’de kaldı.\n"
ARABIC = "ذهب الولد إلى المدرسة.\n"


def error_of(*arguments):
    with pytest.raises(InputError) as caught:
        decode_text(*arguments)
    return caught.value


def zipped(name):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(name, "<x/>")
    return buffer.getvalue()


@pytest.mark.parametrize("text", [TURKISH, ARABIC])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_files_give_the_clean_text(text, ending, codec):
    decoded = decode_text(text.replace("\n", ending).encode(codec))
    assert decoded == Decoded(text)


@given(
    st.text(st.characters(codec="utf-8", exclude_categories=["Cc"], exclude_characters="\ufeff"))
)
def test_utf8_is_never_taken_for_anything_else(text):
    assert decode_text(f"a{text}".encode()) == Decoded(f"a{text}")


def test_nothing_else_is_changed():
    text = " cafe\u0301\u00a0ﬁ\t\u2028\x0c\ufffd \n\n"
    assert decode_text(text.encode()) == Decoded(text)
    assert decode_text(b"").text == ""


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TURKISH, "Windows-1254"),
        ("El niño comió.", "Windows-1252"),
        ("Günaydın, nasılsınız? Çok güzel.", "Windows-1254"),
        ("It’s nice", "Windows-1252"),
        (ARABIC, "Windows-1256"),
        ("Мальчик пошёл в школу.", "Windows-1251"),
        ("少年は学校へ行った。", "Shift_JIS"),
    ],
)
def test_a_legacy_file_is_read_with_no_hint(text, encoding):
    decoded = decode_text(text.encode(encoding))
    assert decoded.text == text
    assert text.encode(decoded.assumed) == text.encode(encoding)


def test_all_of_a_long_file_decides_its_encoding():
    text = "plain words\n" * 30_000 + TURKISH * 3
    assert decode_text(text.encode()) == Decoded(text)


def test_the_user_can_name_the_encoding():
    data = TURKISH.encode("cp1254")
    assert decode_text(data, "cp1254") == Decoded(TURKISH)
    assert error_of(data, "utf8").values == {"encoding": "UTF-8", "line": 1}
    assert error_of(data, "rot13").code == "unknown-encoding"


@pytest.mark.parametrize("name", ["latin1", "iso-8859-9", "utf-16", "koi8-r", "mac turkish"])
def test_any_text_encoding_of_pythons_can_be_named(name):
    text = "Мир" if name == "koi8-r" else "Çöp"
    assert decode_text(text.encode(name), name).text == text


def test_utf8_that_is_cut_short_is_refused_by_its_line():
    error = error_of("Günaydın, nasılsınız?\n".encode() + "ş".encode()[:1])
    assert (error.code, error.values["line"]) == ("wrong-encoding", 2)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"%PDF-1.7\n1 0 obj", "file-is-pdf"),
        (zipped("word/document.xml"), "file-is-document"),
        (b"{\\rtf1\\ansi hello}", "file-is-document"),
        (zipped("xl/workbook.xml"), "file-is-spreadsheet"),
        (b"\xd0\xcf\x11\xe0" + "Workbook".encode("utf-16-le"), "file-is-spreadsheet"),
        (b"\x89PNG\r\n\x1a\n", "file-is-image"),
        (b"\xff\xd8\xff\xe0", "file-is-image"),
        (zipped("notes.txt"), "file-is-archive"),
        (gzip.compress(b"hello"), "file-is-archive"),
        (random.Random(1).randbytes(4000), "file-is-binary"),
        (bytes(100), "file-is-binary"),
        (b"There is one stray \x00 byte in this otherwise ordinary line.", "file-is-binary"),
        (b"a \x00 b c d e\x00 f g h", "file-is-binary"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named(data, code):
    assert error_of(data).code == code


@seed(4)
@given(st.binary(), st.sampled_from([None, *ENCODINGS]))
def test_any_bytes_give_text_or_our_error(data, encoding):
    try:
        text = decode_text(data, encoding).text
    except InputError:
        return
    assert b"\r" not in text.encode()


@pytest.mark.parametrize(
    ("tag", "names"),
    [
        ("en", ["EN", " English", "İNGİLİZCE", "Inglés", "eng", "English sentence", "text_en"]),
        ("tr", ["Türkçe", "Tu\u0308rkc\u0327e", "TURKCE", "Turkish (tr)", "\u00a0Turkish\u00a0"]),
        ("tr-TR", ["tr-TR", "tr_tr"]),
        ("eu", ["Euskara", "euskera", "Basque", "Baskça"]),
        ("ar", ["العربية"]),
        ("pt-BR", ["Portuguese (BR)", "Portuguese (pt-BR)"]),
        ("hyw", ["Hemshin (hyw)", "Western Armenian"]),
        ("fil", ["Tagalog", "tgl"]),
        ("tpi-Latn", ["tpi_Latn", "sentence_tpi_Latn"]),
        ("en-Latn", ["eng_Latn", "sentence_eng_Latn"]),
        (None, ["notes", "not", "key", "text", "", "Notes (English)", "row_name", "Sr. No."]),
    ],
)
def test_names_of_languages(tag, names):
    assert [heading_language(name) for name in names] == [tag] * len(names)


def test_a_file_may_be_named_for_its_language():
    names = ["tr.txt", "story-es.txt", "Masal (Türkçe).txt", "pt-BR", "all about it.txt", "notes"]
    assert list(map(file_language, names)) == ["tr", "es", "tr", "pt-BR", None, None]
    names = ["notes.en-tr.en", "notes.en-tr.tr", "news.tur.txt", "train.de", "Turkish.docx"]
    assert list(map(file_language, names)) == ["en", "tr", "tr", "de", "tr"]
    names = ["my-red-hat.txt", "big-ben.txt", "cat.txt", "let-it-be.txt", "a.en-tr.txt", "app.ts"]
    assert set(map(file_language, names)) == {None}


def test_any_well_formed_tag_may_be_given_outright():
    assert language_tag("hyw_armn") == "hyw-Armn"
    with pytest.raises(InputError, match="unknown-language"):
        language_tag("Elvish")
