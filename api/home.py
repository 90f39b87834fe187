"""The folder that holds one company's state, and tells other processes where its server listens."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from companies.folders import identity_of
from graphdb.errors import BrainError

OWNER = "company-folder"


@dataclass(frozen=True)
class Home:
    folder: Path
    company: str | None = None
    """The identity of the company whose default home it is."""

    @classmethod
    def of_company(cls, name_or_folder: str) -> "Home":
        """Named after the company's folder, with a digest added if another folder of that name came first."""
        company = identity_of(name_or_folder)
        plain = cls(user_data_path("company-brain") / "companies" / Path(company).name, company)
        apart = cls(Path(f"{plain.folder}-{sha256(os.fsencode(company)).hexdigest()[:12]}"), company)
        if apart.folder.exists():
            return apart
        owner = plain._remembered(OWNER, None)
        if owner in (None, Path(company)):
            return plain
        if owner and owner.is_absolute() and not owner.exists():
            raise BrainError(
                f"{plain.folder} holds the data of {owner}, which is gone. If that has moved to {company}, delete "
                f"{plain.folder / OWNER}. If it was another company, move its home away, or choose another --home."
            )
        return apart

    @classmethod
    def of_demo(cls) -> "Home":
        return cls(user_data_path("company-brain") / "demo")

    @property
    def neo4j(self) -> Path:
        return self.folder / "neo4j"

    @property
    def shapes(self) -> Path:
        return self.folder / "statement-shapes.json"

    @property
    def survey(self) -> Path:
        return self.folder / "survey.json"

    @property
    def accepted_templates(self) -> Path:
        """Holds the texts of the templates that its Neo4j last planned without a fault."""
        return self.folder / "accepted-templates"

    @property
    def store_url(self) -> str:
        from store.database import sqlite_url  # slow to import, and a client of the server needs none of it

        return sqlite_url(self.folder.resolve() / "store.db")

    @property
    def demo_scale(self) -> int | None:
        """None unless it is a demo's home."""
        marker = self.folder / "demo-scale"
        return int(marker.read_text()) if marker.exists() else None

    def claim(self, demo_scale: int | None) -> None:
        """Create it if need be. Made-up rows and real ones never share a home."""
        try:
            if self.demo_scale and not demo_scale:
                raise BrainError(f"{self.folder} holds the demo's made-up data. Choose another --home.")
            if demo_scale and not self.demo_scale and self.neo4j.exists():
                raise BrainError(f"{self.folder} holds a real company's graph. Give the demo another --home.")
            if not self.folder.is_dir():
                self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.note_owner()
            (self.folder / "serving.lock").touch()
            if demo_scale and not self.server_url():
                (self.folder / "demo-scale").write_text(str(demo_scale))
        except OSError as error:
            raise BrainError(f"Cannot write to {self.folder}: {error.strerror}. Choose another --home.") from error

    def note_owner(self) -> None:
        """From now on, no other company's folder has this home by default."""
        if self.company and not (self.folder / OWNER).exists():
            (self.folder / OWNER).write_bytes(os.fsencode(self.company))

    def documents(self, given: Path | None) -> Path | None:
        return self._remembered("documents-folder", given)

    def data(self, given: Path | None) -> Path | None:
        return self._remembered("data-folder", given)

    def _remembered(self, name: str, given: Path | None) -> Path | None:
        """The folder last given, so that later commands need not repeat it."""
        memo = self.folder / name
        if given:
            memo.write_bytes(bytes(given.resolve()))
        return Path(os.fsdecode(memo.read_bytes())) if memo.exists() else None

    @contextmanager
    def serving_at(self, url: str) -> Iterator[None]:
        try:
            held = FileLock(self.folder / "serving.lock").acquire(timeout=0.5)
        except Timeout as error:
            raise BrainError(
                f"A server at {self.server_url()} is using {self.folder}. Stop it, or choose another --home."
            ) from error
        with held:
            (self.folder / "url").write_text(url)
            yield

    def server_url(self) -> str | None:
        """The file outlives a killed server, but the lock does not."""
        url = self.folder / "url"
        if not url.exists():
            return None
        try:
            with FileLock(self.folder / "serving.lock", blocking=False):
                return None
        except Timeout:
            return url.read_text()
