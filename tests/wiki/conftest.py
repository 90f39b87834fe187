from pathlib import Path

import pytest

import companies.aldente
from graphdb.schema import load_schema
from wiki.reader import read_documents
from wiki.rules import load_rules


@pytest.fixture(scope="session")
def company_folder():
    return Path(companies.aldente.__file__).parent


@pytest.fixture(scope="session")
def schema(company_folder):
    return load_schema(company_folder / "schema.yaml")


@pytest.fixture(scope="session")
def rules(company_folder, schema):
    return load_rules(company_folder / "facts.yaml", schema)


@pytest.fixture(scope="session")
def demo(company_folder, rules, schema):
    return read_documents(company_folder / "demo/documents", rules, schema)


@pytest.fixture(scope="session")
def read(tmp_path_factory, rules, schema):
    """Reads a folder made of these files."""

    def read(files):
        folder = tmp_path_factory.mktemp("documents")
        for name, content in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_documents(folder, rules, schema)

    return read
