"""What a command's options point it at."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from graphdb.errors import BrainError

if TYPE_CHECKING:
    from api.client import Client
    from api.deployment import Deployment
    from api.home import Home
    from api.querying.analyst import Analyst
    from store.database import Store


@dataclass(frozen=True)
class Target:
    """A server, if one is named or runs on the home; or else the home itself."""

    company: str
    home_folder: Path | None
    demo: bool = False
    url: str | None = None
    documents: Path | None = None
    data: Path | None = None

    @property
    def home(self) -> "Home":
        from api.home import Home

        if self.home_folder:
            return Home(self.home_folder)
        return Home.of_demo() if self.demo else Home.of_company(self.company)

    def check_home_exists(self) -> None:
        """A mistyped home must not be created, and then reported on."""
        if not (folder := self.home.folder).is_dir():
            raise BrainError(f"There is nothing in {folder}. Run `brain sync`, or give --home or --demo.")

    def client(self) -> "Client | None":
        """Of that server, once it is ready."""
        if not (url := self.url or self.home.server_url()):
            return None
        from api import terminal
        from api.client import Client
        from api.settings import load_settings

        for option, folder in (("--documents", self.documents), ("--data", self.data)):
            if folder:
                terminal.warn(
                    f"The server at {url} reads the folder that it was started with, so {option} is not used."
                )
        client = Client(url, load_settings())
        client.wait_until_ready()
        return client

    def deployment(self) -> "Deployment":
        """A demo's home is a demo even without --demo, and keeps its scale."""
        return self.deployment_at(self.home.demo_scale or (1 if self.demo else None))

    def deployment_at(self, demo_scale: int | None) -> "Deployment":
        from api.deployment import Deployment
        from api.settings import load_settings
        from companies.company import load_company

        company = load_company(self.company)
        return Deployment(company, self.home, load_settings(), self.documents, demo_scale, data=self.data)

    @contextmanager
    def served(self) -> Iterator["Client"]:
        """A client of that server, or else of one that lasts as long as the block."""
        if client := self.client():
            yield client
        else:
            from api.serving import served_privately

            with served_privately(self.deployment()) as private:
                yield private

    @contextmanager
    def store(self) -> Iterator["Store"]:
        """The home's, which is created if need be."""
        deployment = self.deployment()
        self.home.claim(deployment.demo_scale)
        with deployment.store() as store:
            yield store

    @contextmanager
    def analyst(self) -> Iterator["Analyst"]:
        """On the home's graph, which is synced first."""
        with self.deployment().synced() as brain:
            yield brain.analyst
