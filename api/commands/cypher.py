"""`brain cypher`: reading a query and its parameters, and showing its result."""

import os
import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any, cast

from typer import Argument, Exit, Option

from api.commands.options import DEFAULT_COMPANY, CompanyName, HomeFolder, Url, UseDemo, decoded
from api.commands.target import Target
from graphdb.errors import BrainError

if TYPE_CHECKING:
    from api.querying.analyst import Arguments, CypherResult
    from api.querying.exports import FileFormat


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"
    GRAPHML = "graphml"


Text = Annotated[str, Argument(metavar="QUERY", help="One read-only statement, or - to read it from standard input.")]
Parameters = Annotated[
    list[str] | None, Option("--param", "-p", metavar="NAME=VALUE", help="JSON, or else text; may be repeated.")
]
Limit = Annotated[int | None, Option(help="The most rows to return; 1,000 by default.")]
Form = Annotated[Format, Option("--format", case_sensitive=False, help="GraphML holds the subgraph, not the rows.")]


def cypher(
    query: Text,
    param: Parameters = None,
    limit: Limit = None,
    form: Form = Format.TABLE,
    company: CompanyName = DEFAULT_COMPANY,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
) -> None:
    """Run read-only Cypher, through the home's server if it is running. Exits with 3 if a limit cut the result."""
    from api.querying.analyst import CypherResult
    from cypher.guard import guard

    text, arguments, target = query_text(query), arguments_of(param, limit), Target(company, home, demo, url)
    guard(text, arguments.parameters or {})  # Before the slow start of Neo4j.
    if client := target.client():
        result = client.post("/cypher", {"query": text, **arguments.model_dump()}, CypherResult)
    else:
        with target.analyst() as analyst:
            result = analyst.run(text, arguments)
    show_result(result, form)


def query_text(query: str) -> str:
    try:
        return (sys.stdin.buffer.read() if query == "-" else os.fsencode(query)).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BrainError("The query is not UTF-8 text. Save it as UTF-8 and try again.") from error


def arguments_of(pairs: list[str] | None, limit: int | None) -> "Arguments":
    from pydantic_core import to_json

    from api.querying.analyst import DEFAULT_ROWS, Arguments, parsed

    fields = {"parameters": parameters_of(pairs), "limit": DEFAULT_ROWS if limit is None else limit}
    return parsed(Arguments, to_json(fields))


def parameters_of(pairs: list[str] | None) -> dict[str, Any]:
    from pydantic_core import from_json

    parameters = {}
    for pair in map(decoded, pairs or []):
        name, equals, value = pair.removeprefix("$").partition("=")
        if not (name and equals):
            raise BrainError(f"The parameter {pair} lacks a name or a value. Write it as NAME=VALUE.")
        try:
            parameters[name] = from_json(value, allow_inf_nan=False)
        except ValueError:
            parameters[name] = value
    return parameters


def show_result(result: "CypherResult", form: Format) -> None:
    from api import terminal
    from api.querying.exports import exported, is_cut
    from graphdb.tabular import cell_text

    if form is not Format.TABLE:
        sys.stdout.buffer.write(exported(result, cast("FileFormat", form)))
        sys.stdout.flush()
    else:
        terminal.show_table(result.columns, ([cell_text(_named(cell)) for cell in row] for row in result.rows))
        terminal.note(result.plan or f"Rows: {len(result.rows):,}", "dim")
    for hint in result.hints:
        terminal.warn(hint)
    if form is Format.GRAPHML and not result.evidence.nodes:
        terminal.warn("The subgraph is empty. Return nodes, relationships or paths, not their properties.")
    raise Exit(3 if is_cut(result, form) else 0)


def _named(cell: object) -> object:
    """A whole node would not fit a terminal's column."""
    match cell:
        case {"labels": _, "properties": {"key": key, "name": name}}:
            return key if name == key else f"{name} ({key})"
        case list():
            return [*map(_named, cell)]
    return cell
