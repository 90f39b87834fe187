"""`brain status`."""

from datetime import timedelta
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from api.commands.options import DEFAULT_COMPANY, AsJson, CompanyName, HomeFolder, Url, UseDemo
from api.commands.target import Target
from graphdb.errors import BrainError

if TYPE_CHECKING:
    from api.deployment import Deployment
    from api.status import Status


def status(
    company: CompanyName = DEFAULT_COMPANY,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    as_json: AsJson = False,
    password: Annotated[bool, Option("--password", help="Print only the password of the home's own Neo4j.")] = False,
) -> None:
    """Show each source's age, rows and errors, the latest syncs, and the Bolt address. Exits with 3 on a fault."""
    from api import terminal
    from api.status import RowCounts, Status, status_of

    target = Target(company, home, demo, url)
    deployment = target.deployment()
    if password:
        print(_password(deployment, url))
        return
    if client := target.client():
        report = client.request("GET", "/status", None, Status)
    else:
        target.check_home_exists()
        with deployment.store() as store, deployment.graph() as graph:
            report = status_of(graph, deployment.company.schema, store, RowCounts(graph))
    if as_json:
        terminal.show_json(report)
    else:
        _show_sources(report)
        _show_syncs(report)
        _show_bolt(report, deployment, remote=bool(url))
    raise Exit(0 if report.is_sound else 3)


def _password(deployment: "Deployment", url: str | None) -> str:
    from graphdb.embedded.server import running_server

    if url:
        raise BrainError("A server never sends its password. Run this on its machine, without --url.")
    if deployment.external_uri:
        raise BrainError("This Neo4j is your own, so its password is the one in NEO4J_PASSWORD.")
    if not deployment.home.server_url():
        raise BrainError(f"No server runs in {deployment.home.folder}. Start `brain serve` first.")
    return running_server(deployment.home.neo4j).password


def _show_sources(report: "Status") -> None:
    from api import terminal

    rows = (
        [
            each.name,
            "never" if each.age_s is None else str(timedelta(seconds=each.age_s)),
            *(f"{count:,}" for count in (each.rows, each.rejected, each.dangling)),
            "failing" if each.failing else f"{each.held_deletions:,} deletions held" if each.held_deletions else "ok",
        ]
        for each in report.sources
    )
    terminal.show_table(["source", "age", "rows", "rejected", "dangling", "state"], rows)
    for each in report.sources:
        for error in each.errors:
            terminal.warn(error)
        if each.dangling:
            terminal.note(f"Dangling in {each.name}: {', '.join(each.dangling_examples)}", "dim")
    if not report.whole:
        terminal.warn("No first sync has finished, so no question can be answered. Run `brain sync`.")
    elif report.writing:
        terminal.warn("A write is under way, so these counts may be out of step.")


def _show_syncs(report: "Status") -> None:
    from api import terminal

    rows = (
        [
            terminal.local_time(each.started),
            each.trigger,
            f"{(each.finished - each.started).total_seconds():.1f} s",
            *(f"{count:,}" for count in (each.created, each.updated, each.deleted, each.failed)),
        ]
        for each in report.syncs
    )
    terminal.show_table(["sync", "trigger", "took", "created", "updated", "deleted", "failed"], rows)
    terminal.note(f"Store: {report.store.location}")
    if report.store.error:
        terminal.warn(report.store.error)


def _show_bolt(report: "Status", deployment: "Deployment", remote: bool) -> None:
    from api import terminal

    bolt, home = report.bolt, deployment.home
    if remote:
        where = "`brain status` on the server's machine tells where it is kept"
    elif deployment.external_uri:
        where = "NEO4J_PASSWORD"
    elif home.server_url():
        where = f"in {home.neo4j / 'password'}; `brain status --password` prints it"
    else:
        terminal.note("Bolt: the home's Neo4j runs only with `brain serve`. Start that, and ask again for its address.")
        return
    terminal.note(f"Bolt: {bolt.uri}, user {bolt.username}, database {bolt.database}\nPassword: {where}")
    terminal.note("This login can write. Leave the nodes labelled Brain to the sync.", "dim")
