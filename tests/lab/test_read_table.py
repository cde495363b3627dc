import csv
import io

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from bpe_core.errors import InputError
from bpe_core.fast.jobs import finish
from bpe_lab import limits
from bpe_lab.read import table as tables
from bpe_lab.read.file import read_table_file
from bpe_lab.read.languages import heading_for, heading_language, names_by_tag

ROWS = [
    ["Yes, I came; you left.", "Evet, geldim; sen gittin."],
    ['"Stop," she said.', '"Dur" dedi.'],
    ["Two\nlines", "İki\nsatır"],
    ["=1+1", "</script>{{7*7}}"],
]
PAIRS = [{"en": english, "tr": turkish} for english, turkish in ROWS]


def read_pairs(source, encoding=None, **options):
    if isinstance(source, bytes):
        source = finish(read_table_file(source, encoding)).text
    return tables.read_pairs(source, **options)


def saved(rows, **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, **dialect).writerows(rows)
    return buffer.getvalue()


LAYOUTS = {
    "clean": [["en", "tr"], *ROWS],
    "names": [[" English", "Türkçe\u00a0"], *ROWS],
    "tags": [["EN", "tr-TR"], *ROWS],
    "title": [["Week 3, pairs"], [], ["en", "tr"], *ROWS],
    "title of languages": [["English", "Turkish"], ["en", "tr"], *ROWS],
    "empty rows and columns": [["", *row, "", ""] for row in [["en", "tr"], ["", ""], *ROWS]],
    "id and notes": [["id", "en", "Notes", "tr"], *(["7", e, "", t] for e, t in ROWS)],
    "named ids": [["No", "en", "tr"], *(["greeting", *row] for row in ROWS)],
    "fenced": [["```csv"], ["en", "tr"], *ROWS, ["```"]],
    "header twice": [["en", "tr"], *ROWS[:2], ["en", "tr"], *ROWS[2:]],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("delimiter", "\t,;")
def test_a_table_as_people_save_it_gives_the_clean_result(layout, delimiter):
    text = saved(LAYOUTS[layout], delimiter=delimiter)
    for source in [text, text.rstrip("\r\n"), *map(text.encode, ["utf-8-sig", "utf-16", "cp1254"])]:
        table = read_pairs(source)
        assert (table.languages, table.rows, table.skipped) == (["en", "tr"], PAIRS, [])


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ('en\ttr\n"Stop" she said.\t"Dur" dedi.', [['"Stop" she said.', '"Dur" dedi.']]),
        ('en\ttr\n"Go\tGit\nnow"\thadi', [['"Go', "Git"], ['now"', "hadi"]]),
        ('en\ttr\nGo\t"Git\nnow"\thadi', [["Go", '"Git'], ['now"', "hadi"]]),
        ('en\ttr\n"Go\tGit"', [['"Go', 'Git"']]),
        ('en, tr\nYes, "Evet, tabii"', [["Yes", "Evet, tabii"]]),
        ("sep=;\nen;tr\nYes, sir;Evet", [["Yes, sir", "Evet"]]),
        ("English, Turkish\nen\ttr\nYes\tEvet", [["Yes", "Evet"]]),
        ("| en | tr |\n|---|:--|\n| Yes, sir | Evet |", [["Yes, sir", "Evet"]]),
        ("en,tr\nEnglish,İngilizce\nno,ne", [["English", "İngilizce"], ["no", "ne"]]),
        ("en,id\nGood morning.,Selamat pagi.", [["Good morning.", "Selamat pagi."]]),
    ],
)
def test_typed_tables(text, rows):
    assert [list(row.values()) for row in read_pairs(text).rows] == rows


def test_rows_with_a_missing_side_are_reported_as_a_spreadsheet_numbers_them():
    table = read_pairs('Title\nes,eu,fr,nota\n"a\nb",b,c\n\nd,,f\ng,h,i,x\nj')
    assert table.languages == ["es", "eu", "fr"]
    assert (table.numbers, table.skipped, table.ignored) == ([3, 6], [5, 7], ["nota"])


def test_a_cell_keeps_its_no_break_spaces():
    assert read_pairs("en,de\n5 km,5\u00a0km").rows[0]["de"] == "5\u00a0km"


def test_regions_are_kept_where_they_tell_columns_apart():
    assert read_pairs("en-GB,pt-BR,pt-PT\na,b,c").languages == ["en", "pt-BR", "pt-PT"]


def test_a_legacy_table_is_read_by_its_languages():
    table = read_pairs("English,العربية\nThe boy,الولد".encode("cp1256"))
    assert table.rows == [{"en": "The boy", "ar": "الولد"}]
    russian = read_pairs("Title\nEnglish;Русский\nThe boy;Мальчик".encode("cp1251"))
    assert russian.rows == [{"en": "The boy", "ru": "Мальчик"}]
    assert read_pairs("en,tr\nice,ış".encode("cp1254"), "Windows-1252").rows[0]["tr"] == "ýþ"


@pytest.mark.parametrize(
    ("text", "code", "values"),
    [
        (" \n", "table-empty", {}),
        ("Hello\tMerhaba\nYes\tEvet", "table-no-header", {"first": "Hello\tMerhaba"}),
        ("id,en\n1,Hello", "table-no-header", {"first": "id,en"}),
        ("en,tr\nHello,", "table-no-pairs", {"row": 1}),
        ("en,tr\na,b\nYes, sir,Evet", "table-extra-cells", {"row": 3, "delimiter": ","}),
        ("en,English\na,b", "table-language-twice", {"heading": "English"}),
        ("id,en,tr\nrumah,house,ev", "table-id-or-language", {"heading": "id"}),
        ("English\tTurkish\n41\tLet us go.\t97\tGidelim.", "table-extra-tabs", {"row": 2}),
        ("en\ttr\nYes\tEvet\nGo\t\tGit", "table-extra-tabs", {"row": 3}),
        (
            "house,casa\ngarden,jardín\nis,es\nwater,agua",
            "table-no-header",
            {"first": "house,casa"},
        ),
        ("is,es\nwater,agua", "table-no-header", {"first": "is,es"}),
        ("cat,kedi\nEnglish,İngilizce\ndog,köpek", "table-no-header", {"first": "cat,kedi"}),
        ('en;tr\n"I am.;Buradayım.\nNext.;Sonraki.\nCome.";Gel.', "table-open-quote", {"row": 2}),
        (
            "English\tTurkish\nGo.\tGit.\nEnglish\tGerman\nGo.\tGeh.",
            "table-second-header",
            {"row": 3},
        ),
        ("en,tr\nGo.,Git.\nStop.,Dur.\nen,de\nGo.,Geh.", "table-second-header", {"row": 4}),
        ("en,tr,notes\nHello, friend.,Merhaba.", "table-extra-cells", {"row": 2, "delimiter": ","}),
        ("id,en,tr\ngreeting one,Hello.,Merhaba.", "table-id-or-language", {"heading": "id"}),
        ("English,Turkish,Src\nhouse,ev,book", "table-id-or-language", {"heading": "Src"}),
        ('{"translation": {"en": "Go.", "tr": "Git."}}', "table-other-format", {"format": "JSON"}),
        ('<?xml version="1.0"?>\n<tmx version="1.4">', "table-other-format", {"format": "TMX"}),
        ('#: a.py\nmsgid "Go."\nmsgstr "Git."', "table-other-format", {"format": "PO"}),
    ],
)
def test_what_is_unclear_gets_a_message(text, code, values):
    with pytest.raises(InputError) as caught:
        read_pairs(text)
    assert (caught.value.code, caught.value.values) == (code, values)


@pytest.mark.parametrize(
    "heading",
    ["sentence_id", "Sentence No", "Nº", "Sr.", "Sr. No.", "ID", "it", "Norwegian", "text_id"],
)
@pytest.mark.parametrize("labels", [("1", "2"), ("1.", "2."), ("0,5", "12-3")])
def test_a_column_of_numbers_is_never_a_language(heading, labels):
    rows = [
        [heading, "English", "Turkish"],
        [labels[0], "Hello.", "Merhaba."],
        [labels[1], "Go", "Git"],
    ]
    table = read_pairs(saved(rows))
    assert (table.columns, table.ignored) == ([None, "en", "tr"], [heading])


@pytest.mark.parametrize("heading", ["Pronunciation (ipa)", "Gloss (en)", "Sound (xsa)"])
def test_a_column_about_a_language_costs_no_rows(heading):
    table = read_pairs(f"English,Turkish,{heading}\nGo.,Git.,ɡit\nStop.,Dur.,")
    assert (table.languages, table.skipped, table.ignored) == (["en", "tr"], [], [heading])


def test_a_spreadsheets_error_or_a_dash_is_a_missing_side():
    assert read_pairs("en\ttr\na\t#N/A\nb\t#NAME?\nc\t-\n#one!\t#tag").skipped == [2, 3, 4]


def test_a_heading_may_say_more_in_brackets():
    header = "Source (English),Chinese (Simplified),Chinese (Traditional),Chinese (Pinyin)"
    assert read_pairs(f"{header}\nbook,书,書,shū").columns == ["en", "zh-Hans", "zh-Hant", None]


def test_two_windows_files_pasted_side_by_side():
    assert read_pairs(b"en\r\ttr\r\nHello.\r\tMerhaba.\r\n").rows == [
        {"en": "Hello.", "tr": "Merhaba."}
    ]


def test_a_row_like_a_pair_above_the_header_is_named():
    assert read_pairs("Week 3, pairs\nen,tr\nGo on.,Devam et.").above == [1]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("41\tLet us go.\t97\tGidelim.\n42\tis\t98\tes", [None, "en", None, "tr"]),
        ("#separator:tab\n#html:false\nLet us go.\tGidelim.\nis\tes", ["en", "tr"]),
        ("source,target\nLet us go.,Gidelim.\nis,es", ["en", "tr"]),
        ("German;French\nLet us go.;Gidelim.\nis;es", ["en", "tr"]),
    ],
)
def test_columns_can_be_chosen_and_the_choice_goes_with_the_text(text, columns):
    wanted = [{"en": "Let us go.", "tr": "Gidelim."}, {"en": "is", "tr": "es"}]
    assert read_pairs(text, columns=columns).rows == wanted
    assert read_pairs(tables.with_columns(text, columns)).rows == wanted


def test_chosen_columns_must_fit_the_table():
    for columns, code in [
        (["en", "tr"], "table-columns-count"),
        (["en", "tr", None], "table-numbers"),
    ]:
        with pytest.raises(InputError, match=code):
            read_pairs("41\tLet us go.\tGidelim.", columns=columns)


def test_a_header_that_we_wrote_means_just_what_it_says():
    for tag in [*names_by_tag(), "pt-BR", "sr-Latn", "xyz"]:
        assert heading_language(heading_for(tag)) == tag
    table = read_pairs("German (de-CH)\tFinnish (fi)\nDeutsch\tSuomi")
    assert table.rows == [{"de-CH": "Deutsch", "fi": "Suomi"}]


def test_the_row_limit():
    full = "en,tr\n" + "a,b\n" * limits.TABLE_ROWS
    assert len(read_pairs(full).rows) == limits.TABLE_ROWS
    with pytest.raises(InputError, match="table-too-long"):
        read_pairs(full + "a,b")


SENTENCE = st.text('xş ",;\n', min_size=1).map(str.strip).filter(bool)


@seed(4)
@given(st.lists(st.tuples(SENTENCE, SENTENCE), min_size=1), st.sampled_from("\t,;"))
def test_whatever_the_csv_module_writes_is_read_back(rows, delimiter):
    try:
        table = read_pairs(saved([("en", "tr"), *rows], delimiter=delimiter))
    except InputError as error:
        assert error.code == "table-open-quote"
        assert any("\n" in cell and delimiter in cell for row in rows for cell in row)
        return
    assert [tuple(row.values()) for row in table.rows] == rows


PIECE = st.sampled_from(["en", "tr", "id", "en,tr\n", *'\t,;|"\n\r ()']) | st.text(max_size=3)


@seed(4)
@given(st.lists(PIECE).map("".join) | st.binary())
def test_any_input_gives_complete_rows_or_our_error(source):
    try:
        table = read_pairs(source)
    except InputError:
        return
    assert len(table.languages) >= 2
    assert all(list(row) == table.languages and all(row.values()) for row in table.rows)
