"""The most memory that the app has held since it started."""

import re
from collections.abc import Iterator
from pathlib import Path

from bench.rig import Rig
from bench.rows import Row, at_most

MOST_MB = 1000


def measure(rig: Rig, after: str = "the questions and other features") -> Iterator[Row]:
    # Only Linux keeps the peak of another process.
    status = Path(f"/proc/{rig.app.process.pid}/status")
    if status.exists() and (peak := re.search(r"VmHWM:\s*(\d+) kB", status.read_text("utf-8"))):
        peak_mb = int(peak[1]) * 1024 / 1e6
        yield Row(f"The app's peak memory, after {after}", f"{peak_mb:.0f} MB", "1 GB", peak_mb / MOST_MB, at_most(1))
