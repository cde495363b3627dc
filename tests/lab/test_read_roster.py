import pytest

from bpe_core.errors import InputError
from bpe_lab.read.roster import read_roster, told_apart

CANVAS = """Student,ID,Section,Quiz 1 (11)
,,,Manual Posting
    Points Possible,,,10.00
"Okoro, Ada",101,Sec 1,9
Student,ID,Section,Quiz 1 (11)
"Lind, Bo",102,Sec 1,7
"Student, Test",999,Sec 1,
Total,,,16"""


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("\ufeffAl  Bo\r\n\r\n Cy, Di \r\nAl Bo", ["Al Bo", "Cy, Di", "Al Bo"]),
        ("\tAl Bo\n\tCy Di\t", ["Al Bo", "Cy Di"]),
        ("1. Al Bo\n2. Cy Di", ["Al Bo", "Cy Di"]),
        ("Ann Lee\nStudent\nCem", ["Ann Lee", "Cem"]),
        ("Class 3\nName\nCem", ["Cem"]),
        ("First name / Last name,Roles\nAl Bo,Student\nCy Di,Student", ["Al Bo", "Cy Di"]),
        ("Öğrenci;;Notlar\nAdı;Soyadı;Vize\nIşıl;Şen;45", ["Işıl Şen"]),
        ("Nombre,Primer apellido,Segundo apellido,Nota\nAna,Ruiz,Gil,7", ["Ana Ruiz Gil"]),
        ("Class list\nAl Bo", ["Al Bo"]),
        ("First name,Last name\nAl,Bo\nJo,Bo_PreviewUser", ["Al Bo"]),
        ("Adi\nAl", ["Adi", "Al"]),
        ("s1001\ns1002", ["s1001", "s1002"]),
        (
            "Ayşe Yılmaz <a@b.example>\nBob Stone b@b.example\nCy,c@b.example",
            ["Ayşe Yılmaz", "Bob Stone", "Cy"],
        ),
        ("Name\nCy, Di\nE\u0301va\nGroup 2", ["Cy, Di", "Éva", "Group 2"]),
        ("First name,Last name,Email address\nAl,Bo,a@b.example", ["Al Bo"]),
        ("Last Name,First Name(s),Grade\nLee,Ann,3\nLee,Bob,4", ["Ann Lee", "Bob Lee"]),
        ("Name,First name,Grade\nAnn Lee,Ann,3", ["Ann Lee"]),
        ("Nachname;Vorname;Note\nMüller;Jan;5", ["Jan Müller"]),
        ("Name;Vorname;Matrikel\nMüller;Jan;5\nMüller;Eva;6", ["Jan Müller", "Eva Müller"]),
        ("Nom;Prénom;Note\nOkoro;Ada;17", ["Ada Okoro"]),
        ("Apellidos,Nombre,Nota\nRuiz Gil,Ana,7", ["Ana Ruiz Gil"]),
        (CANVAS, ["Okoro, Ada", "Lind, Bo"]),
        ("Öğrenci No;ADI;SOYADI\n12;Işıl;Şen\n;Toplam;", ["Işıl Şen"]),
        ("Sıra;Öğrenci Adı;Öğrenci Soyadı\n1;Işıl;Şen", ["Işıl Şen"]),
        ("No;İsim;Soyisim\n1;Işıl;Şen", ["Işıl Şen"]),
        ("sep=,\nClass 3,,\nNo,Name,Mail\n1,Al Bo,", ["Al Bo"]),
        ("First,Last,Grade\nAl,Bo,55", ["Al Bo"]),
        ("Student,Name\n1001,Al", ["Al"]),
        ("| Name | Mark |\n|---|---|\n| Al Bo | 5 |", ["Al Bo"]),
    ],
)
def test_names_and_nothing_else(text, names):
    assert read_roster(text) == names


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Ayşe Yılmaz,20231234,45\nBob Stone,20231235,FF", "roster-no-heading"),
        *((f"Al Bo{between}pass", "roster-no-heading") for between in ("\t", ";", ",", ", ", "|")),
        ("Al Bo,Student\nCy Di,Student", "roster-no-heading"),
        ("No,Name,No,Name\n1,Al,2,Cy", "roster-side-by-side"),
        ("Name,Mark\nLee, Ann,90", "roster-more-than-names"),
        ("Bo, A", "roster-no-heading"),
        ("Surname,Called,Grade\nLee,Ann,3", "roster-no-heading"),
        *(
            (f"Al Bo{more}", "roster-more-than-names")
            for more in (" 45", " - pass", " (absent)", " FF")
        ),
        ("a@b.example", "roster-more-than-names"),
        *(
            (f"Name\n{cell}", "roster-more-than-names")
            for cell in ("Al,45", "Al,A", "a@b.c", "#N/A")
        ),
        ("a" * 60_000, "roster-long-name"),
    ],
)
def test_what_may_hold_more_than_names_is_asked_about(text, code):
    with pytest.raises(InputError, match=code):
        read_roster(text)


def test_chosen_columns_overrule_the_header():
    assert read_roster("12\tAl\tBo\t45", [None, "name", "name", None]) == ["Al Bo"]
    assert read_roster("Surname,Called,Grade\nLee,Ann,3", ["name", "name", None]) == ["Ann Lee"]


def test_headings_that_are_not_known_get_no_sheet_and_a_first_student_does():
    assert read_roster("Nr,Teilnehmer,Note\n1,Al Bo,2", [None, "name", None]) == ["Al Bo"]
    assert read_roster("Al Bo,FF\nCy Di,45", ["name", None]) == ["Al Bo", "Cy Di"]


def test_namesakes_are_told_apart():
    assert told_apart(["Al", "Al", "Al (2)"]) == ["Al", "Al (2)", "Al (2) (2)"]
