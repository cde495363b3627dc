"""From a file's bytes to its text. Only the byte order mark and the line endings are changed."""

import codecs
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bpe_core.errors import InputError
from bpe_lab.read.formats import refuse_known_formats

# What a page offers: the name that people know, and Python's codec.
ENCODINGS = {
    "UTF-8": "utf_8",
    "UTF-16LE": "utf_16_le",
    "UTF-16BE": "utf_16_be",
    "UTF-32LE": "utf_32_le",
    "UTF-32BE": "utf_32_be",
    **{f"Windows-{page}": f"cp{page}" for page in (*range(1250, 1259), 874)},
    "Mac-Roman": "mac_roman",
    "Mac-Turkish": "mac_turkish",
    "Shift_JIS": "cp932",
    "GBK": "gbk",
    "Big5": "cp950",
    "EUC-KR": "cp949",
}


class Remark(NamedTuple):
    """What the user should know of how a file was read. The sentence is `bring.remark.CODE`."""

    code: str
    values: dict[str, str | int]


@dataclass
class Decoded:
    """`assumed` names the encoding that was found, unless that is one of Unicode's."""

    text: str
    assumed: str | None = None
    remarks: list[Remark] = field(default_factory=list)


def decode_text(data: bytes, encoding: str | None = None) -> Decoded:
    """Read a file in the given encoding, or else in the one that chardet finds."""
    decoded = decode_bytes(data, encoding)
    return replace(decoded, text=plain_lines(decoded.text))


def decode_bytes(data: bytes, encoding: str | None) -> Decoded:
    """As `decode_text`, with the line endings left as they are."""
    refuse_known_formats(data)
    codec = _codec_named(encoding or _found_encoding(data))
    name = _usual_name(codec)
    try:
        text = data.decode(codec).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        line = plain_lines(data[: error.start].decode(codec, errors="replace")).count("\n") + 1
        raise InputError("wrong-encoding", encoding=name, line=line) from None
    if "\0" in text:
        raise InputError("file-is-binary")
    if encoding or data.isascii() or codec.startswith("utf"):
        return Decoded(text)
    return Decoded(text, name, [Remark("assumed-encoding", {"encoding": name})])


def plain_lines(text: str) -> str:
    """Without a byte order mark, and with every line ending as a line feed."""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _found_encoding(data: bytes) -> str:
    import chardet  # Late, since a notebook has our packages alone.

    # Offered the pages of DOS and the old Mac too, it takes a Windows apostrophe for a letter.
    eras = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_ISO
    found = chardet.detect(data, encoding_era=eras, max_bytes=len(data) + 1, prefer_superset=True)
    if found["encoding"] is None:
        raise InputError("file-is-binary")
    return found["encoding"]


def _usual_name(codec: str) -> str:
    names = (name for name, known in ENCODINGS.items() if _bare(known) == _bare(codec))
    return next(names, codec.upper().removesuffix("-SIG"))


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


def _codec_named(name: str) -> str:
    """One of `ENCODINGS`, or any other that Python knows."""
    listed = (codec for known, codec in ENCODINGS.items() if _bare(known) == _bare(name))
    try:
        codec = codecs.lookup(next(listed, name)).name
        b" ".decode(codec, errors="replace")  # rot13 and the like are codecs too, but not of text
    except (LookupError, ValueError):
        raise InputError("unknown-encoding", name=name, known=", ".join(ENCODINGS)) from None
    return codec
