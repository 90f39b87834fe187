"""What a company declares about its sources, loaded and validated. None of it needs a graph."""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from graphdb.declarations import Declaration
from graphdb.errors import BrainError
from graphdb.schema import Schema
from ingest.client import Client
from ingest.derived import DerivedFacts
from ingest.digest import digest_of
from ingest.readers import Reader, load_reader
from ingest.rows import Mapper
from ingest.shape import shape_of
from ingest.source_checks import parse_sources
from ingest.tables.database import database_url
from ingest.tables.source import NO_FOLDER, TableSource
from wiki.rules import Rules, load_rules


class Intake:
    def __init__(self, folder: Path, schema: Schema, documents: Path | None, data: Path | None = None) -> None:
        file = folder / "sources.yaml"
        declaration = Declaration(file, "") if declares_nothing(folder) else Declaration.read(file)
        self.sources = sources = parse_sources(declaration, schema)
        self.mappers = {name: Mapper(endpoint, schema) for name, endpoint in sources.endpoints.items()}
        self.mappers |= {name: Mapper(table.as_rows(), schema) for name, table in sources.tables.items()}
        self.schema, self.documents, self.data = schema, documents, data
        self.tables = {name: TableSource(name, each, sources.database, data) for name, each in sources.tables.items()}
        self.readers: dict[str, Reader] = {}
        for name, endpoint in sources.endpoints.items():
            for child_name, child in endpoint.children.items():
                with declaration.at("endpoints", name, "children", child_name, "reader"):
                    self.readers[f"{name}/{child_name}"] = load_reader(folder, child)
        self.derived = {f"derived/{name}": DerivedFacts(folder, each, schema) for name, each in sources.derived.items()}
        self.derivation = digest_of([(name, facts.version) for name, facts in self.derived.items()])
        self.shape = shape_of(schema, sources)
        if documents and "Document" not in schema.labels:
            raise BrainError(f"{folder / 'schema.yaml'} has no label Document. Declare it, as docs/documents.md shows.")
        has_rules = documents and any(folder.glob("facts.y*ml"))
        self.rules = load_rules(folder / "facts.yaml", schema) if has_rules else Rules()
        if documents and not documents.is_dir():
            raise BrainError(no_folder(documents))

    def check_environment(self, environment: Mapping[str, str]) -> None:
        if self.sources.api:
            with closing(Client(self.sources.api, environment)) as client:
                client.check_variables()
        if self.sources.database:
            database_url(self.sources.database, environment)
        if not self.data and any(table.file for table in self.sources.tables.values()):
            raise BrainError(NO_FOLDER)


def declares_nothing(folder: Path) -> bool:
    """Such a company has documents alone."""
    return not any(
        (folder / f"{name}.{suffix}").exists() for name in ("schema", "sources") for suffix in ("yaml", "yml")
    )


def no_folder(folder: Path) -> str:
    return f"The documents folder {folder} does not exist. Create it, or give the right one with --documents."
