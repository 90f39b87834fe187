"""A company folder as one typed object."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from companies.folders import folder_of
from companies.insights import Insights, load_insights
from companies.reports import Report, load_report
from companies.scenarios import Scenario, load_scenarios
from companies.support import Support, load_support
from companies.terms import Meaning, Terms
from companies.vocabulary import Vocabulary, load_vocabulary
from cypher.saved_plans import SavedPlan, load_saved_plans
from cypher.templates import Template, load_templates
from graphdb.errors import BrainError
from graphdb.schema import Schema, load_schema
from ingest.intake import declares_nothing

DOCUMENTS_ALONE = Path(__file__).with_name("documents_alone.yaml")
# Under another suffix, such a file would be missed with no error.
OPTIONAL = ("terms", "support", "scenarios", "glossary", "words/*", "reports/*", "templates/*", "insights/*")


@dataclass(frozen=True)
class Company:
    folder: Path
    schema: Schema
    terms: Terms
    vocabularies: dict[str, Vocabulary]
    templates: dict[str, Template]
    reports: dict[str, Report]
    support: Support = field(default_factory=Support)
    saved_plans: tuple[SavedPlan, ...] = ()
    insights: Insights = field(default_factory=Insights)
    scenarios: dict[str, Scenario] = field(default_factory=dict)

    def meanings(self, phrase: str) -> list[Meaning]:
        """What it stands for as an attribute or an adjective, in any language."""
        return [self.terms.meaning(reference) for reference in self._references.get(phrase, ())]

    @cached_property
    def _references(self) -> dict[str, list[str]]:
        references = defaultdict(list)
        for vocabulary in self.vocabularies.values():
            for reference, phrases in (*vocabulary.attributes.items(), *vocabulary.adjectives.items()):
                for phrase in phrases:
                    references[phrase].append(reference)
        return references


def schema_of(folder: Path) -> Schema:
    if declares_nothing(folder):
        return load_schema(DOCUMENTS_ALONE).model_copy(update={"company": folder.resolve().name})
    return load_schema(folder / "schema.yaml")


def load_company(name_or_folder: str) -> Company:
    folder = folder_of(name_or_folder)
    for file in sorted(file for name in OPTIONAL for file in folder.glob(f"{name}.yml")):
        raise BrainError(f"{file} would not be read. Rename it to {file.stem}.yaml.")
    schema = schema_of(folder)
    terms = Terms(folder / "terms.yaml", schema)
    templates = load_templates(folder / "templates", schema)
    reports = {file.stem: load_report(file, terms, templates) for file in sorted(folder.glob("reports/*.yaml"))}
    by_subject = {name for name, template in templates.items() if template.takes_keys}
    vocabularies = {
        file.stem: load_vocabulary(file, terms, by_subject, set(reports))
        for file in sorted(folder.glob("words/*.yaml"))
    }
    return Company(
        folder,
        schema,
        terms,
        vocabularies,
        templates,
        reports,
        load_support(folder / "support.yaml", terms),
        load_saved_plans(folder / "templates"),
        load_insights(folder / "insights", schema),
        load_scenarios(folder / "scenarios.yaml", terms, reports),
    )
