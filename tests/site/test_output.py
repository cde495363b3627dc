import json
from itertools import count
from pathlib import Path

import pytest

from bpe_site.errors import SiteError
from bpe_site.output import RECORD, write_site


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name[0] != ".")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_second_build_removes_only_what_the_first_wrote(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "old/a/x": b"1", "both/x": b"1", "edited": b"1"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "both" / "notes").write_bytes(b"mine")
    (tmp_path / "edited").write_bytes(b"mine")
    write_site(tmp_path, {"index.html": b"2"})
    mine = dict.fromkeys(["CNAME", "both/notes", "edited"], b"mine")
    assert contents(tmp_path) == {"index.html": b"2", **mine}
    assert not (tmp_path / "old").exists()


@pytest.mark.parametrize("record", [None, b"", b"[1]", b'{"version": 1, "files": 3}'])
def test_another_persons_file_is_not_replaced(tmp_path, record):
    (tmp_path / "index.html").write_bytes(b"mine")
    if record is not None:
        (tmp_path / RECORD).write_bytes(record)
    with pytest.raises(SiteError, match=r"index\.html was written or changed by someone else"):
        write_site(tmp_path, {"a.js": b"1", "index.html": b"1"})
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_a_build_cut_short_can_be_run_again(tmp_path):
    write_site(tmp_path, {"a": b"1"})
    (tmp_path / RECORD).unlink()
    write_site(tmp_path, {"a": b"1", "b": b"2"})
    assert contents(tmp_path) == {"a": b"1", "b": b"2"}


@pytest.mark.parametrize("action", ["write_bytes", "replace"])
def test_a_build_stopped_at_any_point_is_followed_by_a_good_one(tmp_path, monkeypatch, action):
    old, new, newer = ({"a": n, "b/index.html": n, n.decode(): n} for n in (b"1", b"2", b"3"))
    act = getattr(Path, action)
    for stop in count():
        out, calls = tmp_path / str(stop), count()
        write_site(out, old)

        def interrupted(path, given, stop=stop, calls=calls):
            if next(calls) == stop:
                raise KeyboardInterrupt
            return act(path, given)

        with monkeypatch.context() as patch:
            patch.setattr(Path, action, interrupted)
            try:
                write_site(out, new)
                break
            except KeyboardInterrupt:
                assert contents(out) in (old, new)
        write_site(out, newer)
        assert contents(out) == newer
    assert stop > len(new)


def test_an_owners_git_settings_are_left_and_do_not_stop_the_build(tmp_path, capsys):
    (tmp_path / ".gitignore").write_text("mine")
    write_site(tmp_path, {"a": b"1"})
    assert ((tmp_path / ".gitignore").read_text(), contents(tmp_path)) == ("mine", {"a": b"1"})
    assert ".gitignore is yours" in capsys.readouterr().err


def test_the_record_has_no_say_outside_its_folder(tmp_path):
    write_site(tmp_path / "site", {"a": b"1"})
    (tmp_path / "a").write_bytes(b"1")
    record = tmp_path / "site" / RECORD
    record.write_text(record.read_text().replace('"a"', '"../a"'))
    write_site(tmp_path / "site", {})
    assert (tmp_path / "a").exists()


def test_a_newer_record_is_refused(tmp_path):
    (tmp_path / RECORD).write_text(json.dumps({"version": 2}))
    with pytest.raises(SiteError, match="newer BPE Playground"):
        write_site(tmp_path, {"a": b"1"})
