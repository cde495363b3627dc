"""Telling what kind of file this is, by its content."""

import re
from typing import Literal

from bpe_core.errors import InputError

Container = Literal["pdf", "word", "excel"]

_SIGNATURES = {
    "file-is-pdf": rb"%PDF-\d",
    "file-is-document": rb"\{\\rtf\d",
    "file-is-image": (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00[^\x00]|MM\x00\*"
        rb"|BM....\x00{4}|....ftyp(?:hei|avif|mif1)"
    ),
    "file-is-pickle": rb"\x80[\x02-\x05].*\.\Z|\([ld]p0\n",
    "file-is-archive": rb"\x1f\x8b\x08|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY",
}
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

# Office files are containers: the names of their parts tell them apart.
_PARTS = {
    "file-locked": ("EncryptedPackage".encode("utf-16-le"),),
    "file-is-slides": (b"ppt/slides/", b"opendocument.presentation"),
    "file-is-document": (b"word/", b"opendocument.text", "WordDocument".encode("utf-16-le")),
    "file-is-spreadsheet": (b"xl/", b"opendocument.spreadsheet", "Workbook".encode("utf-16-le")),
}

_TIME = r"(?:\d+:)?\d\d:\d\d[,.]\d+"
_SUBTITLES = {
    "vtt": r"WEBVTT\b",
    "srt": rf"(?:\d+ *\n)?{_TIME} *--> *{_TIME}",
    "sbv": rf"{_TIME},{_TIME}\n",
    "ass": r"\[Script Info\]",
    "ttml": r"(?:<[?!][^>]*>\s*)*<(?:tt:)?tt\s[^>]*ttml",
    "sami": r"(?i:<sami>)",
    "microdvd": r"\{\d+\}\{\d+\}",
    "lrc": rf"(?:\[[a-z]+:[^\]\n]*\]\s+)*\[{_TIME}\]",
}
_HTML = re.compile(
    r"\s*(?:<(?:\?xml|!--)[^>]*>\s*)*<(?:!doctype html|html\b|table\b)", re.IGNORECASE
)
_TRANSLATION_FORMATS = {
    "JSON": r'\A\s*\[?\s*\{\s*"',
    "TMX": r"<tmx\b",
    "XLIFF": r"<xliff\b",
    "PO": r'(?m)^msgid "',
}

_SAMPLE = 8192


def container_of(data: bytes) -> Container | None:
    """The kind of a file that is not text, but has text which we can take out."""
    if re.match(rb"\s*%PDF-\d", data):
        return "pdf"
    if not data.startswith(_ZIP) or b"ppt/slides/" in data:
        return None
    return "word" if b"word/document" in data else "excel" if b"xl/workbook.xml" in data else None


def refuse_known_formats(data: bytes) -> None:
    """Raise if the file is a PDF, a document, a spreadsheet, an image or an archive."""
    for code, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise InputError(code)
    if data.startswith((_ZIP, _OLD_OFFICE)):
        for code, parts in _PARTS.items():
            if any(part in data for part in parts):
                raise InputError(code)
        if b"[Content_Types].xml" in data:
            raise InputError("file-damaged")
        raise InputError("file-is-archive" if data.startswith(_ZIP) else "file-is-document")


def refuse_translation_formats(text: str) -> None:
    """Raise if sentence pairs are in a translators' or programmers' format, and not in a table."""
    for name, sign in _TRANSLATION_FORMATS.items():
        if re.search(sign, text[:_SAMPLE]):
            raise InputError("table-other-format", format=name)


def subtitles_format(text: str) -> str | None:
    start = text[:_SAMPLE].lstrip()
    return next((kind for kind, sign in _SUBTITLES.items() if re.match(sign, start)), None)


def is_html(text: str) -> bool:
    return bool(_HTML.match(text[:_SAMPLE]))
