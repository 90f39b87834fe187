"""`brain keys`: API keys with a role and a tenant. They work on the store, whether or not a server is running."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option, Typer

from api.commands.options import DEFAULT_COMPANY, CompanyName, HomeFolder, UseDemo, decoded
from api.commands.target import Target
from graphdb.errors import BrainError

if TYPE_CHECKING:
    from store.keys import Keys

Name = Annotated[str, Argument(help="Whose key it is, such as anna.rossi.")]

keys = Typer(help="Make and revoke API keys.", no_args_is_help=True)


@keys.command()
def add(
    name: Name,
    role: Annotated[Literal["asker", "analyst", "admin"], Option(help="What the key may do.")] = "asker",
    tenant: Annotated[str, Option(help="The group that it belongs to; by default, that of BRAIN_API_KEY.")] = "",
    company: CompanyName = DEFAULT_COMPANY,
    home: HomeFolder = None,
    demo: UseDemo = False,
) -> None:
    """Make a key, and print it this once."""
    from api.settings import load_settings

    if not load_settings().brain_api_key:
        raise BrainError(
            "A server with no BRAIN_API_KEY treats everyone on its machine as an admin, so a key would guard nothing. "
            "Set BRAIN_API_KEY, here and for the server."
        )
    with _keys(company, home, demo) as stored:
        _show(stored.add(name, role, tenant))


@keys.command()
def rotate(name: Name, company: CompanyName = DEFAULT_COMPANY, home: HomeFolder = None, demo: UseDemo = False) -> None:
    """Replace a key with a new one, which keeps its role, chats and runs."""
    with _keys(company, home, demo) as stored:
        _show(stored.rotate(decoded(name)))


@keys.command()
def revoke(name: Name, company: CompanyName = DEFAULT_COMPANY, home: HomeFolder = None, demo: UseDemo = False) -> None:
    """End a key, and every browser's session that began with it."""
    from api import terminal

    with _keys(company, home, demo) as stored:
        stored.revoke(decoded(name))
    terminal.note(f"Revoked {name}.")


@keys.command("list")
def list_keys(company: CompanyName = DEFAULT_COMPANY, home: HomeFolder = None, demo: UseDemo = False) -> None:
    """List the keys' names, roles and tenants."""
    from api import terminal

    with _keys(company, home, demo) as stored:
        rows = [[key.name, key.role, key.tenant, f"{key.made:%Y-%m-%d}"] for key in stored.list()]
    terminal.show_table(["name", "role", "tenant", "made"], rows)


@contextmanager
def _keys(company: str, home: Path | None, demo: bool) -> Iterator["Keys"]:
    from store.keys import Keys

    with Target(company, home, demo).store() as store:
        yield Keys(store)


def _show(key: str) -> None:
    from api import terminal

    print(key)
    terminal.note("Only its hash is kept, so it cannot be shown again.")
