"""`brain templates`."""

from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

from typer import Argument

from api.commands.cypher import Form, Format, Limit, Parameters, arguments_of, show_result
from api.commands.options import DEFAULT_COMPANY, CompanyName, HomeFolder, Url, UseDemo, decoded
from api.commands.target import Target
from graphdb.errors import BrainError

if TYPE_CHECKING:
    from api.querying.templates import Listed


def templates(
    name: Annotated[str | None, Argument(help="The template to run; with none, they are listed.")] = None,
    keys: Annotated[list[str] | None, Argument(help="The keys of the records to run it for.")] = None,
    param: Parameters = None,
    limit: Limit = None,
    form: Form = Format.TABLE,
    company: CompanyName = DEFAULT_COMPANY,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
) -> None:
    """List the company's query templates, or run one. Exits with 3 if a limit cut the result."""
    from api.querying.analyst import CypherResult
    from api.querying.templates import Listed, listed, run_template, template_named, typed
    from companies.company import load_company
    from cypher.templates import SUBJECT

    target = Target(company, home, demo, url)
    client = target.client()
    known = {} if client else load_company(company).templates
    if not name:
        catalogue = client.request("GET", "/templates", None, list[Listed]) if client else map(listed, known.values())
        _show_catalogue(list(catalogue), form)
        return
    name, arguments = decoded(name), arguments_of(param, limit)
    if keys:
        arguments.parameters = (arguments.parameters or {}) | {SUBJECT: [*map(decoded, keys)]}
    if client:
        result = client.post(f"/templates/{quote(name, safe='')}", arguments.model_dump(), CypherResult)
    else:
        template = template_named(name, known)
        typed(template, arguments.parameters or {})  # Before the slow start of Neo4j.
        with target.analyst() as analyst:
            result = run_template(template, arguments, analyst)
    show_result(result, form)


def _show_catalogue(catalogue: list["Listed"], form: Format) -> None:
    from api import terminal

    if form is Format.JSON:
        terminal.show_json(catalogue)
    elif form is Format.TABLE:
        terminal.show_table(["name", "takes", "purpose"], ([each.name, each.takes, each.purpose] for each in catalogue))
    else:
        raise BrainError("The list of templates is a table or JSON. Name a template to run, or use --format json.")
