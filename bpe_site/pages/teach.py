"""The lesson editor."""

from collections.abc import Iterator

from bpe_core.text.language import UNKNOWN_LANGUAGE
from bpe_lab.lesson.check import check_lesson
from bpe_site.corpora import example_lessons
from bpe_site.site import Page, Site


def pages(site: Site) -> Iterator[Page]:
    yield Page(
        address="teach/",
        folder="teach",
        title=site.t("teach.title"),
        description=site.t("teach.lede"),
        data={
            "blank": check_lesson({"texts": [{"language": UNKNOWN_LANGUAGE, "text": ""}]}),
            "examples": example_lessons(site.language),
        },
        python=True,
    )
