"""Python's collector of cycles, set for a process that makes many small objects and keeps many more."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# With the default of 700, a sync spends as long collecting as working. But the driver's nodes form cycles, so a full
# collection must still come before much has piled up.
THRESHOLDS = (20_000, 4, 4)


def collect_less_often() -> None:
    gc.set_threshold(*THRESHOLDS)


def leave_survivors_alone() -> None:
    """A full collection would walk every module and index, and hold up a question for a fifth of a second."""
    gc.freeze()


@contextmanager
def loading() -> Iterator[None]:
    """For a block whose objects nearly all stay, as modules do, so that to collect would only waste time."""
    gc.disable()
    try:
        yield
    finally:
        leave_survivors_alone()
        gc.enable()
