"""Terms for what is sold, bought and owed."""

from collections.abc import Iterator, Sequence

from companies.drafting.business import BUSINESS, Concept
from companies.drafting.exports import Table
from companies.drafting.habits import date_of, header_of, main_amount
from companies.drafting.kinds import is_fraction, numbers_in
from companies.drafting.progress import past_due, pending, status_is_not
from companies.drafting.term import Term, term, term_name

# What revenue and spending are best taken from, the best first.
RECORDS = ("invoice", "order", "purchase")


def trade_terms(tables: Sequence[Table]) -> Iterator[Term]:
    """Revenue has one source: lines, or else invoices, or else orders. So has spending."""
    for table in tables:
        yield from (*_line_terms(table), *_debts(table, tables))
    for side in ("revenue", "spending"):
        traded = [table for table in tables if _side(table) == side]
        lines = [table for table in traded if _is_line(table)]
        if counted := _best_source(lines, f"the units of {side}"):
            yield _units(counted, side)
        if valued := [line for line in lines if _line_value(line)]:
            if line := _best_source(valued, side):
                yield from _totals(line, side, term_name(line, "line_value"), f"the value of {line.plural}")
            continue
        record = _best_source([each for each in traded if any(map(each.is_a, RECORDS)) and main_amount(each)], side)
        if record and (amount := record.column("net") or main_amount(record)):
            yield from _totals(record, side, amount.property, f"the {amount.header} of {record.plural}")


def _best_source(tables: Sequence[Table], figure: str) -> Table | None:
    """None if several are as good, such as a file for each year: any one of them would give a part as the whole."""
    best = [table for table in tables if _rank(table) == min(map(_rank, tables))]
    if len(best) > 1:
        sources = " and ".join(table.source for table in best)
        best[0].remarks.append(f"No term is drafted for {figure}: {sources} could each give it.")
    return best[0] if len(best) == 1 else None


def _rank(table: Table) -> tuple[bool, ...]:
    """The lowest is the best. One that names its product can also be split by it."""
    record = header_of(table) or table
    return not (_is_line(table) and table.mentions("product")), *(not record.is_a(kind) for kind in RECORDS)


def _is_line(table: Table) -> bool:
    """The quantity in a stock count or a catalogue is what is held, not what changed hands."""
    is_catalogue = table.is_a("product") and not any(parent.is_a(kind) for parent in table.parents for kind in RECORDS)
    return bool(table.column("quantity") and table.parents) and not (is_catalogue or table.is_a("stock"))


def _side(table: Table) -> str | None:
    """None for what is neither sold nor bought, as in a recipe, a quote or a return."""
    record = header_of(table) or table
    if BUSINESS.hints("untraded", (*table.words, *record.words)):
        return None
    if any(each.thing and each.thing.upstream for each in (table, record)) or record.mentions("supplier"):
        return "spending"
    is_priced = bool(table.column("price") or main_amount(table))
    return "revenue" if is_priced or record.is_a("order") or record.mentions("customer") else None


def _standing(table: Table) -> tuple[str | None, str]:
    """The condition that its record was not called off, and the end of a sentence that says so."""
    record = header_of(table) or table
    if not (rule := status_is_not(record, "void")):
        return None, ""
    if record is table:
        where = rule.where
    elif record.status and not record.status.is_full():  # `not in` is unknown of an empty status, and drops its lines
        where = f"not {record.label}({record.status.property} in {record.states('void')})"
    else:
        where = f"{record.label}.{rule.where}"
    return where, f" where {rule.said}"


def _totals(table: Table, side: str, value: str, said: str) -> Iterator[Term]:
    where, proviso = _standing(table)
    meaning = f"{side.capitalize()} is {said}{proviso}." if proviso or not table.column("quantity") else None
    yield term(table, side, said, where=where, value=value, date=date_of(table), total=True, meaning=meaning)
    kind, sized = ("total_sales", "its sales") if side == "revenue" else ("total_spending", "what was bought from it")
    for party in (header_of(table) or table).parents:
        if party.thing and party.thing.sized_by == side:
            total = f"sum({table.label}{f'({where})' if where else ''}.{value})"
            meaning = f"The size of each {party.singular} is {sized}."
            yield term(party, kind, "its size", is_measure=True, value=total, meaning=meaning)


def _units(line: Table, side: str) -> Term:
    quantity = line.column("quantity")
    assert quantity
    where, proviso = _standing(line)
    kind, reason = "units_sold" if side == "revenue" else "units_bought", f"the sum of {quantity.header}"
    meaning = proviso and f"Units are counted{proviso}."
    return term(
        line, kind, reason, where=where, value=quantity.property, date=date_of(line), total=True, meaning=meaning
    )


def _line_terms(line: Table) -> Iterator[Term]:
    if not _is_line(line):
        return
    if discount := line.column("discount"):
        yield term(line, "discounted", f"{discount.header} is above zero", where=f"{discount.property} > 0")
    if not (formula := _line_value(line)):
        return
    value, definition = formula
    meaning = f"The value of each {line.singular} is {definition}."
    worth = term(line, "line_value", definition, is_measure=True, value=value, meaning=meaning)
    yield worth
    if (header := header_of(line)) and not main_amount(header):
        total = f"sum({line.label}.{worth.name})"
        each = term(header, "worth", f"the sum of its {line.plural}", is_measure=True, value=total)
        yield each
        # "Members by loan value" ranks members, by a total.
        words = Concept(attributes={"en": tuple(f"{header.singular} {word}" for word in ("value", "amount", "total"))})
        yield term(header, "total_worth", f"the sum of {each.name}", words, value=each.name, total=True)


def _line_value(line: Table) -> tuple[str, str] | None:
    """The fragment, and the same in words. A discount counts only if every row has one and its scale is plain."""
    if not (quantity := line.column("quantity")) or _hides_its_currency(line):
        return None
    if amount := line.column("net") or main_amount(line):
        return amount.property, f"its {amount.header}"
    if not (price := (line.column("cost") if _side(line) == "spending" else None) or line.column("price")):
        return None
    gross, definition = f"{quantity.property} * {price.property}", "quantity times price"
    if not (discount := line.column("discount")):
        return gross, definition
    if discount.is_full():
        if is_fraction(line, discount):
            return f"{gross} * (1 - {discount.property})", f"{definition}, less the discount"
        is_marked = "%" in discount.header or {"pct", "percent"} & set(discount.words)
        # A workbook's 15% is read as 0.15, so under such a heading 0.15 may be either.
        if is_marked and not 0 < max(numbers_in(discount)) < 1:
            return f"{gross} * (1 - {discount.property} / 100)", f"{definition}, less the discount"
    return gross, f"{definition}, before any discount"


def _hides_its_currency(line: Table) -> bool:
    """Only its record says which of several it is in, so a sum over lines would mix them."""
    header = header_of(line)
    return bool(header and header.currency and len(header.currency.values) > 1 and not line.currency)


def _debts(invoices: Table, tables: Sequence[Table]) -> Iterator[Term]:
    if not invoices.is_a("invoice"):
        return
    value, said = _owed(invoices, tables)
    debt, arrears = ("payables", None) if _side(invoices) == "spending" else ("debt", "arrears")
    for kind, total, state, rule in (
        ("outstanding", debt, "outstanding", pending(invoices)),
        ("in_arrears", arrears, "overdue", past_due(invoices)),
    ):
        if rule:
            meaning = f"An {state} {invoices.singular} is one whose {rule.said}.{said}"
            yield term(invoices, kind, rule.said, where=rule.where, value=value, meaning=meaning)
            if total and value:
                yield term(invoices, total, rule.said, where=rule.where, value=value, total=True, meaning=meaning)


def _owed(invoices: Table, tables: Sequence[Table]) -> tuple[str | None, str]:
    """What is left to pay of each, and a sentence that says so."""
    if balance := invoices.column("balance"):
        return balance.property, f" What is owed is its {balance.header}."
    if not (amount := main_amount(invoices)):
        return None, ""
    said = f" What is owed is its {amount.header}"
    if (part := invoices.column("received")) and part.is_full():
        return f"{amount.property} - {part.property}", f"{said} less {part.header}."
    for table in tables:
        if table.is_a("payment") and invoices in table.parents and (part := main_amount(table)):
            less = f"{said} less its {table.plural}"
            if not (good := status_is_not(table, "void", "failed")):
                return f"{amount.property} - sum({table.label}.{part.property})", f"{less}."
            if table.status and table.status.is_full():  # or those with no status would be dropped too
                settled = f"sum({table.label}({good.where}).{part.property})"
                return f"{amount.property} - {settled}", f"{less} whose {good.said}."
    in_part = (
        any(column.hints("settled") for column in invoices.of_type("money"))
        or any(table.is_a("payment") and not _settles_others(table, invoices) for table in tables)
        or any(BUSINESS.hints("partly", state.lower().split()) for state in invoices.states())
    )
    return (None, " Payments in part are not taken off.") if in_part else (amount.property, f"{said}.")


def _settles_others(payments: Table, invoices: Table) -> bool:
    return invoices not in payments.parents and any(parent.is_a("invoice") for parent in payments.parents)
