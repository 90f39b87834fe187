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
    only = amounts[0] if len(amounts) == 1 and table.kind_of(amounts[0]) not in ("freight", "cost") else None
    return table.column("gross") or table.column("amount") or only


def main_figure(table: Table) -> Column | None:
    """Its size: what it is worth, or else the hours or the stock that it records."""
    return main_amount(table) or (None if table.name else table.column("hours") or table.column("stock"))


def habits_of(table: Table, measure: str | None) -> dict[str, object]:
    habits: dict[str, object] = {}
    if measure:
        habits["measure"] = Guess(measure, 'what "how much" and "largest" ask about')
    if date := date_of(table):
        habits["date"] = Guess(date, "the date that a period applies to")
    parents = [parent.label for parent in table.parents]
    dates = [] if table.name else [main_date(table)]
    telling = [*dates, main_figure(table), *map(table.column, ("quantity", "price", "stock")), *_groupings(table)]
    shown = [*parents[:2], *dict.fromkeys(column.property for column in telling if column)]
    if parents and not table.name:
        habits["gist"] = parents[:1]
    if shown:
        habits["shows"] = shown[:MOST_SHOWN]
    return habits


def _groupings(table: Table) -> list[Column]:
    full = [column for column in table.of_type("category") if column.is_full()]
    return [column for column in full if table.kind_of(column)] or full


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
    yield from _plainest_paths(tables, seen)


def _plainest_paths(tables: Sequence[Table], seen: set[frozenset[Table]]) -> Iterator[Guess]:
    """Hours reach a client through their project, not through the client's account manager."""
    for table in tables:
        ways: dict[Table, list[tuple[tuple[bool, int], Table]]] = {}
        for first in table.links:
            parent = first.target
            for second in parent.links if parent and parent is not table else ():
                if parent and second.target and second.target not in (table, parent):
                    rank = parent is not header_of(table), table.is_role(first) + parent.is_role(second)
                    ways.setdefault(second.target, []).append((rank, parent))
        for end, found in ways.items():
            best = {parent for rank, parent in found if rank == min(rank for rank, _ in found)}
            if len(best) == 1 < len({parent for _, parent in found}) and frozenset((table, end)) not in seen:
                seen.add(frozenset((table, end)))
                middle = best.pop()
                yield Guess([end.label, middle.label, table.label], f"through {middle.plural}")
