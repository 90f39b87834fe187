"""`words/LANGUAGE.yaml`: the names of tables and columns as people say and type them, and their usual synonyms."""

from collections.abc import Iterable, Iterator, Sequence

from companies.drafting.business import BUSINESS, Concept, plain
from companies.drafting.exports import Column, Table
from companies.drafting.habits import main_amount, main_date
from companies.drafting.structure import relationship_type
from companies.drafting.term import Term

SECTIONS = ("nouns", "adjectives", "verbs", "attributes", "highest", "lowest")
MOST_EXAMPLES = 10


class Words:
    def __init__(self, language: str, tables: Sequence[Table], terms: Sequence[Term]) -> None:
        self._language, self._tables = language, tables
        self.sections: dict[str, dict[str, str]] = {section: {} for section in (*SECTIONS, "absent")}
        for table in tables:
            self._add_table(table)
            for column in table.properties:
                self._add_column(table, column)
        for table in tables:
            for column in table.links:
                self._add_link(table, column)
        for term in terms:
            self._add_concept(term.name, term.words, SECTIONS)
        for name, concept in absent(tables, terms).items():
            self._add("absent", name, concept.nouns.get(language, ()))

    def _add(self, section: str, reference: str, phrases: Iterable[str]) -> None:
        entries = self.sections[section]
        known = entries[reference].split(", ") if reference in entries else []
        if merged := dict.fromkeys([*known, *(" ".join(each.replace(",", " ").split()) for each in phrases if each)]):
            entries[reference] = ", ".join(merged)

    def _add_concept(self, reference: str, concept: Concept, sections: Iterable[str]) -> None:
        for section in sections:
            self._add(section, reference, getattr(concept, section).get(self._language, ()))

    def _add_table(self, table: Table) -> None:
        label, thing = table.label, table.thing or Concept()
        is_foreign = self._language in thing.nouns and thing.language_of(table.words) != self._language
        own = () if is_foreign else (table.singular, table.plural)
        others = [other for other in self._tables if other is not table]
        taken = {noun for other in others for noun in (other.singular, other.plural)}
        synonyms = [noun for noun in thing.nouns.get(self._language, ()) if noun not in taken]
        self._add("nouns", label, [*own, *synonyms, "".join(table.words)])
        if table.name:
            self._add_concept(label, thing, ["verbs"])
        if table.name and table.is_a("stock") and not any(other.is_a("product") for other in others):
            self._add_concept(label, BUSINESS.things["product"], ["nouns"])
        if table.is_a("employee") and any(other.is_a("order") and table in other.parents for other in others):
            self._add_concept(label, BUSINESS.terms["seller"], ["nouns"])
        if len(table.key) == 1 and not table.key[0].target and table.key != table.name:
            spellings = [each for each in _spellings(table.key[0]) if each not in (table.singular, table.plural)]
            self._add("attributes", f"{label}.key", [*spellings, f"{table.singular} id", "id"])
        if table.name:
            typed = _spellings(table.name[0]) if len(table.name) == 1 else ["full name"]
            spellings = [each for each in typed if each not in (table.singular, table.plural)]
            self._add("attributes", f"{label}.name", ["name", *spellings, f"{table.singular} name"])

    def _add_link(self, table: Table, column: Column) -> None:
        """A column that is not named after its target gives the target another name."""
        assert column.target
        if column.target is table:
            kind = relationship_type(column)
            is_chart = table.is_a("employee") or len(table.name) > 1
            named = [] if column.stem[-1] in ("to", "by") else [" ".join(column.stem)]
            self._add("nouns", f"{kind}.{table.label}", named)
            if is_chart:
                self._add_concept(f"{kind}.{table.label}", BUSINESS.terms["superior"], SECTIONS)
                self._add_concept(f"{table.label}.{kind}", BUSINESS.terms["subordinate"], SECTIONS)
        elif sum(link.target is column.target for link in table.links) == 1 and not (
            column.target.is_called(column.stem) or table.is_role(column)
        ):
            self._add("nouns", column.target.label, _spellings(column))

    def _add_column(self, table: Table, column: Column) -> None:
        reference, words = f"{table.label}.{column.property}", table.own_words(column)
        if column.type == "boolean":
            said = words[1:] if words[0] in ("is", "has") else words
            self._add("adjectives", f"{reference}=true", [" ".join(said), *_spellings(column)])
            if len(said) == 1 and said[0].endswith(("able", "ed")):
                self._add("adjectives", f"{reference}=false", [lead + said[0] for lead in ("not ", "non ", "un")])
            return
        nouns = (table.singular, table.plural)
        short = " ".join(BUSINESS.without("currency", words))
        has_unit = column.unit or BUSINESS.hints("currency", column.words[-1:])
        phrases = [short, *_spellings(column)] if has_unit else [*_spellings(column), short]
        if kind := table.kind_of(column):
            concept = BUSINESS.values[kind]
            rivals = {" ".join(table.own_words(other)) for other in table.properties if other is not column}
            rivals |= set(concept.unless if table.column("cost") else ())
            synonyms = [each for each in concept.attributes.get(self._language, ()) if each not in rivals]
            is_foreign = concept.language_of(BUSINESS.without("currency", words)) != self._language
            phrases = [*synonyms, *phrases] if is_foreign else [*phrases, *synonyms]
            if not table.is_link:
                self._add_concept(reference, concept, ["verbs", "highest", "lowest"])
            if kind == "gross" and not table.column("amount"):
                phrases += BUSINESS.values["amount"].attributes.get(self._language, ())
        elif self._language == "en":
            phrases += _variants(table, column)
        self._add("attributes", reference, [phrase for phrase in phrases if phrase not in nouns])


def _spellings(column: Column) -> list[str]:
    """As words, and as typed."""
    return [" ".join(column.words), "".join(column.words), "_".join(column.words) * ("_" in column.header)]


def _variants(table: Table, column: Column) -> Iterator[str]:
    """For a name of two parts, such as "ship city", each part in its other words."""
    first, *rest = table.own_words(column) or ("",)
    event = BUSINESS.event((first,))
    leads = event.en if event and rest else (first,)
    if column.type == "date" and event:
        yield from (f"{lead} date" for lead in leads if lead.startswith(first[:4]))
    elif kind := BUSINESS.kind_of_value(tuple(rest)):
        heads = BUSINESS.values[kind].attributes["en"]
        yield from (
            f"{lead} {head}"
            for lead in leads
            if lead in (first, f"{first}ing", f"{first}{first[-1]}ing")
            for head in heads
        )
        if sum(other.words[-1:] == column.words[-1:] for other in table.properties) == 1:
            yield from heads


def absent(tables: Sequence[Table], terms: Sequence[Term]) -> dict[str, Concept]:
    """What people often ask about, and no table or column is named for in any of its words, nor any term."""
    names = [*(table.words for table in tables), *(column.words for table in tables for column in table.columns)]
    names += (tuple(term.name.split("_")[-1:]) for term in terms)
    named = {plain([word]) for name in names for word in name}
    return {
        name: concept
        for name, concept in BUSINESS.absent.items()
        if not named
        & {plain(each.split()[-1:]) for phrases in (*concept.nouns.values(), concept.unless) for each in phrases}
    }


def examples(tables: Sequence[Table]) -> list[str]:
    """Plain questions about the largest tables."""
    found = []
    for table in sorted((table for table in tables if not table.is_link), key=lambda table: -table.rows):
        found.append(f"How many {table.plural} are there?")
        for parent in table.parents[:1]:
            found.append(f"Which {parent.singular} has the most {table.plural}?")
        for column in filter(None, [main_amount(table) or table.column("price")]):
            found.append(f"What is the average {' '.join(column.words)} of {table.plural}?")
        if main_date(table) and not table.name:
            found.append(f"How many {table.plural} are there by year?")
    return found[:MOST_EXAMPLES]


def questions(tables: Sequence[Table]) -> dict[str, list[str]]:
    """By label, what to offer about one node."""
    found: dict[str, list[str]] = {}
    for table in tables:
        for parent in table.parents if not table.is_link else ():
            found.setdefault(parent.label, []).append(f"How many {table.plural} does {parent.singular} {{key}} have?")
    return found
