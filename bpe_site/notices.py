"""The notices that must travel with copies of other people's work."""

from bpe_site.locations import WEB

FOLDER = WEB / "pages" / "licences"


def notice(licence: str, copyright_lines: str = "") -> str:
    """Empty for a licence that a link to the source satisfies."""
    terms = FOLDER / "texts" / f"{licence}.txt"
    return (
        f"{copyright_lines}\n\n{terms.read_text(encoding='utf-8')}".lstrip()
        if terms.exists()
        else ""
    )
