"""Making one query of two that speak of the same rows."""

from collections.abc import Sequence
from dataclasses import replace

from cypher.plan import Aggregate, Among, Field, Grouping, Listing, Query, Selection
from cypher.walk import parts


def merged(queries: Sequence[Query]) -> tuple[Query, ...]:
    """A query that only asks more about the rows of an earlier one becomes part of it."""
    result: list[Query] = []
    for query in queries:
        for place, earlier in enumerate(result):
            if isinstance(query, Listing) and earlier == Listing(Selection(query.selection.label)) and _narrows(query):
                result[place] = query  # "who do I reorder from? Suppliers of what is low."
                break
            if isinstance(earlier, Listing) and query == Listing(Selection(earlier.selection.label)):
                break  # "late loans - loan ids"
            if isinstance(earlier, Listing) and isinstance(query, Listing) and _judges(query, earlier):
                result[place] = query  # "check its eligibility. Is it eligible?"
                break
            if isinstance(earlier, Listing) and isinstance(query, Listing) and _asks_more(earlier, query):
                measures = () if earlier.selection.rank or earlier.verdict else query.measures
                result[place] = replace(
                    earlier,
                    columns=tuple(dict.fromkeys(earlier.columns + query.columns)),
                    measures=tuple(dict.fromkeys(earlier.measures + measures)),
                )
                break
        else:
            result.append(query)
    return tuple(result)


def says_no_more(queries: Sequence[Query], others: Sequence[Query]) -> bool:
    """Whether the others already give everything that these would."""
    match queries, others:
        case [Grouping() as one], [Grouping() as other] if replace(one, measures=other.measures) == other:
            return set(one.measures) - {Aggregate("count")} <= set(other.measures)
    return merged([*others, *queries]) == tuple(others) or all(query in others for query in queries)


def _narrows(listing: Listing) -> bool:
    return listing.intent == "show" and bool(listing.selection.where)


def _judges(later: Listing, earlier: Listing) -> bool:
    tested = {part for part, _ in parts(later.verdict, later.selection.label) if isinstance(part, Field)}
    is_lookup = bool(earlier.columns) and not (earlier.verdict or earlier.measures)
    return is_lookup and later.selection == earlier.selection and tested.issuperset(earlier.columns)


def _asks_more(earlier: Listing, later: Listing) -> bool:
    same_rows = (earlier.selection, Selection(earlier.selection.label, (Among(earlier.selection),)))
    return later.selection in same_rows and not later.verdict and later.intent != "any"
