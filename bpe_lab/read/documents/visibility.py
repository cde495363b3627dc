"""Which elements of an HTML page a browser does not show."""

import re
from typing import NamedTuple

_UNSEEN = {"title", "script", "style", "template", "noscript", "svg", "rt", "rp", "datalist"}
_UNSEEN |= {"iframe", "audio", "video", "canvas", "object", "annotation"}
# The marks that lead from a Word file's text to its notes, and back.
_NOTE_LINKS = ("#footnote-", "#endnote-")
_DECLARATION = re.compile(r"(?<![\w-])(display|visibility|mso-hide|opacity)\s*:\s*([\w.-]+)")
_HIDING = {"none", "hidden", "collapse", "all", "0"}
# Round blocks, this only removes the gaps between them, and they set a size of their own.
_NO_SIZE = re.compile(r"font-size\s*:\s*0[a-z]*\s*(?:[;!]|$)")
_STYLE_SHEET = re.compile(r"<style(?![^>]*media=.?print)[^>]*>([^<]*+(?:<!--[^<]*+)?)", re.I)
# Comments, and rules that hold only on paper or on some screens.
_SET_ASIDE = re.compile(
    r"/\*.*?(?:\*/|\Z)|<!--|@(?!media\s+(?:screen|all)\s*\{)[^{};]*+(?:;|\{(?:[^{}]++|\{[^{}]*+\})*+\})",
    re.DOTALL,
)
_COMPOUND = re.compile(r"[\w-]*+(?:[.#][\w-]++)*+")

# What a selector can name of an element: `p`, `.answer`, `#key`.
Names = frozenset[str]


class _Rule(NamedTuple):
    specificity: list[int]
    place: int
    selector: list[Names]
    style: dict[str, str]


class Visibility:
    """Follows the page's own style sheets, as far as they go by tag, class, id and ancestor."""

    def __init__(self, html: str) -> None:
        self._rules: dict[str, list[_Rule]] = {}
        self._styles: dict[tuple[Names, ...], dict[str, str]] = {}
        css = _SET_ASIDE.sub("", "\n".join(_STYLE_SHEET.findall(html)))
        for place, rule in enumerate(css.split("}")):
            selectors, _, declarations = rule.rpartition("{")
            style = dict(_DECLARATION.findall(declarations.lower()))
            style.pop("opacity", None)  # A sheet has it for what is about to fade in.
            for selector in selectors.rpartition("{")[2].split(",") if style else ():
                self._add(selector.replace(">", " ").split(), place, style)

    def hides(self, tag: str, attributes: dict[str, str], ancestors: list[Names]) -> bool:
        inline = attributes.get("style", "").lower()
        style = self._style_of(*ancestors, names_of(tag, attributes))
        return (
            tag in _UNSEEN
            or "hidden" in attributes
            or (tag == "dialog" and "open" not in attributes)
            or attributes.get("href", "").startswith(_NOTE_LINKS)
            or (tag in ("span", "p") and bool(_NO_SIZE.search(inline)))
            or not _HIDING.isdisjoint((style | dict(_DECLARATION.findall(inline))).values())
        )

    def _style_of(self, *path: Names) -> dict[str, str]:
        if path not in self._styles:
            rules = (rule for name in path[-1] for rule in self._rules.get(name, ()))
            matching = [rule for rule in rules if _selects(rule.selector, path)]
            matching.sort(key=lambda rule: (rule.specificity, rule.place))
            self._styles[path] = {k: v for rule in matching for k, v in rule.style.items()}
        return self._styles[path]

    def _add(self, compounds: list[str], place: int, style: dict[str, str]) -> None:
        if compounds and all(map(_COMPOUND.fullmatch, compounds)):
            selector = [frozenset(re.findall(r"[.#]?[\w-]+", each)) for each in compounds]
            specificity = [*map("".join(compounds).count, "#."), len(compounds)]
            rule = _Rule(specificity, place, selector, style)
            self._rules.setdefault(min(selector[-1]), []).append(rule)


def names_of(tag: str, attributes: dict[str, str]) -> Names:
    classes = (f".{name}" for name in attributes.get("class", "").split())
    return frozenset([tag, f"#{attributes.get('id')}", *classes])


def _selects(selector: list[Names], path: tuple[Names, ...]) -> bool:
    further_in = iter(path[:-1])
    return selector[-1] <= path[-1] and all(
        any(wanted <= ancestor for ancestor in further_in) for wanted in selector[:-1]
    )
