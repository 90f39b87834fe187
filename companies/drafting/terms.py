"""The business terms that a table's columns imply, each with the phrases for it."""

from collections.abc import Iterator, Mapping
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
    return [*_events(table), *_progress(table), *_sales(table), *_stock(table), *_holdings(table), *_punctuality(table)]


def _term(table: Table, kind: str, reason: str, *, is_measure: bool = False, **declared: object) -> Term:
    """A term that `business.yaml` has phrases for."""
    return Term(
        _name(table, kind), _stated({"label": table.label, **declared}), reason, BUSINESS.terms[kind], is_measure
    )


def _stated(declared: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in declared.items() if value}


def _name(table: Table, kind: str) -> str:
    return f"{table.prefix}_{kind.removeprefix(f'{table.prefix}_')}"


def _events(table: Table) -> Iterator[Term]:
    """A verb for each date: "hired in 2020" is about the hire date."""
    for date in table.of_type("date"):
        event = BUSINESS.event(date.words)
        verbs = {"en": event.en, "it": event.it} if event else {}
        if event and event.done:  # "shipped to Lyon" says where, not that it has left
            verbs["en"] += tuple(f"{event.en[0]} {word}" for word in ("to", "by", "via", "with"))
        if not event and (participles := tuple(word for word in date.words if word.endswith("ed"))):
            verbs = {"en": participles}
        if date is main_date(table) and table.thing and not table.name:
            own = table.thing.verbs
            verbs = {code: (*verbs.get(code, ()), *own.get(code, ())) for code in [*verbs, *own]}
        if verbs:
            declared: dict[str, object] = {"label": table.label, "date": date.property}
            yield Term(_name(table, date.property), declared, f"the verb of {date.header}", Concept(verbs=verbs))


def _progress(table: Table) -> Iterator[Term]:
    """A date that is filled in when something is done tells which rows are done, and how long each took."""
    start = main_date(table)
    for date in table.of_type("date"):
        if not (event := BUSINESS.event(date.words)) or not event.done or date is start:
            continue
        done, verb = event.en[:2]
        reason = f"an empty {date.header} means not yet {done}"
        not_done = (f"un{done}", f"not {done}", f"not been {done}", f"not yet {done}", f"not yet been {done}")
        for name, where, phrases in (
            (done, date.property, (done, f"been {done}")),
            (f"not_{done}", f"not {date.property}", not_done),
        ):
            declared = {"label": table.label, "where": where, "date": date.property if name == done else None}
            yield Term(_name(table, name), _stated(declared), reason, Concept(adjectives={"en": phrases}))
        if start:
            value = f"days({start.property}, {date.property})"
            words = Concept(attributes={"en": (f"days to {verb}", f"time to {verb}")})
            yield Term(
                _name(table, f"days_to_{verb}"),
                {"label": table.label, "value": value},
                f"counted from {start.header}",
                words,
            )


def _sales(line: Table) -> Iterator[Term]:
    quantity, header = line.column("quantity"), header_of(line)
    if not quantity or not line.parents:
        return
    date = date_of(line)
    is_sale = not any(party.thing and party.thing.upstream for party in (header or line).parents)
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
    for party in header.parents if header and is_sale else ():
        if party.thing and party.thing.sized_by_lines:
            total, meaning = (
                f"sum({line.label}.{worth.name})",
                {"en": f"The size of each {party.singular} is its sales."},
            )
            yield _term(party, "total_sales", "its size", is_measure=True, value=total, meaning=meaning)
    if header and not main_amount(header):
        total = f"sum({line.label}.{worth.name})"
        each = _term(header, "worth", f"the sum of its {line.plural}", is_measure=True, value=total)
        yield each
        # "Members by loan value" ranks members, by a total.
        words = Concept(attributes={"en": tuple(f"{header.singular} {word}" for word in ("value", "amount", "total"))})
        declared = {"label": header.label, "value": each.name, "total": True}
        yield Term(_name(header, "total_worth"), declared, f"the sum of {each.name}", words)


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


def _holdings(table: Table) -> Iterator[Term]:
    """A column of "units on loan" also tells what is "on loan"."""
    for column in table.of_type("integer"):
        first, *state = column.words
        if BUSINESS.hints("count", [first]) and state[:1] in (["on"], ["in"]) and column is not table.column("stock"):
            declared: dict[str, object] = {"label": table.label, "where": f"{column.property} > 0"}
            words = Concept(adjectives={"en": (" ".join(state),)})
            yield Term(_name(table, f"has_{column.property}"), declared, f"{column.header} is above zero", words)


def _punctuality(table: Table) -> Iterator[Term]:
    due = [date for date in table.of_type("date") if date.hints("ahead")]
    done = [date for date in table.of_type("date") if (event := BUSINESS.event(date.words)) and event.done]
    if len(due) == len(done) == 1:
        for kind, operator, words in (("late", ">", "after"), ("on_time", "<=", "no later than")):
            rule = f"{done[0].header} is {words} {due[0].header}"
            meaning = {"en": f"{kind.replace('_', ' ').capitalize()} means that {rule}."}
            yield _term(table, kind, rule, where=f"{done[0].property} {operator} {due[0].property}", meaning=meaning)
