"""Each label's default date, measure and columns, and the ways between labels."""

from collections.abc import Iterator, Sequence

from companies.drafting.business import BUSINESS
from companies.drafting.exports import Column, Table
from companies.drafting.writing import Guess

MOST_SHOWN = 5


def main_date(table: Table) -> Column | None:
    """When a row happened: the date that is named after the table, or else the first that every row has."""
    dates = [column for column in table.of_type("date") if not column.hints("aside")]
    return min(
        dates,
        key=lambda date: (
            not table.is_called(BUSINESS.without("date", date.words)),
            date.hints("ahead"),
            not date.is_full(),
        ),
        default=None,
    )


def header_of(line: Table) -> Table | None:
    """The record that a line is part of, such as its order."""
    records = [parent for parent in line.parents if main_date(parent) and not parent.name]
    return records[0] if line.is_link and len(records) == 1 else None


def date_of(table: Table) -> str | None:
    if own := main_date(table):
        return own.property
    header = header_of(table)
    return f"{header.label}.{date_of(header)}" if header else None


def main_amount(table: Table) -> Column | None:
    """What a row is worth. A side charge, such as freight, is not its size."""
    amounts = [column for column in table.of_type("money") if column.is_additive()]
    only = amounts[0] if len(amounts) == 1 and amounts[0] is not table.column("freight") else None
    return table.column("amount") or only


def habits_of(table: Table, measure: str | None) -> dict[str, object]:
    habits: dict[str, object] = {}
    if measure:
        habits["measure"] = Guess(measure, 'what "how much" and "largest" ask about')
    if date := date_of(table):
        habits["date"] = Guess(date, "the date that a period applies to")
    parents = [parent.label for parent in table.parents]
    dates = [] if table.name else [main_date(table)]
    telling = [*dates, main_amount(table), *map(table.column, ("quantity", "price", "stock")), *_groupings(table)]
    shown = [*parents[:2], *dict.fromkeys(column.property for column in telling if column)]
    if parents and not table.name:
        habits["gist"] = parents[:1]
    if shown:
        habits["shows"] = shown[:MOST_SHOWN]
    return habits


def _groupings(table: Table) -> list[Column]:
    full = [column for column in table.of_type("category") if column.is_full()]
    return [column for column in full if BUSINESS.kind_of_value(table.own_words(column))] or full


def preferred_paths(tables: Sequence[Table]) -> Iterator[Guess]:
    """What a record's lines hold reaches that record's parties through them, not through a shared parent."""
    seen = {frozenset((table, parent)) for table in tables for parent in table.parents}
    for line in tables:
        if not (header := header_of(line)):
            continue
        for item in line.parents:
            for party in header.parents:
                ends = frozenset((party, item))
                if item not in (header, party) and ends not in seen:
                    seen.add(ends)
                    yield Guess([party.label, header.label, line.label, item.label], f"through {line.plural}")
