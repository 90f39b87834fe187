"""A source that suddenly lacks many of its rows is more often broken than right."""

from ingest.report import Check

LEAST_HELD = 5
GREATEST_SHARE = 0.25


def is_mass_deletion(gone: int, stored: int) -> bool:
    return gone >= LEAST_HELD and gone > stored * GREATEST_SHARE


def holds_back(check: Check, gone: int, stored: int) -> bool:
    """Whether the rows must stay for now, which is then reported."""
    if check.deletions_confirmed or not is_mass_deletion(gone, stored):
        return False
    hold_back(check, gone, stored)
    return True


def hold_back(check: Check, gone: int, stored: int) -> None:
    check.held = gone
    check.fail(
        f"{gone:,} of its {stored:,} rows are no longer there, and are kept in case that is a fault. "
        "To delete them, run `brain sync --confirm-deletions`."
    )
