"""Compare: real bills side by side, the atlas and the window."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from babel import Locale
from babel.localedata import locale_identifiers

from bpe_core.text.language import UNKNOWN_LANGUAGE
from bpe_lab.read.languages import heading_language, names_by_tag, primary
from bpe_site.corpora import builtin_lesson
from bpe_site.messages import ENGLISH, catalogue
from bpe_site.prepared import stand_in
from bpe_site.site import Page, Site


def pages(site: Site) -> Iterator[Page]:
    lesson = builtin_lesson(site.language)
    yield Page(
        address="compare/",
        folder="compare",
        title=site.t("compare.title"),
        description=site.t("compare.description"),
        data={"pairs": lesson["pairs"], "learner": stand_in(), "atlas": _atlas(site)},
        python=True,
    )


def _atlas(site: Site) -> dict[str, Any]:
    """The counts, with the other names by which a language may be searched for."""
    atlas: dict[str, Any] = site.assets.read_json("atlas/atlas.json")
    for script in {version["script"] for version in atlas["versions"]}:
        site.t(f"compare.script.{script}")  # A script without a name fails the build.
    for version in atlas["versions"] + atlas["leftOut"]:
        version["names"] = _other_names(version["language"])
    return atlas


@cache
def _other_names(tag: str) -> list[str]:
    """From CLDR and not from the browser, which knows few languages' own names."""
    language = primary(heading_language(primary(tag)) or tag)
    names = {catalogue(ENGLISH).language_name(language), *names_by_tag().get(language, ())}
    # Serbian has one in each of its scripts.
    for locale in (each for each in locale_identifiers() if each.partition("_")[0] == language):
        if len(locale.partition("_")[2]) in (0, len("Latn")):
            names.add(Locale.parse(locale).languages.get(language, language))
    return [] if language == UNKNOWN_LANGUAGE else sorted(names - {language})
