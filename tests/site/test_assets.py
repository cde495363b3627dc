import gzip
import json
import shutil
import types
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from threading import Barrier

import pytest

from bpe_lab.read.text import ENCODINGS
from bpe_site.assets import stage
from bpe_site.assets.archives import read_zip
from bpe_site.assets.bytecode import run_in_pyodide
from bpe_site.assets.cache import cached, download
from bpe_site.assets.steps.stdlib import SELDOM_USED

# Each line makes the interpreter or the library import something only now.
LATE_NEEDS = """
import importlib, json, re, sys, typing, warnings
sys.path.insert(0, "core.zip")
for name in MODULES:
    importlib.import_module(name)
from bpe_lab.read.text import decode_text
decoded = {name: decode_text(bytes(data), name).text for name, data in SAMPLES.items()}
assert decode_text("Işık söndü.".encode("cp1254")).text == "Işık söndü."
assert decode_text("少年は学校へ行った。".encode("cp932")).text == "少年は学校へ行った。"
import tomllib
tomllib.loads("a = 1979-05-27T07:32:00Z\\nb = 1.5\\nc = 0x10")
re.sub(r"(?i)(?P<a>\\N{DIGIT ONE})", r"\\g<a>", "1")
sys.set_int_max_str_digits(0)
assert int(str(10**20000)) == 10**20000
assert "\\\\N{BULLET}".encode().decode("unicode_escape") == "•"
typing.get_type_hints(importlib.import_module("bpe_core.fast.jobs").Progress)
with warnings.catch_warnings(record=True):
    re.compile("[[a]")
try:
    re.serch
except AttributeError:
    import traceback
    assert "Did you mean" in traceback.format_exc()
print(json.dumps(decoded))
"""


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("BPE_CACHE", str(tmp_path / "cache"))


def test_codecs_and_late_imports_survive_the_cut(assets, tmp_path):
    for name in ("stdlib", "core"):
        packed = assets.path(f"{name}/{name}.zip.packed").read_bytes()
        (tmp_path / f"{name}.zip").write_bytes(gzip.decompress(packed))
    cut, core = (read_zip(tmp_path / f"{name}.zip") for name in ("stdlib", "core"))
    assert not [name for name in [*cut, *core] if name.endswith(".py")]
    assert "unittest/__init__.pyc" not in cut

    text = "aé ğş жя αω אב عر ไท 日本"
    samples = {name: text.encode(codec, "ignore") for name, codec in ENCODINGS.items()}
    compiled = [name.removesuffix(".pyc") for name in core if name.endswith(".pyc")]
    compiled = [name for name in compiled if name.startswith("bpe_")]
    compiled = [name for name in compiled if SELDOM_USED.isdisjoint(name.split("/"))]
    modules = [name.removesuffix("/__init__").replace("/", ".") for name in compiled]
    given = f"MODULES = {modules}\nSAMPLES = {samples}\n"
    printed = run_in_pyodide(given + LATE_NEEDS, tmp_path, tmp_path / "stdlib.zip")
    assert json.loads(printed) == {name: samples[name].decode(ENCODINGS[name]) for name in samples}


def test_a_second_build_runs_no_step(assets, capsys):
    stage.build_assets()
    printed = capsys.readouterr()
    # A step that warned, for want of a download, is rightly tried again.
    assert printed.out.count("Built") == printed.err.count("Warning")


def test_a_step_runs_again_when_its_input_changes_or_it_warned(tmp_path):
    source, runs = tmp_path / "source", []

    def build(out):
        runs.append(source.read_text())
        shutil.copy(source, out / "public")
        return "a download failed" if runs[-1] == "warn" else None

    step = types.SimpleNamespace(__file__=__file__, INPUTS=[source], build=build)
    for content in ("one", "one", "two", "two", "warn", "warn"):
        source.write_text(content)
        stage.update(tmp_path / "out", step)
    assert runs == ["one", "two", "warn", "warn"]


def test_builds_that_share_a_cache_all_get_a_whole_folder(own_cache):
    together = Barrier(4)

    def make(folder):
        (folder / "first").touch()
        together.wait()
        (folder / "second").touch()

    with ThreadPoolExecutor(4) as builds:
        (folder,) = set(builds.map(lambda _: cached("trial", "key", make), range(4)))
    assert sorted(path.name for path in folder.parent.rglob("*")) == ["first", "key", "second"]


def test_a_download_is_kept_only_with_the_right_hash(own_cache, tmp_path, serve_folder):
    digest = sha256(b"right").hexdigest()
    url = serve_folder(tmp_path) + "file"
    (tmp_path / "file").write_bytes(b"wrong")
    with pytest.raises(OSError, match="expected hash"):
        download(url, digest)
    (tmp_path / "file").write_bytes(b"right")
    assert download(url, digest).read_bytes() == b"right"
    (tmp_path / "file").unlink()
    assert download(url, digest).read_bytes() == b"right"
