"""Terms for what a table's dates and status tell: what happened, what is still to do, and what is late."""

from collections.abc import Iterator
from typing import NamedTuple

from companies.drafting.business import BUSINESS, Concept, Event
from companies.drafting.exports import Column, Table
from companies.drafting.habits import main_date
from companies.drafting.term import Term, term


class Rule(NamedTuple):
    where: str
    said: str


def progress_terms(table: Table) -> list[Term]:
    return [*_verbs(table), *_milestones(table), *_punctuality(table), *_overdue(table)]


def status_is_not(table: Table, *cues: str) -> Rule | None:
    """None if no row has a status of these kinds."""
    return _none_of(table, table.states(*cues))


def pending(table: Table) -> Rule | None:
    """What is neither done nor called off."""
    if table.is_a("invoice"):
        return _unpaid(table)
    if len(done := _done_dates(table)) == 1:
        return _not_yet(table, *done[0])
    return status_is_not(table, "finished", "void") if table.states("finished") else None


def past_due(table: Table) -> Rule | None:
    due = [date for date in table.of_type("date") if date.hints("due")]
    if len(due) != 1 or not (rule := pending(table)):
        return None
    return _and(Rule(f"{due[0].property} < today", f"{due[0].header} has passed"), rule)


def _none_of(table: Table, states: list[str]) -> Rule | None:
    if not table.status or not states:
        return None
    return Rule(f"{table.status.property} not in {states}", f"{table.status.header} is not {' or '.join(states)}")


def _unpaid(invoices: Table) -> Rule | None:
    if balance := invoices.column("balance"):
        return _and(Rule(f"{balance.property} > 0", f"{balance.header} is above zero"), status_is_not(invoices, "void"))
    for date, event in _done_dates(invoices):
        if _is_payment(event):
            return _not_yet(invoices, date, event)
    for flag in invoices.of_type("boolean"):
        if flag.hints("settled"):
            return _and(Rule(f"not {flag.property}", f"{flag.header} is no"), status_is_not(invoices, "void"))
    return status_is_not(invoices, "settled", "void") if invoices.states("settled") else None


def _not_yet(table: Table, date: Column, event: Event) -> Rule:
    """A status may say that it is done though nobody entered the date."""
    done = [state for state in table.states() if state.lower() in (*event.en, *event.it)]
    ended = list(dict.fromkeys([*done, *table.states("void", "settled" if _is_payment(event) else "finished")]))
    return _and(Rule(f"not {date.property}", f"{date.header} is empty"), _none_of(table, ended))


def _is_payment(event: Event) -> bool:
    return BUSINESS.hints("settled", event.en)


def _and(rule: Rule, other: Rule | None) -> Rule:
    return Rule(f"{rule.where} and {other.where}", f"{rule.said} and {other.said}") if other else rule


def _done_dates(table: Table) -> list[tuple[Column, Event]]:
    """Those that are filled in when something is done."""
    events = ((date, BUSINESS.event(date.words)) for date in table.of_type("date") if date is not main_date(table))
    return [(date, event) for date, event in events if event and event.done and not date.hints("forecast")]


def _verbs(table: Table) -> Iterator[Term]:
    """A verb for each date: "hired in 2020" is about the hire date."""
    for date in table.of_type("date"):
        event = BUSINESS.event(date.words)
        verbs = {"en": event.en, "it": event.it} if event else {}
        if event and event.done:  # "shipped to Lyon" says where, not that it has left
            verbs["en"] += tuple(f"{event.en[0]} {word}" for word in ("to", "by", "via", "with"))
        if not event and (participles := tuple(word for word in date.words if word.endswith("ed"))):
            verbs = {"en": participles}
        if date is main_date(table) and table.thing:
            own = table.thing.verbs if not table.name else table.thing.begun if date.hints("start") else {}
            verbs = {code: (*verbs.get(code, ()), *own.get(code, ())) for code in [*verbs, *own]}
        if verbs:
            yield term(table, date.property, f"the verb of {date.header}", Concept(verbs=verbs), date=date.property)


def _milestones(table: Table) -> Iterator[Term]:
    """Which rows are done, and how long each took."""
    for date, event in _done_dates(table):
        done, verb = event.en[:2]
        reason, rule = f"an empty {date.header} means not yet {done}", _not_yet(table, date, event)
        words = Concept(adjectives={"en": (done, f"been {done}")})
        meaning = f"{done.capitalize()} means that {date.header} has a date." if table.status else None
        yield term(table, done, reason, words, where=date.property, date=date.property, meaning=meaning)
        taken = [state.lower() for state in table.states()]
        phrases = [f"{lead}{done}" for lead in ("un", "not ", "not been ", "not yet ", "not yet been ")]
        words = Concept(adjectives={"en": (*phrases, *(each for each in event.pending if each not in taken))})
        meaning = f"Not {done} means that {rule.said}." if table.status or event.pending else None
        yield term(table, f"not_{done}", reason, words, where=rule.where, meaning=meaning)
        if start := main_date(table):
            words = Concept(attributes={"en": (f"days to {verb}", f"time to {verb}", *event.took)})
            value = f"days({start.property}, {date.property})"
            yield term(table, f"days_to_{verb}", f"counted from {start.header}", words, value=value)


def _punctuality(table: Table) -> Iterator[Term]:
    ahead = [date for date in table.of_type("date") if date.hints("ahead")]
    done = [date for date, event in _done_dates(table) if _is_payment(event) or not table.is_a("invoice")]
    if len(ahead) == len(done) == 1:
        for kind, operator, words in (("late", ">", "after"), ("on_time", "<=", "no later than")):
            rule = f"{done[0].header} is {words} {ahead[0].header}"
            # A late invoice is one that is still to be paid.
            kind = "settled_late" if kind == "late" and table.is_a("invoice") else kind
            meaning = f"{kind.replace('_', ' ').capitalize()} means that {rule}."
            yield term(table, kind, rule, where=f"{done[0].property} {operator} {ahead[0].property}", meaning=meaning)


def _overdue(table: Table) -> Iterator[Term]:
    if (rule := past_due(table)) and not table.is_a("invoice"):
        meaning = f"An overdue {table.singular} is one whose {rule.said}."
        yield term(table, "overdue", rule.said, where=rule.where, meaning=meaning)
