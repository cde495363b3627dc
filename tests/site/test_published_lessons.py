"""A teacher's lessons stay on the site from one build to the next."""

from command_line import run


def lesson(folder, name, title):
    file = folder / f"{name}.toml"
    file.write_text(f'title = "{title}"\n[[texts]]\nlanguage = "en"\ntext = "a </script> low low"')
    return file


def test_lessons_outlive_the_next_build_until_they_are_removed(assets, tmp_path):
    out = tmp_path / "site"
    first = [lesson(tmp_path, "week-1", "Week one"), lesson(tmp_path, "tour", "My own tour")]
    assert run("build", *first, "--out", out).status == 0
    page = (out / "lessons/week-1/index.html").read_bytes()
    for file in first:
        file.unlink()

    done = run("build", lesson(tmp_path, "week-2", "Week two"), "--out", out)
    assert "Your lessons: tour, week-1, week-2." in done.out
    assert (out / "lessons/week-1/index.html").read_bytes() == page
    for listing in ("lessons/index.html", "tr/lessons/index.html"):
        titles = (out / listing).read_text("utf-8")
        assert all(title in titles for title in ("Week one", "Week two", "My own tour"))

    assert "tour, week-1, week-2" in run("build --remove week-3 --out", out).refusal
    assert "Your lessons: week-2." in run("build --remove week-1 --remove tour --out", out).out
    assert not (out / "lessons/week-1").exists()
    assert not (out / "tr/lessons/week-1").exists()
    assert "five-minute" in (out / "lessons/tour/index.html").read_text("utf-8")
