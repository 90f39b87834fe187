"""How a company triages requests for support, from `support.yaml`."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from pydantic import Field

from companies.report_file import SectionEntry
from companies.reports import Section, section_of
from companies.terms import Terms
from companies.vocabulary import Entries
from cypher.plan import Step
from graphdb.declarations import Declaration, Declared
from graphdb.schema import Name

DEFAULT_QUEUE = "support"
HUMAN_REVIEW = "human-review"


class SupportFile(Declared):
    subject: Name = Field(description="The label of those who ask for support.")
    through: tuple[Name, ...] = Field((), description="Labels whose key identifies the subject too.")
    sections: tuple[SectionEntry, ...] = Field(min_length=1, description="What to show about the subject.")
    queues: dict[str, Entries] = Field({}, description="By queue and language, the phrases that send a request to it.")
    support: Entries = Field({}, description="By language, further phrases that ask for support.")
    escalation: Entries = Field({}, description="By language, further phrases that need a person.")


@dataclass(frozen=True)
class Support:
    """The default is that of a company that declares none: requests get a queue, and nothing is looked up."""

    subject: str | None = None
    through: dict[str, tuple[Step, ...]] = field(default_factory=dict)
    """By label, the path to it from the subject."""
    sections: tuple[Section, ...] = ()
    queues: dict[str, Entries] = field(default_factory=dict)
    support: Entries = field(default_factory=dict)
    escalation: Entries = field(default_factory=dict)


def load_support(file: Path, terms: Terms) -> Support:
    if not file.exists():
        return Support()
    declaration = Declaration.read(file)
    declared = declaration.parse(SupportFile)
    with declaration.at("subject"):
        terms.fragments(declared.subject)
    if HUMAN_REVIEW in declared.queues:
        raise declaration.error(("queues", HUMAN_REVIEW), "is for escalations; list its phrases under `escalation`")
    through, sections = {}, []
    for place, label in enumerate(declared.through):
        with declaration.at("through", place):
            terms.fragments(label)
            if not (route := terms.paths.between(declared.subject, label)):
                raise ValueError(f"no path leads from {declared.subject} to {label}")
            through[label] = route.steps
    for place, entry in enumerate(declared.sections):
        with declaration.at("sections", place):
            section = section_of(entry, declared.subject, terms)
            # A report's order by date would be told as if the dates had been asked for.
            sections.append(replace(section, selection=replace(section.selection, rank=None)))
    return Support(declared.subject, through, tuple(sections), declared.queues, declared.support, declared.escalation)
