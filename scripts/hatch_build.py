"""Puts the browser app in every wheel and sdist."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BrowserApp(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # `make setup` builds it for an editable install, and an sdist holds it ready built.
        if version == "editable" or (root / "PKG-INFO").exists():
            return
        if code := subprocess.run([sys.executable, root / "scripts/build_app.py", "install", "build"]).returncode:
            sys.exit(code)
