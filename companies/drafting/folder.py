"""Drafts the declarations for a folder of exports, and writes them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from keyword import iskeyword
from pathlib import Path

from companies.drafting.business import BUSINESS
from companies.drafting.exports import Table, identifier
from companies.drafting.habits import habits_of, main_figure, preferred_paths
from companies.drafting.identity import coined_name, guess_key, guess_name
from companies.drafting.links import guess_links, guess_links_by_name
from companies.drafting.reading import read_exports
from companies.drafting.structure import AREA, queries_of, schema_of, sources_of
from companies.drafting.term import Term
from companies.drafting.terms import terms_of
from companies.drafting.words import Words, absent, examples, questions
from companies.drafting.writing import Guess, document
from graphdb.errors import BrainError
from graphdb.schema import IDENTITY, OWNED

HEADING = 'Drafted by `brain init`. Check each line marked "guess", then remove the mark.'
WORDS_HEADING = "Drafted by `brain init`. Every synonym is a guess: add your own, and remove those that do not fit."
UNNAMED = "Our company"
NAME_ADVICE = "write what people call it, before the first sync; a question that uses another name is not_found"
# These mean something else in a fragment.
RESERVED = {*IDENTITY, "today"}


@dataclass(frozen=True)
class Draft:
    tables: Sequence[Table]
    left_out: Sequence[str]
    files: dict[str, str]
    examples: Sequence[str]
    company: str


def draft_company(folder: Path, exports: Path, names: Sequence[str] = ()) -> Draft:
    """Writes a folder that is new or empty, so nothing is overwritten. `names` are what people call the company."""
    try:
        if folder.exists() and any(not entry.name.startswith(".") for entry in folder.iterdir()):
            raise BrainError(f"{folder} is not empty. Name a new folder for the draft.")
        draft = _draft(folder.resolve().name, exports, names)
        for name, text in draft.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
    except OSError as error:
        raise BrainError(f"Cannot use {error.filename}: {error.strerror}. Name another folder.") from error
    return draft


def _draft(folder_name: str, exports: Path, names: Sequence[str]) -> Draft:
    tables, left_out = read_exports(exports)
    if not tables:
        raise BrainError("\n".join([f"{exports} has no CSV, Excel or JSON table that can be used.", *left_out]))
    for table in tables:
        table.key = guess_key(table, tables)
    for table in tables:
        guess_links(table, tables)
        table.name = guess_name(table, tables)
    for table in tables:
        guess_links_by_name(table, tables)
    _give_names(tables)
    terms = terms_of(tables)
    offered = examples(tables)
    company = names[0] if names else coined_name([folder_name, exports.resolve().name], tables) or UNNAMED
    files = {
        "schema.yaml": document(HEADING, schema_of(company if names else Guess(company, NAME_ADVICE), tables)),
        "sources.yaml": document(HEADING, sources_of(tables)),
        "terms.yaml": document(HEADING, _terms_file(tables, terms)),
        **queries_of(tables),
    }
    for language in _languages(tables):
        sections = Words(language, tables, terms).sections
        neutral = ", ".join([*BUSINESS.neutral[language], *(form for name in names[1:] for form in _forms(name))])
        asked = {"questions": questions(tables), "examples": offered} if language == "en" else {}
        files[f"words/{language}.yaml"] = document(WORDS_HEADING, {**sections, "neutral": neutral, **asked})
    return Draft(tables, left_out, files, offered, company)


def _forms(name: str) -> list[str]:
    """As phrases, between which a comma stands."""
    phrase = " ".join(name.replace(",", " ").split())
    return [phrase, f"{phrase}'s"]


def _give_names(tables: Sequence[Table]) -> None:
    """Gives each table a label, and a property to each column that is not already a key, a name or another's key."""
    labels = {OWNED}
    for table in tables:
        table.label = _unused("".join(map(str.capitalize, identifier(table.words, "table"))), labels)
        if (first := next(other for other in tables if other.words == table.words)) is not table:
            table.remarks.append(f"It is named as {first.source} is, so questions read only one. Join them.")
        properties = set(RESERVED)
        for column in table.columns:
            if column.by_name or (not column.target and [column] not in (table.key, table.name)):
                column.property = _unused("_".join(identifier(column.words, "column")), properties)


def _unused(name: str, taken: set[str]) -> str:
    while name in taken or iskeyword(name):
        name += "_"
    taken.add(name)
    return name


def _terms_file(tables: Sequence[Table], terms: Sequence[Term]) -> dict[str, object]:
    measures = {table.label: amount.property for table in tables if (amount := main_figure(table))}
    measures |= {str(term.declared["label"]): term.name for term in terms if term.is_measure}
    parties = [table for table in tables if len(table.name) > 1 or (table.name and table.thing and table.thing.party)]
    places = [
        f"{table.label}.{city.property}" for table in tables for city in table.properties if city.property == "city"
    ]
    implied = {"who": [table.label for table in parties], "where": places}
    return {
        "labels": {table.label: habits for table in tables if (habits := habits_of(table, measures.get(table.label)))},
        "terms": {term.name: Guess(term.declared, term.reason) for term in terms},
        "paths": list(preferred_paths(tables)),
        "absent": {name: Guess(AREA, "no column is named for it") for name in absent(tables, terms)},
        "implied": {word: Guess(meant, f'what "{word}" may ask for') for word, meant in implied.items() if meant},
    }


def _languages(tables: Iterable[Table]) -> list[str]:
    """English, and any other language that tables are named in."""
    named_in = {table.thing.language_of(table.words) for table in tables if table.thing}
    return sorted({"en", *filter(None, named_in)})
