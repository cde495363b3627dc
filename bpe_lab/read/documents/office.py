"""What Word and Excel files share: each is a zip of XML parts."""

import re
from io import BytesIO
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from bpe_core.errors import InputError
from bpe_lab import limits

_PICTURES = re.compile("/(?:media|embeddings|fonts)/")


def text_parts(data: bytes) -> dict[str, bytes]:
    """All but the pictures. `zipfile` unpacks no more of a part than the size declared for it."""
    with ZipFile(BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if not _PICTURES.search(part.filename)]
        if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
            raise InputError("file-unpacks-large", megabytes=limits.UNPACKED_BYTES // limits.MB)
        return {part.filename: archive.read(part) for part in parts}


def zipped(parts: dict[str, bytes]) -> BytesIO:
    """A library is given these parts alone, so it can unpack nothing that was not measured."""
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file


def name_of(element: Element) -> str:
    """Without its namespace, of which Office has two for everything."""
    return element.tag.rpartition("}")[2]


def attribute(element: Element, name: str) -> str | None:
    """One that is in the element's own namespace, as Word's are."""
    return element.get(element.tag.removesuffix(name_of(element)) + name)
