"""What a .docx file shows, a paragraph to a line."""

import re
from xml.etree.ElementTree import Element, fromstring, tostring

import mammoth

from bpe_core.fast.jobs import Job, Progress
from bpe_lab.read.documents.office import attribute, name_of, text_parts, zipped
from bpe_lab.read.documents.web_page import page_text
from bpe_lab.read.text import Remark

_TEXT_PART = re.compile(r"word/(?:document\d*|footnotes|endnotes)\.xml")
# mammoth drops these with their text: fields, right-to-left runs, words with furigana.
_WRAPPERS = {"fldSimple", "dir", "bdo", "ruby", "rubyBase"}
_READING_AIDS = {"rt", "rubyPr"}
# It also drops all but the plainest break and tab, which runs words together.
_PLAIN_GAPS = {"br": "br", "cr": "br", "ptab": "tab"}

Styles = dict[str, Element]


def read(data: bytes, limit: int, is_table: bool) -> Job[tuple[str, list[Remark]]]:
    parts = text_parts(data)
    yield Progress("read", 0, 1)
    remarks = [Remark("word", {})]
    if any(b"<m:oMath" in content for content in parts.values()):
        remarks.append(Remark("equations", {}))
    listed = fromstring(parts.get("word/styles.xml", b"<none/>")).findall("{*}style")
    styles = {attribute(style, "styleId") or "": style for style in listed}
    for name in filter(_TEXT_PART.fullmatch, parts):
        root = fromstring(parts[name])
        _keep_what_is_seen(root, styles, in_hidden_style=False)
        parts[name] = tostring(root)
    # By way of HTML, since `extract_raw_text` runs words together across a line break.
    page = mammoth.convert_to_html(
        zipped(parts), convert_image=lambda _: [], include_embedded_style_map=False
    )
    return page_text(page.value, is_table, keeps_spaces=True), remarks


def _keep_what_is_seen(parent: Element, styles: Styles, in_hidden_style: bool) -> None:
    if name_of(parent) == "p":
        in_hidden_style = bool(_style_hides(parent.find("{*}pPr/{*}pStyle"), styles))
    kept: list[Element] = []
    for child in parent:
        name = name_of(child)
        if name in _READING_AIDS or (name == "r" and _is_hidden(child, styles, in_hidden_style)):
            continue
        if name in _PLAIN_GAPS:
            child = Element(child.tag.removesuffix(name) + _PLAIN_GAPS[name])
        _keep_what_is_seen(child, styles, in_hidden_style)
        kept += child if name in _WRAPPERS else [child]
    parent[:] = kept


def _is_hidden(run: Element, styles: Styles, in_hidden_style: bool) -> bool:
    said = (_vanishes(run), _style_hides(run.find("{*}rPr/{*}rStyle"), styles), in_hidden_style)
    return next(each for each in said if each is not None)


def _style_hides(reference: Element | None, styles: Styles) -> bool | None:
    """None if neither the style nor one that it is based on says."""
    for _ in styles:  # A damaged file's styles may be based on each other.
        style = None if reference is None else styles.get(attribute(reference, "val") or "")
        if style is None:
            break
        if (said := _vanishes(style)) is not None:
            return said
        reference = style.find("{*}basedOn")
    return None


def _vanishes(formatted: Element) -> bool | None:
    mark = formatted.find("{*}rPr/{*}vanish")
    return None if mark is None else attribute(mark, "val") not in ("0", "false", "off")
