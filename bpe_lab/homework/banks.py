"""Question banks that a course system marks: one question for each variant, and no names."""

import io
import zipfile
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import NamedTuple
from xml.etree.ElementTree import Element

from bpe_lab.homework.markup import Wording, as_html, as_xml, node, table
from bpe_lab.homework.paper import task
from bpe_lab.homework.variants import MERGES, Variant

_BETWEEN = (" ", "+", " + ", ",", ", ", "|", " | ", "-", " - ", "/", " / ", "·", " · ")
_POINTS = 2 * MERGES + 1
_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"


class Blank(NamedTuple):
    name: str
    accepted: list[str]


def moodle(variants: Sequence[Variant], seed: str, say: Wording) -> bytes:
    """Moodle XML: a category of Cloze questions. Answers are letters, so none needs escaping."""

    def field(blank: Blank) -> str:
        kind = "NUMERICAL" if blank.accepted[0].isdecimal() else "SHORTANSWER"
        return f"{{1:{kind}:={'~='.join(blank.accepted)}}}"

    category = f"$course$/top/{_title(seed, say).replace('/', '//')}"
    questions = (
        node(
            "question",
            node("name", node("text", say("variant", number=number))),
            node("questiontext", node("text", _question(variant, field, say)), format="html"),
            type="cloze",
        )
        for number, variant in enumerate(variants, 1)
    )
    heading = node("question", node("category", node("text", category)), type="category")
    return as_xml(node("quiz", heading, *questions))


def canvas(variants: Sequence[Variant], seed: str, say: Wording) -> bytes:
    """A QTI 1.2 package: a quiz that picks one question from a group."""
    # Canvas replaces a quiz that it has already imported under the same identifier.
    ident = "bpe" + sha256(repr([each.words for each in variants]).encode()).hexdigest()[:16]
    selection = node(
        "selection",
        node("selection_number", "1"),
        node("selection_extension", node("points_per_item", str(_POINTS))),
    )
    items = (_item(f"{ident}_{at}", at, variant, say) for at, variant in enumerate(variants, 1))
    title = _title(seed, say)
    group = node(
        "section", node("selection_ordering", selection), *items, ident=f"{ident}_all", title=title
    )
    quiz = node(
        "assessment", node("section", group, ident="root_section"), ident=ident, title=title
    )
    path = f"{ident}/{ident}.xml"
    resource = node("resource", node("file", href=path), identifier=ident, type="imsqti_xmlv1p2")
    manifest = node(
        "manifest",
        node("metadata", node("schema", "IMS Content"), node("schemaversion", "1.1.3")),
        node("organizations"),
        node("resources", resource),
        identifier=f"{ident}_manifest",
        xmlns=_PACKAGE,
    )
    roots = {"imsmanifest.xml": manifest, path: node("questestinterop", quiz, xmlns=_QTI)}
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w") as archive:
        for name, root in roots.items():
            archive.writestr(zipfile.ZipInfo(name), as_xml(root), zipfile.ZIP_DEFLATED)
    return package.getvalue()


def _title(seed: str, say: Wording) -> str:
    return f"{say('title')} ({seed})"


def _blanks(variant: Variant) -> list[Blank]:
    def spellings(tokens: Sequence[str]) -> list[str]:
        quoted = [[f"{mark}{token}{mark}" for token in tokens] for mark in ("", "'")]
        listed = [comma.join(each) for each in quoted for comma in (", ", ",")]
        bracketed = [form.format(each) for form in ("({})", "[{}]") for each in listed]
        return [*(between.join(tokens) for between in _BETWEEN), *bracketed]

    blanks = []
    for step, (left, right, count) in enumerate(variant.merges, 1):
        blanks.append(Blank(f"pair{step}", [*spellings([left, right]), left + right]))
        blanks.append(Blank(f"count{step}", [str(count)]))
    return [*blanks, Blank("cut", spellings(variant.cut()))]


def _question(variant: Variant, field: Callable[[Blank], str], say: Wording) -> str:
    *merges, cut = map(field, _blanks(variant))
    rows = ([str(step + 1), *merges[2 * step : 2 * step + 2]] for step in range(MERGES))
    return as_html(
        *task(variant, say),
        node("p", say("how-to-type")),
        table([say("merge"), say("pair"), say("count")], rows),
        node("p", f"{say('then-cut', word=variant.unseen)} {cut}"),
    )


def _item(ident: str, number: int, variant: Variant, say: Wording) -> Element:
    """Canvas lists the accepted texts of a blank as choices, and shows a box in their place."""
    facts = {"question_type": "fill_in_multiple_blanks_question", "points_possible": str(_POINTS)}
    fields = (
        node("qtimetadatafield", node("fieldlabel", label), node("fieldentry", entry))
        for label, entry in facts.items()
    )
    question = _question(variant, lambda blank: f"[{blank.name}]", say)
    responses, conditions = [], []
    for at, (name, accepted) in enumerate(_blanks(variant), 1):
        response = f"response_{name}"
        ids = {str(100 * at + place): text for place, text in enumerate(accepted)}
        labels = (node("response_label", _material(text), ident=id_) for id_, text in ids.items())
        choices = node("render_choice", *labels)
        responses.append(
            node("response_lid", _material(name), choices, ident=response, rcardinality="Single")
        )
        any_of = node("or", *(node("varequal", id_, respident=response) for id_ in ids))
        score = node("setvar", f"{100 / _POINTS:.2f}", varname="SCORE", action="Add")
        conditions.append(
            node("respcondition", node("conditionvar", any_of), score, **{"continue": "Yes"})
        )
    outcome = node("decvar", varname="SCORE", vartype="Decimal", minvalue="0", maxvalue="100")
    return node(
        "item",
        node("itemmetadata", node("qtimetadata", *fields)),
        node("presentation", _material(question, "text/html"), *responses),
        node("resprocessing", node("outcomes", outcome), *conditions),
        ident=ident,
        title=say("variant", number=number),
    )


def _material(text: str, kind: str = "text/plain") -> Element:
    return node("material", node("mattext", text, texttype=kind))
