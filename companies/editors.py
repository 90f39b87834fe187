"""A JSON Schema for each kind of YAML file in a company folder, for editors to complete and check by."""

import json
from collections.abc import Iterator
from pathlib import Path

from companies.insights import BoardFile, CoachFile
from companies.report_file import ReportFile
from companies.scenarios import ScenariosFile
from companies.support import SupportFile
from companies.terms import TermsFile
from companies.vocabulary import Vocabulary
from cypher.saved_plans import PlanFile
from graphdb.declarations import Declaration, Declared
from graphdb.errors import BrainError
from graphdb.schema import Schema
from ingest.sources import Sources
from wiki.rules import Rules
from wiki.vocabulary import Glossary

SCHEMAS = ".schemas"
MODELINE = "# yaml-language-server: $schema="
KINDS: dict[str, type[Declared]] = {
    "schema.yaml": Schema,
    "sources.yaml": Sources,
    "terms.yaml": TermsFile,
    "facts.yaml": Rules,
    "glossary.yaml": Glossary,
    "scenarios.yaml": ScenariosFile,
    "support.yaml": SupportFile,
    "insights/cards.yaml": BoardFile,
    "insights/coach.yaml": CoachFile,
    "reports/*.yaml": ReportFile,
    "templates/*.yaml": PlanFile,
    "words/*.yaml": Vocabulary,
}


def declared_files(folder: Path) -> Iterator[tuple[Path, str]]:
    """Each YAML file that is read, with its pattern in KINDS."""
    return ((file, pattern) for pattern in KINDS for file in sorted(folder.glob(pattern)))


def write_editor_schemas(folder: Path) -> None:
    """Write the schemas into the folder, and name its own on the first line of each file that names none."""
    try:
        (folder / SCHEMAS).mkdir(exist_ok=True)
        for pattern, model in KINDS.items():
            (folder / _schema_path(pattern)).write_text(json.dumps(model.model_json_schema(), indent=2) + "\n", "utf-8")
        for file, pattern in declared_files(folder):
            if MODELINE not in (text := Declaration.read(file).text):
                first = MODELINE + "../" * pattern.count("/") + _schema_path(pattern)
                file.write_text(f"{first}\n{text}", "utf-8", newline="\r\n" if b"\r" in file.read_bytes() else "\n")
    except OSError as error:
        raise BrainError(f"Cannot write the editors' schemas: {error}. Check the folder's permissions.") from error


def _schema_path(pattern: str) -> str:
    return f"{SCHEMAS}/{Path(pattern.replace('/*', '')).stem}.json"
