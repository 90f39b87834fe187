"""The business terms that a table's columns imply, each with the phrases for it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from companies.drafting.business import BUSINESS, Concept
from companies.drafting.exports import Column, Table
from companies.drafting.habits import date_of, header_of, main_amount, main_date
from companies.drafting.kinds import numbers_in


@dataclass(frozen=True)
class Term:
    name: str
    declared: dict[str, object]
    reason: str
    words: Concept = field(default_factory=Concept)
    is_measure: bool = False


def terms_of(table: Table) -> list[Term]:
    return [*_events(table), *_sales(table), *_stock(table), *_punctuality(table)]


def _term(table: Table, kind: str, reason: str, *, is_measure: bool = False, **declared: object) -> Term:
    """A term that `business.yaml` has phrases for."""
    stated = {key: value for key, value in declared.items() if value}
    name = f"{table.prefix}_{kind}"
    return Term(name, {"label": table.label, **stated}, reason, BUSINESS.terms[kind], is_measure)


def _events(table: Table) -> Iterator[Term]:
    """A verb for each date: "hired in 2020" is about the hire date."""
    for date in table.of_type("date"):
        event = BUSINESS.event(date.words)
        verbs = {"en": event.en, "it": event.it} if event else {}
        if not event and (participles := tuple(word for word in date.words if word.endswith("ed"))):
            verbs = {"en": participles}
        if date is main_date(table) and table.thing and not table.name:
            own = table.thing.verbs
            verbs = {code: (*verbs.get(code, ()), *own.get(code, ())) for code in [*verbs, *own]}
        if verbs:
            declared: dict[str, object] = {"label": table.label, "date": date.property}
            if not date.is_full():
                declared["where"] = _known(date)
            yield Term(f"{table.prefix}_{date.property}", declared, f"the verb of {date.header}", Concept(verbs=verbs))


def _known(date: Column) -> str:
    return f"{date.property} >= '0001-01-01'"


def _sales(line: Table) -> Iterator[Term]:
    quantity, header = line.column("quantity"), header_of(line)
    if not quantity or not line.parents:
        return
    date = date_of(line)
    is_sale = not any(_is_supplier(party) for party in (header or line).parents)
    if is_sale:
        yield _term(line, "units_sold", f"the sum of {quantity.header}", value=quantity.property, date=date, total=True)
    if discount := line.column("discount"):
        yield _term(line, "discounted", f"{discount.header} is above zero", where=f"{discount.property} > 0")
    if not (formula := _line_value(line, quantity)):
        return
    value, definition = formula
    meaning = {"en": f"The value of each {line.singular} is {definition}."}
    worth = _term(line, "line_value", definition, is_measure=True, value=value, meaning=meaning)
    yield worth
    if is_sale:
        yield _term(line, "revenue", f"the sum of {worth.name}", value=worth.name, date=date, total=True)


def _is_supplier(table: Table) -> bool:
    return table.thing is BUSINESS.things["supplier"]


def _line_value(line: Table, quantity: Column) -> tuple[str, str] | None:
    """The fragment, and the same in words. A discount counts only if every row has one and its scale is plain."""
    if amount := main_amount(line):
        return amount.property, f"its {amount.header}"
    if not (price := line.column("price")):
        return None
    gross, definition = f"{quantity.property} * {price.property}", "quantity times price"
    if not (discount := line.column("discount")):
        return gross, definition
    if discount.is_full():
        has_signs = any(cell.endswith("%") for cell in discount.values)
        if has_signs or (max(numbers_in(discount)) < 1 and "%" not in discount.header):
            return f"{gross} * (1 - {discount.property})", f"{definition}, less the discount"
        if "%" in discount.header or {"pct", "percent"} & set(discount.words):
            return f"{gross} * (1 - {discount.property} / 100)", f"{definition}, less the discount"
    return gross, f"{definition}, before any discount"


def _stock(table: Table) -> Iterator[Term]:
    if not (stock := table.column("stock")):
        return
    reason = f"{stock.header} is the stock"
    yield _term(table, "out_of_stock", reason, where=f"{stock.property} <= 0")
    yield _term(table, "in_stock", reason, where=f"{stock.property} > 0")
    if price := table.column("price"):
        meaning = {"en": f"Stock is valued at {price.header}."}
        yield _term(table, "stock_value", reason, value=f"{stock.property} * {price.property}", meaning=meaning)
    if minimum := table.column("minimum"):
        meaning = {"en": f"Stock is low if {stock.header} is below {minimum.header}."}
        yield _term(table, "below_minimum", reason, where=f"{stock.property} < {minimum.property}", meaning=meaning)


def _punctuality(table: Table) -> Iterator[Term]:
    due = [date for date in table.of_type("date") if date.hints("ahead")]
    done = [date for date in table.of_type("date") if (event := BUSINESS.event(date.words)) and event.done]
    if len(due) == len(done) == 1:
        for kind, operator, words in (("late", ">", "after"), ("on_time", "<=", "no later than")):
            rule = f"{done[0].header} is {words} {due[0].header}"
            meaning = {"en": f"{kind.replace('_', ' ').capitalize()} means that {rule}."}
            yield _term(table, kind, rule, where=f"{done[0].property} {operator} {due[0].property}", meaning=meaning)
