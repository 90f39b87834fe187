"""The business terms that the tables' columns imply."""

from collections.abc import Iterator, Sequence

from companies.drafting.business import BUSINESS, Concept
from companies.drafting.exports import Table
from companies.drafting.progress import progress_terms
from companies.drafting.term import Term, term
from companies.drafting.trade import trade_terms


def terms_of(tables: Sequence[Table]) -> list[Term]:
    kinds = (progress_terms, _stock, _margin, _holdings, _roles)
    found = [*(each for table in tables for kind in kinds for each in kind(table)), *trade_terms(tables)]
    # Of two with one name the later is kept, in its own place, since it may use a term that comes between them.
    latest = {each.name: each for each in found}
    return [each for each in found if latest[each.name] is each]


def _stock(table: Table) -> Iterator[Term]:
    if not (stock := table.column("stock")):
        return
    reason, item = f"{stock.header} is the stock", _stocked(table)
    if item:  # It may lie in several places.
        total = f"sum({table.label}.{stock.property})"
        meaning = f"The stock of each {item.singular} is the sum of {stock.header} over its {table.plural}."
        yield term(item, "out_of_stock", reason, where=f"{table.label} and {total} <= 0", meaning=meaning)
        yield term(item, "in_stock", reason, where=f"{total} > 0", meaning=meaning)
        yield term(table, "out_of_stock_there", reason, where=f"{stock.property} <= 0")
        yield term(table, "total_stock", reason, value=stock.property, total=True)
    else:
        yield term(table, "out_of_stock", reason, where=f"{stock.property} <= 0")
        yield term(table, "in_stock", reason, where=f"{stock.property} > 0")
    prices = [(owner, owner.column(kind)) for kind in ("cost", "price") for owner in (table, item) if owner]
    for owner, price in [(owner, price) for owner, price in prices if price][:1]:
        value = f"{stock.property} * {'' if owner is table else f'{owner.label}.'}{price.property}"
        meaning = f"Stock is valued at {price.header}."
        yield term(table, "stock_value", reason, value=value, total=bool(item), meaning=meaning)
    if minimum := table.column("minimum"):
        meaning = f"Stock is low if {stock.header} is below {minimum.header}."
        names = (" ".join(minimum.words), *BUSINESS.values["minimum"].attributes["en"])
        below = (f"{lead}{name}" for name in names for lead in ("below ", "below the ", "below their "))
        known = BUSINESS.terms["below_minimum"].adjectives
        words = Concept(adjectives=known | {"en": (*known["en"], *below)})
        yield term(
            table, "below_minimum", reason, words, where=f"{stock.property} < {minimum.property}", meaning=meaning
        )


def _stocked(table: Table) -> Table | None:
    """What a table of stock counts is about."""
    return None if table.name else next((parent for parent in table.parents if parent.is_a("product")), None)


def _margin(table: Table) -> Iterator[Term]:
    if table.name and (price := table.column("price")) and (cost := table.column("cost")):
        rule = f"{price.header} less {cost.header}"
        meaning = f"The margin of each {table.singular} is {rule}."
        yield term(table, "margin", rule, value=f"{price.property} - {cost.property}", meaning=meaning)


def _holdings(table: Table) -> Iterator[Term]:
    """A column of "units on loan" also tells what is "on loan"."""
    for column in table.of_type("integer"):
        first, *state = column.words
        if BUSINESS.hints("count", [first]) and state[:1] in (["on"], ["in"]) and column is not table.column("stock"):
            words = Concept(adjectives={"en": (" ".join(state),)})
            reason = f"{column.header} is above zero"
            yield term(table, f"has_{column.property}", reason, words, where=f"{column.property} > 0")


def _roles(table: Table) -> Iterator[Term]:
    """Not every employee is a project manager, only those whom a project names so."""
    for column in filter(table.is_role, table.links):
        assert column.target
        name = " ".join(column.stem)
        verbs = BUSINESS.terms["superior"].verbs if column.hints("superior") else {}
        words = Concept(nouns={"en": (name, f"{name}s")}, verbs=verbs)
        yield term(column.target, f"of_{table.prefix}", f"those named under {column.header}", words, where=table.label)
