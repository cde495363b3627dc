"""The spoken words of subtitles, each once, without their numbers, times and tags."""

import html
import re
from itertools import pairwise

import pysubs2

from bpe_core.errors import InputError

_TAG = r"/?(?:[bius]|font|ruby|rt|[cv](?:\.[^\s>]+)?|lang)(?:\s[^<>]*)?>"
# In SRT and WebVTT these are text, which the library would take for markup.
_SEEMS_MARKUP = re.compile(rf"(\{{\\[^{{}}\n]*\}})|[{{\\]|<(?!{_TAG})", re.IGNORECASE)
_WORD_TIME = re.compile(r"<(?:\d+:)?\d\d:\d\d\.\d+>")
_BLINK_MILLISECONDS = 50
_MOST_LINES_SHOWN = 4


def subtitles_text(source: str, kind: str) -> str:
    if kind == "lrc":
        bare = re.sub(r"(?m)^(?:\[\w+:[^\]\n]*\])+", "", _WORD_TIME.sub("", source))
        lines = _lines(bare)
    else:
        lines = _spoken_once(_cues(source, kind))
    if not lines:
        raise InputError("file-has-no-text")
    return "\n".join(lines)


def _cues(source: str, kind: str) -> list[pysubs2.SSAEvent]:
    if kind == "sbv":
        source, kind = re.sub(r"(?m)^([\d:.]{7,}),([\d:.]{7,})$", r"0\n\1 --> \2", source), "srt"
    if kind == "vtt":
        # The library would take a comment, or a cue's name, for the end of the cue before it.
        cues = (re.search(r"(?ms)^[^\n]{1,40}-->.*", block) for block in source.split("\n\n"))
        source = "\n\n0\n".join(cue[0] for cue in cues if cue)
    if kind in ("srt", "vtt"):
        source = re.sub(r"<rt>[^<]*</rt>", "", _WORD_TIME.sub("", source))
        source = _SEEMS_MARKUP.sub(lambda found: found[1] or f"&#{ord(found[0])};", source)
        # And it takes a number at a cue's end for that of the next, so each is given one to take.
        source += "\n\n0\n"
    try:
        # MicroDVD counts frames, and any rate will do.
        events = pysubs2.SSAFile.from_string(source.lstrip(), kind, fps=25)
    except (pysubs2.Pysubs2Error, ValueError, SyntaxError, LookupError, NotImplementedError):
        raise InputError("file-damaged") from None
    return [event for event in events if event.is_text]


def _spoken_once(cues: list[pysubs2.SSAEvent]) -> list[str]:
    """Automatic captions show a line again as it rolls up. In others, a repeat is spoken twice."""
    shown = [_lines(html.unescape(cue.plaintext)) for cue in cues]
    carried = [0] + [
        _overlap(*lines) if later.start <= earlier.end + _BLINK_MILLISECONDS else 0
        for lines, (earlier, later) in zip(pairwise(shown), pairwise(cues), strict=True)
    ]
    rolls = any(0 < count < len(lines) for count, lines in zip(carried, shown, strict=False))
    rolls &= 3 * sum(map(bool, carried)) >= len(cues)
    return [line for at, lines in enumerate(shown) for line in lines[carried[at] * rolls :]]


def _overlap(earlier: list[str], later: list[str]) -> int:
    sizes = range(min(len(later), _MOST_LINES_SHOWN), 0, -1)
    return next((size for size in sizes if earlier[-size:] == later[:size]), 0)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]
