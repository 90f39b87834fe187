"""`schema.yaml` and `sources.yaml`, from the guesses about each table."""

import re
from collections.abc import Iterator, Sequence

from companies.drafting.business import BUSINESS
from companies.drafting.exports import Column, Table, identifier
from companies.drafting.writing import Guess, Note

AREA = "records"
CURRENCY_SIGNS = {"€": "EUR", "£": "GBP"}


def schema_of(company: str | Guess, tables: Sequence[Table]) -> dict[str, object]:
    return {
        "company": company,
        "areas": {AREA: "The exported tables."},
        "labels": {table.label: _label(table) for table in tables},
        "relationships": [edge for table in tables for edge in _relationships(table)],
    }


def sources_of(tables: Sequence[Table]) -> dict[str, object]:
    return {"tables": {table.source: _source(table) for table in tables}}


def _label(table: Table) -> Guess:
    label: dict[str, object] = {"meaning": f"A row of {table.source}.", "area": AREA}
    if pattern := _key_pattern(table):
        label["key_pattern"] = Guess(pattern, "every key has this form")
    if table.name:
        label["names"] = Guess("proper", "write descriptive if part of a name may mean a family")
    if table.is_link:
        label["link"] = Guess(True, f"it joins {' and '.join(parent.label for parent in table.parents)}")
    if table.properties:
        label["properties"] = {column.property: _property(column) for column in table.properties}
    return Guess(label, f"the singular of {table.source}")


def _key_pattern(table: Table) -> str | None:
    """Only a prefix makes a key recognisable in a question."""
    forms = {re.sub(r"\d+", r"\\d+", value) for value in table.key[0].values}
    is_one_form = len(table.key) == len(forms) == 1 and not table.key[0].target
    return form if is_one_form and re.fullmatch(r"[A-Za-z]+(-?\\d\+)+", form := forms.pop()) else None


def _property(column: Column) -> Guess:
    declared: dict[str, object] = {"type": column.type}
    if column.type == "money":
        codes = [word.upper() for word in column.words if word in BUSINESS.cues["currency"]]
        for code in [*codes, *(code for sign, code in CURRENCY_SIGNS.items() if sign in column.header)]:
            declared["unit"] = code
    if column.is_additive():
        declared["additive"] = True
    if column.type == "date" and column.hints("ahead"):
        declared["ahead"] = True
    return Guess(declared | {"meaning": f"Its {' '.join(column.words) or column.header}."}, column.reason)


def _relationships(table: Table) -> Iterator[Guess]:
    for column in table.links:
        assert column.target
        edge = {
            "start": table.label,
            "type": relationship_type(column),
            "end": column.target.label,
            "cardinality": "one_to_one" if table.key == [column] else "many_to_one",
            "meaning": f"Its {column.target.singular}, by {column.header}.",
        }
        yield Guess(edge, column.link_reason)


def relationship_type(column: Column) -> str:
    words = identifier(column.stem or column.words, "link")
    is_phrase = words[-1] in ("to", "by", "via", "of", "for", "from", "in", "at")
    return "_".join(words if is_phrase else ["has", *words]).upper()


def _source(table: Table) -> dict[str, object]:
    source: dict[str, object] = {**table.place, "label": table.label}
    source["key"] = Guess(_headers(table.key), "it tells the rows apart")
    properties: dict[str, object] = {"name": Guess(_headers(table.name), "what people call one")} if table.name else {}
    if properties := properties | {column.property: column.header for column in table.properties}:
        source["properties"] = properties
    if table.links:
        source["links"] = {
            column.header: Guess({"type": relationship_type(column), "to": column.target.label}, column.link_reason)
            for column in table.links
            if column.target
        }
    return source | {remark: Note(remark) for remark in table.remarks}


def _headers(columns: Sequence[Column]) -> str | list[str]:
    return columns[0].header if len(columns) == 1 else [column.header for column in columns]
