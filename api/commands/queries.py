"""`brain query`: saved queries."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from api.commands.cypher import (
    Form,
    Format,
    Limit,
    Parameters,
    Text,
    arguments_of,
    parameters_of,
    query_text,
    show_result,
)
from api.commands.options import DEFAULT_COMPANY, AsJson, CompanyName, HomeFolder, Url, UseDemo, decoded
from api.commands.target import Target

if TYPE_CHECKING:
    from api.querying.saved import Shelf


Name = Annotated[str, Argument(help="The saved query's name.")]

queries = Typer(help="Save Cypher queries and run them by name.", no_args_is_help=True)


@queries.command()
def save(
    name: Name,
    query: Text,
    description: Annotated[str, Option(help="What it is for.")] = "",
    param: Parameters = None,
    company: CompanyName = DEFAULT_COMPANY,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
) -> None:
    """Save a query, replacing any of that name. Its parameters become the defaults."""
    from pydantic_core import to_json

    from api import terminal
    from api.querying.analyst import parsed
    from api.querying.saved import Draft, Saved

    fields = {"query": query_text(query), "description": decoded(description), "parameters": parameters_of(param)}
    draft, path, target = parsed(Draft, to_json(fields)), _path(name), Target(company, home, demo, url)
    if client := target.client():
        saved = client.request("PUT", path, draft.model_dump(), Saved)
    else:
        with target.analyst() as analyst, _shelf(target) as shelf:
            saved = shelf.save(name, draft, analyst)
    for hint in saved.hints:
        terminal.warn(hint)
    terminal.note(f"Saved as {name}.")


@queries.command()
def run(
    name: Name,
    param: Parameters = None,
    limit: Limit = None,
    form: Form = Format.TABLE,
    company: CompanyName = DEFAULT_COMPANY,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
) -> None:
    """Run a saved query. Exits with 3 if a limit cut the result."""
    from api.querying.analyst import CypherResult

    arguments, path, target = arguments_of(param, limit), _path(name), Target(company, home, demo, url)
    if client := target.client():
        result = client.post(f"{path}/run", arguments.model_dump(), CypherResult)
    else:
        with _shelf(target) as shelf:
            shelf.get(name)  # Before the slow start of Neo4j.
            with target.analyst() as analyst:
                result = shelf.run(name, arguments, analyst)
    show_result(result, form)


@queries.command("list")
def list_saved(
    company: CompanyName = DEFAULT_COMPANY,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    as_json: AsJson = False,
) -> None:
    """List the saved queries."""
    from api import terminal
    from api.querying.saved import Saved
    from graphdb.tabular import cell_text

    target = Target(company, home, demo, url)
    if client := target.client():
        saved = client.request("GET", "/queries", None, list[Saved])
    else:
        with _shelf(target) as shelf:
            saved = shelf.list()
    if as_json:
        terminal.show_json(saved)
    else:
        rows = ([each.name, each.description, cell_text(each.parameters or None), each.query] for each in saved)
        terminal.show_table(["name", "description", "defaults", "query"], rows)


@queries.command()
def delete(
    name: Name, company: CompanyName = DEFAULT_COMPANY, home: HomeFolder = None, demo: UseDemo = False, url: Url = None
) -> None:
    """Delete a saved query, and print its text."""
    from api import terminal
    from api.querying.saved import Saved

    path, target = _path(name), Target(company, home, demo, url)
    if client := target.client():
        deleted = client.request("DELETE", path, None, Saved)
    else:
        with _shelf(target) as shelf:
            deleted = shelf.delete(name)
    terminal.note(f"Deleted {name}, which was: {deleted.query}")


@contextmanager
def _shelf(target: Target) -> Iterator["Shelf"]:
    from api.querying.saved import Shelf
    from store.queries import SavedQueries

    with target.store() as store:
        yield Shelf(SavedQueries(store))


def _path(name: str) -> str:
    from api.querying.saved import checked_name

    return f"/queries/{checked_name(name)}"
