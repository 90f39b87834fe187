"""`brain changes`."""

from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlencode

from typer import Option

from api.commands.options import DEFAULT_COMPANY, AsJson, CompanyName, HomeFolder, Url, UseDemo
from api.commands.target import Target
from graphdb.errors import BrainError

if TYPE_CHECKING:
    from store.history import SeenChange

Moment = Annotated[str | None, Option(metavar="WHEN", help="A day or a time: 2026-06-15, 2026-06-15T08:30.")]


def changes(
    since: Moment = None,
    until: Moment = None,
    label: Annotated[str | None, Option(help="Only records of this label.")] = None,
    key: Annotated[str | None, Option(help="Only the record with this key.")] = None,
    before: Annotated[int | None, Option(help="For the next page: the last id of this one.")] = None,
    limit: int = 100,
    company: CompanyName = DEFAULT_COMPANY,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    as_json: AsJson = False,
) -> None:
    """List what syncs have changed, field by field, the newest first."""
    from pydantic import ValidationError

    from api import terminal
    from api.changes import ChangesQuery
    from store.history import Changes, History

    fields = {"since": since, "until": until, "label": label, "key": key, "before": before, "limit": limit}
    try:
        query = ChangesQuery.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        raise BrainError(f"--{first['loc'][0]} is not valid: {first['msg'].removeprefix('Value error, ')}.") from error
    target = Target(company, home, demo, url)
    if client := target.client():
        path = f"/changes?{urlencode(query.model_dump(mode='json', exclude_none=True))}"
        found = client.request("GET", path, None, Changes)
    else:
        target.check_home_exists()
        deployment = target.deployment()
        with deployment.store() as store:
            found = query.run(History(store), deployment.company.schema)
    if as_json:
        terminal.show_json(found)
        return
    if found.changes:
        terminal.show_table(["id", "seen", "record", "change"], map(_change_row, found.changes))
    terminal.note(f"Changes: {len(found.changes):,} of {found.total:,}", "dim")
    if not found.complete_since:
        terminal.warn("No sync has been recorded yet.")
    elif not query.since or query.since < found.complete_since:
        terminal.warn(f"The history is complete only from {terminal.local_time(found.complete_since)}.")


def _change_row(change: "SeenChange") -> list[str]:
    from api import terminal
    from graphdb.tabular import cell_text

    fields = (
        f"{name}: {' → '.join(cell_text(value) or 'unknown' for value in values)}"
        for name, values in change.fields.items()
    )
    difference = "\n".join(fields) if change.kind == "updated" else change.kind
    return [str(change.id), terminal.local_time(change.seen), f"{change.label} {change.key}", difference]
