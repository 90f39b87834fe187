"""What is fetched for a listing, and in how many statements."""

from dataclasses import replace

from agent.cells import Cells
from cypher.compiler import is_stored
from cypher.plan import Aggregate, Holds, Listing, Named, Not, Selection, Term, Value

COUNT = Aggregate("count")


def tallies_of(listing: Listing) -> tuple[Aggregate, ...]:
    """Of the rows for which its verdict holds, and of those for which it fails."""
    outcomes = (Term("", listing.verdict), Not(listing.verdict)) if listing.verdict else ()
    return tuple(Aggregate("sum", Holds(outcome)) for outcome in outcomes)


def to_fetch(listing: Listing, columns: tuple[Value, ...], cells: Cells) -> Listing:
    """Every statement counts its rows, so asking for the count makes no new one."""
    measures = tuple(each for each in cells.with_units(listing.measures) + tallies_of(listing) if each != COUNT)
    return replace(listing, columns=columns, measures=measures, verdict=())


def has_cells_apart(listing: Listing, shown: int) -> bool:
    """Unless it only looks nodes up by key, the cells of the rows that are shown take a second statement."""
    match listing.selection:
        case Selection(_, (Named(keys),), None) if len(keys) <= shown:
            return False
    return not all(map(is_stored, listing.columns))
