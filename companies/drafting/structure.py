"""`schema.yaml` and `sources.yaml`, from the guesses about each table."""

import re
from collections.abc import Iterator, Sequence

from companies.drafting.business import BUSINESS
from companies.drafting.exports import Column, Table, identifier
from companies.drafting.kinds import is_fraction
from companies.drafting.writing import Guess, Note
from graphdb.schema import NUMERIC

AREA = "records"
MOST_STATES = 20
CURRENCY_SIGNS = {"€": "EUR", "£": "GBP"}
BY_NAME = """\
// Links by name. One that fits no {target}, or several, is listed in /status as dangling.
CALL () {{
  MATCH (named:{target}:Brain) RETURN toLower(named.name) AS name, named.key AS target, null AS row
  UNION ALL
  MATCH (row:{label}:Brain) WHERE row.{name} IS NOT NULL
  RETURN toLower(row.{name}) AS name, null AS target, row
}}
WITH name, collect(target) AS targets, collect(row) AS rows
UNWIND rows AS row
RETURN row.key AS key, CASE size(targets) WHEN 1 THEN targets[0] ELSE row.{name} END AS target
"""


def schema_of(company: str | Guess, tables: Sequence[Table]) -> dict[str, object]:
    return {
        "company": company,
        "areas": {AREA: "The exported tables."},
        "labels": {table.label: _label(table) for table in tables},
        "relationships": [edge for table in tables for edge in _relationships(table)],
    }


def sources_of(tables: Sequence[Table]) -> dict[str, object]:
    derived = {
        name: {"query": f"derived/{name}.cypher", "label": table.label, "links": {"target": _link(column)}}
        for name, (table, column) in _links_by_name(tables).items()
    }
    return {"tables": {table.source: _source(table) for table in tables}, "derived": derived}


def queries_of(tables: Sequence[Table]) -> dict[str, str]:
    """The files that `derived` names."""
    return {
        f"derived/{name}.cypher": BY_NAME.format(label=table.label, name=column.property, target=column.target.label)
        for name, (table, column) in _links_by_name(tables).items()
        if column.target
    }


def _links_by_name(tables: Sequence[Table]) -> dict[str, tuple[Table, Column]]:
    return {
        f"{table.prefix}_{link.property}": (table, link) for table in tables for link in table.links if link.by_name
    }


def _stored(table: Table) -> list[Column]:
    return [column for column in table.columns if column.property]


def _label(table: Table) -> Guess:
    label: dict[str, object] = {"meaning": f"A row of {table.source}.", "area": AREA}
    if pattern := _key_pattern(table):
        label["key_pattern"] = Guess(pattern, "every key has this form")
    if table.name:
        label["names"] = Guess("proper", "write descriptive if part of a name may mean a family")
    if table.is_link:
        label["link"] = Guess(True, f"it joins {' and '.join(parent.label for parent in table.parents)}")
    if stored := _stored(table):
        label["properties"] = {column.property: _property(table, column) for column in stored}
    return Guess(label, f"the singular of {table.source}")


def _key_pattern(table: Table) -> str | None:
    """Only a prefix makes a key recognisable in a question."""
    if len(table.key) != 1:
        return None
    forms = {re.sub(r"\d+", r"\\d+", value) for value in table.key[0].values}
    is_one_form = len(forms) == 1 and not table.key[0].target
    return form if is_one_form and re.fullmatch(r"[A-Za-z]+(-?\\d\+)+", form := forms.pop()) else None


def _currency(table: Table, column: Column) -> dict[str, object]:
    """As its heading or its cells state it, or else a column of currencies."""
    codes = [word.upper() for word in column.words if word in BUSINESS.cues["currency"]]
    codes += [code for sign, code in CURRENCY_SIGNS.items() if sign in "".join([column.header, *column.values])]
    if codes:
        return {"unit": codes[0]}
    return {"unit_in": table.currency.property} if table.currency else {}


def _property(table: Table, column: Column) -> Guess:
    declared: dict[str, object] = {"type": "text" if column.by_name else column.type}
    if column.type == "money":
        declared |= _currency(table, column)
    elif column.unit and column.type in NUMERIC:
        declared["unit"] = column.unit
    if column is table.status and len(table.states()) <= MOST_STATES:
        declared["values"] = table.states()
    if column.is_additive():
        declared["additive"] = True
    if is_fraction(table, column):
        declared["fraction"] = True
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
    source["key"] = Guess(
        _headers(table.key), "it tells the rows apart" if table.key else "no ids, so rows are numbered"
    )
    properties: dict[str, object] = {"name": Guess(_headers(table.name), "what people call one")} if table.name else {}
    if properties := properties | {column.property: column.header for column in _stored(table)}:
        source["properties"] = properties
    if links := {column.header: _link(column) for column in table.links if not column.by_name}:
        source["links"] = links
    return source | {remark: Note(remark) for remark in table.remarks}


def _link(column: Column) -> Guess:
    assert column.target
    return Guess({"type": relationship_type(column), "to": column.target.label}, column.link_reason)


def _headers(columns: Sequence[Column]) -> str | list[str]:
    return columns[0].header if len(columns) == 1 else [column.header for column in columns]
