"""The standard library as bytecode, cut down to what Pyodide and our packages import."""

import ast
import json
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from bpe_site.assets import bytecode
from bpe_site.assets.archives import read_zip, stored_zip, write_packed
from bpe_site.assets.bytecode import PACKAGES, STDLIB
from bpe_site.assets.cache import cached
from bpe_site.assets.tools import fingerprint
from bpe_site.locations import ROOT

INPUTS = (*bytecode.INPUTS, *PACKAGES)

# Kept whole. chardet tries nearly every codec.
WHOLE = ("pyodide/", "_pyodide/", "encodings/")
# The interpreter and the library import these only when they meet the need: huge integers,
# warnings, tracebacks, annotations, copying.
LATE_IMPORTS = ("_pylong", "warnings", "traceback", "ast", "annotationlib", "copy", "heapq")
# What chardet needs beyond that.
LIBRARY_IMPORTS = (
    "__future__",
    "array",
    "hashlib",
    "importlib.readers",
    "importlib.resources._adapters",
)
# Our packages and modules that fetch the whole standard library when they are first used.
SELDOM_USED = {"documents", "homework", "notebook"}

LIST_LOADED = """
import importlib, json, sys
for name in json.loads({wanted!r}):
    try:
        importlib.import_module(name)
    except ModuleNotFoundError:
        pass  # In `from a import b`, b need not be a module.
print(json.dumps([getattr(module, "__file__", None) for module in list(sys.modules.values())]))
"""


def build(out: Path) -> None:
    wanted = json.dumps(sorted({*LATE_IMPORTS, *LIBRARY_IMPORTS, *_imported_by_us()}))
    key = fingerprint([Path(__file__)], wanted, bytecode.toolchain_key())
    cut = cached("stdlib", key, lambda folder: _cut(wanted, folder))
    shutil.copytree(cut, out / "public", dirs_exist_ok=True)


def _imported_by_us() -> Iterator[str]:
    """Every standard module that our packages name, inside functions too."""
    files = (file for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
    for file in (file for file in files if not SELDOM_USED & {file.parent.name, file.stem}):
        for node in ast.walk(ast.parse(file.read_bytes())):
            names = []
            if isinstance(node, ast.Import):
                names = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names = [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
            yield from (name for name in names if name.split(".")[0] in sys.stdlib_module_names)


def _cut(wanted: str, folder: Path) -> None:
    whole = bytecode.toolchain() / STDLIB
    printed = bytecode.run_in_pyodide(LIST_LOADED.format(wanted=wanted), folder, whole)
    loaded = {path.partition(".zip/")[2] for path in json.loads(printed) if path}
    kept = read_zip(whole, lambda name: name in loaded or name.startswith(WHOLE))
    write_packed(folder / "stdlib.zip", stored_zip(kept))
