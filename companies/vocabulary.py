"""What a company's people call things, from `words/LANGUAGE.yaml`.

Each entry maps a reference (see `Terms.meaning`) to its phrases, separated by commas. Answers use the first.
"""

from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field

from companies.terms import Terms
from cypher.templates import KEY
from graphdb.declarations import Declaration, Declared


def _split(phrases: object) -> object:
    if isinstance(phrases, str) or type(phrases) in (int, float):
        return tuple(filter(None, map(str.strip, str(phrases).split(","))))
    return phrases


Phrases = Annotated[tuple[str, ...], BeforeValidator(_split, json_schema_input_type=str | list[str])]
Entries = dict[str, Annotated[Phrases, Field(min_length=1)]]
ROLES = (
    "nouns",
    "echoes",
    "adjectives",
    "yes_or_no",
    "verbs",
    "doubtful",
    "attributes",
    "secondary",
    "highest",
    "lowest",
)


class Vocabulary(Declared):
    nouns: Entries = Field({}, description="Things; for a label, the singular and the plural come first.")
    adjectives: Entries = Field({}, description="Words that narrow things.")
    yes_or_no: Entries = Field({}, description="Adjectives that mean this instead in a yes/no question.")
    verbs: Entries = Field({}, description="Words that bring in a label, with its measure and date.")
    doubtful: Entries = Field({}, description="Words that, beside a period, some people use for this verb.")
    attributes: Entries = Field({}, description="Values that can be asked for.")
    secondary: Entries = Field({}, description="Words that mean a value or a filter only where its label is spoken of.")
    echoes: Entries = Field({}, description="Words that only repeat another word with the same meaning.")
    highest: Entries = Field({}, description="Superlatives that rank by a value, downwards.")
    lowest: Entries = Field({}, description="The same, upwards.")
    absent: Entries = Field({}, description="Words for what no source holds.")
    templates: Entries = Field({}, description="Phrases that ask for a template, by its name.")
    reports: Entries = Field({}, description="Phrases that ask for a report, by its name.")
    units: Entries = Field({}, description="Words for a unit of the schema.")
    spellings: Entries = Field({}, description="Other words for a word that occurs in names or values.")
    generic: Phrases = Field((), description="Words in names that identify nobody.")
    neutral: Phrases = Field((), description="Phrases that never change a result.")
    examples: tuple[str, ...] = Field((), description="Questions to offer when one is not understood.")
    documents: Phrases = Field((), description="Phrases that point to the documents.")
    questions: dict[str, tuple[str, ...]] = Field({}, description="By label, what to offer about the node `{key}`.")

    def questions_about(self, label: str, key: str) -> list[str]:
        return [question.replace(KEY, key) for question in self.questions.get(label, ())]


def load_vocabulary(file: Path, terms: Terms, templates: set[str], reports: set[str]) -> Vocabulary:
    declaration = Declaration.read(file)
    vocabulary = declaration.parse(Vocabulary)
    for role in ROLES:
        for reference in getattr(vocabulary, role):
            with declaration.at(role, reference):
                terms.meaning(reference)
    for section, known in {"absent": set(terms.declared.absent), "templates": templates, "reports": reports}.items():
        for name in getattr(vocabulary, section):
            if name not in known:
                raise declaration.error((section, name), f"is not among the company's {section}")
    for label, questions in vocabulary.questions.items():
        if label not in terms.habits:
            raise declaration.error(("questions", label), "is not a label")
        if not all(KEY in question for question in questions):
            raise declaration.error(("questions", label), f"each question needs {KEY}, where the node is named")
    return vocabulary
