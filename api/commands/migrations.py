"""`brain migrations`."""

from contextlib import closing

from typer import Exit

from api.commands.options import DEFAULT_COMPANY, CompanyName, HomeFolder, UseDemo
from api.commands.target import Target


def migrations(company: CompanyName = DEFAULT_COMPANY, home: HomeFolder = None, demo: UseDemo = False) -> None:
    """Show which migrations the store has had, and apply none. Exits with 3 if any is pending."""
    from api import terminal
    from store.database import Store

    target = Target(company, home, demo)
    target.check_home_exists()
    with closing(Store(target.deployment().store_url)) as store:
        known = store.migrations()
    terminal.note(f"Store: {store.location}")
    rows = ([each.revision, "applied" if each.applied else "pending", each.purpose] for each in known)
    terminal.show_table(["migration", "state", "purpose"], rows)
    if not all(each.applied for each in known):
        terminal.warn("The next command that uses the store applies those that are pending.")
        raise Exit(3)
