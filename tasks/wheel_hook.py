"""Hatch's build hook: a wheel carries the built assets, so that installing it needs no Node."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AssetHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        stage = subprocess.run(
            [sys.executable, "-m", "bpe_site.assets"], cwd=self.root, check=False
        )
        if stage.returncode:
            sys.exit(stage.returncode)  # It has said why.
        ask = "from bpe_site.builtin_tokenizers import lacking_note; print(lacking_note(), end='')"
        if note := subprocess.check_output([sys.executable, "-c", ask], cwd=self.root):
            # pip hides all that a build prints unless it fails, so this goes to the terminal.
            with suppress(OSError):
                Path("CON" if sys.platform == "win32" else "/dev/tty").write_bytes(b"\n%s\n" % note)
