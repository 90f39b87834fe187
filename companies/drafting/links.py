"""Guesses which columns hold the keys of other tables.

Small numbers are keys of every table, so for them the column's name must agree with its values.
"""

from collections.abc import Collection, Iterable, Sequence

from companies.drafting.business import plain
from companies.drafting.exports import Column, Table

SHARE_IF_NAMED = 0.5
SHARE_OTHERWISE = 0.95
FEWEST_TELLING_VALUES = 3
SHORTEST_ROOT = 4


def guess_links(table: Table, tables: Sequence[Table]) -> None:
    """Sets the target of each column that has one, or else the reason for any doubt."""
    for column in table.columns:
        if column.type not in ("text", "category", "integer") or not column.values:
            continue
        keyed = [other for other in tables if len(other.key) == 1 and other.key[0] is not column]
        if table.key == [column]:  # one to one, and only the name can show that
            keyed = [other for other in keyed if other.is_meant_by(column) and not table.is_meant_by(column)]
        shares = {other: _share(column.cells, other.key[0].values) for other in keyed}
        found = [(evidence, other) for other in keyed if (evidence := _evidence(table, column, other, shares[other]))]
        strongest = max((strength for (strength, _), _ in found), default=0)
        best = [(reason, other) for (strength, reason), other in found if strength == strongest]
        if len(best) == 1:
            reason, target = best[0]
            if earlier := [link.header for link in table.links if link.target is target]:
                table.remarks.append(f"Questions reach {target.source} by {earlier[0]}, not by {column.header}.")
            column.target = target
            column.link_reason = f"{reason}; {shares[target]:.0%} of its values are keys there"
        elif doubt := _doubt(table, column, shares):
            column.link_reason = doubt


def guess_links_by_name(table: Table, tables: Sequence[Table]) -> None:
    """Links the columns that hold another table's names, once all are known, and remarks on those left in doubt."""
    for column in table.columns:
        if column.target:
            continue
        if column.type in ("text", "category") and column not in table.name and [column] != table.key:
            _link_by_name(table, column, [other for other in tables if other not in table.parents])
        if column.link_reason and not column.target:
            table.remarks.append(f"{column.header} is not linked: {column.link_reason}.")


def _link_by_name(table: Table, column: Column, others: Sequence[Table]) -> None:
    cells = [cell and cell.lower() for cell in column.cells]
    found = []
    for other in others:
        rows = zip(*(each.cells for each in other.name), strict=True)
        names = {" ".join(filter(None, row)).lower() for row in rows}
        if len(names) == other.rows and _evidence(table, column, other, share := _share(cells, names)):
            found.append((other, share))
    if len(found) == 1 and not any(link.target is found[0][0] for link in table.links):
        (column.target, share), column.by_name = found[0], True
        column.link_reason = f"{share:.0%} of the values of {column.header} are names in {column.target.source}"


def _share(cells: Iterable[str | None], known: Collection[str]) -> float:
    """Of the values or of the rows, so that neither one stray value nor one common placeholder hides a link."""
    filled = [cell for cell in cells if cell]
    return max(sum(cell in known for cell in each) / len(each) for each in (filled, set(filled)))


def _evidence(table: Table, column: Column, other: Table, share: float) -> tuple[int, str] | None:
    """How strongly the column points to the other table, and why."""
    is_measure = column.hints("count") or column.hints("duration") or column.hints("not_additive")
    if share < SHARE_IF_NAMED or is_measure:
        return None
    if other is table:
        points_up = column.hints("superior") and share >= SHARE_OTHERWISE
        return (3, f"{column.header} speaks of another {table.singular}") if points_up else None
    if other.is_called(column.stem):
        return 5, f"{column.header} is named after {other.source}"
    if other.key and column.words == other.key[0].words and column.stem and not table.is_called(column.stem):
        return 4, f"{column.header} is also the key of {other.source}"
    if any(other.is_called(column.stem[start:]) for start in range(1, len(column.stem))):
        return 4, f"{column.header} ends with the name of {other.source}"
    if share < SHARE_OTHERWISE:
        return None
    if _fits(column, other):
        return 2, f"the name {column.header} suits {other.source}"
    if len(column.values) >= FEWEST_TELLING_VALUES and not any(map(str.isdigit, column.values)):
        return 1, f"only the values of {column.header} suggest {other.source}"
    return None


def _fits(column: Column, other: Table) -> bool:
    if other.thing and " ".join(column.stem or column.words) in other.thing.roles:
        return True
    head = plain(other.words[-1:])
    return any(len(word) >= SHORTEST_ROOT and head.startswith(word) for word in column.stem)


def _doubt(table: Table, column: Column, shares: dict[Table, float]) -> str | None:
    if named := [other for other in shares if other is not table and other.is_called(column.stem)]:
        has_ids = column.stem != column.words or any(column.values & each.values for each in named[0].columns)
        return f"its values are not keys of {named[0].source}" if has_ids else None
    holders = [other.source for other, share in shares.items() if share >= SHARE_OTHERWISE]
    is_reference = column.hints("identifier") or column.hints("superior") or "by" in column.words
    if holders and is_reference and column not in table.key:
        return f"it may hold keys of {' or '.join(holders)}"
    return None
