"""`brain declined` and `brain promote`."""

from typing import Annotated

from typer import Argument, Option

from api.commands.cypher import query_text
from api.commands.options import DEFAULT_COMPANY, AsJson, CompanyName, HomeFolder, Url, UseDemo, decoded
from api.commands.target import Target
from graphdb.errors import BrainError


def declined(
    limit: Annotated[int, Option(min=1, max=1000)] = 50,
    company: CompanyName = DEFAULT_COMPANY,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    as_json: AsJson = False,
) -> None:
    """List the questions that the local planner did not understand, the commonest first."""
    from api import terminal
    from evaluation.declined import Declined

    with Target(company, home, demo, url).served() as client:
        questions = client.request("GET", f"/declined?limit={limit}", None, list[Declined])
    if as_json:
        terminal.show_json(questions)
    elif questions:
        rows = (
            [f"{each.count:,}", f"{each.last_asked.astimezone():%Y-%m-%d}", "yes" * bool(each.plan), each.question]
            for each in questions
        )
        terminal.show_table(["asked", "last", "model's plan", "question"], rows)
    else:
        terminal.note("No declined question is on record.")


def promote(
    question: Annotated[str, Argument(help="As `brain declined` lists it.")],
    name: Annotated[str, Option(help="Of the template: small letters, digits and underscores.")],
    cypher: Annotated[str | None, Option(help="Your query, or - to read it. By default, the model's plan.")] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Print the file instead of writing it.")] = False,
    company: CompanyName = DEFAULT_COMPANY,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
) -> None:
    """Write a template that answers a declined question to the company folder, and show its answer."""
    from pydantic_core import to_json

    from api import terminal
    from api.evaluating.promotion import Promoted, Promotion
    from api.querying.analyst import parsed
    from companies.company import load_company

    folder = load_company(company).folder / "templates"
    fields = {"question": decoded(question), "name": name, "cypher": cypher and query_text(cypher)}
    asked = parsed(Promotion, to_json(fields))
    with Target(company, home, demo, url).served() as client:
        promoted = client.post("/declined/promote", asked.model_dump(), Promoted)
    terminal.show_answer(promoted.answer)
    if dry_run:
        print("\n" + terminal.harmless(promoted.text), end="")
        return
    file = folder / f"{name}.{'cypher' if asked.cypher else 'yaml'}"
    try:
        folder.mkdir(exist_ok=True)
        with file.open("x", encoding="utf-8") as opened:
            opened.write(promoted.text)
    except OSError as error:
        raise BrainError(f"Cannot write {file}: {error.strerror}. Choose another --name, or use --dry-run.") from error
    try:
        load_company(company)
    except BrainError as error:
        file.unlink()
        raise BrainError(f"The template does not fit {folder.parent}. Give the server's --company. {error}") from error
    terminal.note(f"\nWrote {file}. If that answer is right, restart the server; if not, delete the file.", "green")
