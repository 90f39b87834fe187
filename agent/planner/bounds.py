"""Periods that take several items to say: `after March and before June`, and `no orders for 90 days`."""

from agent.planner import senses as role
from agent.planner.dates import LENGTHS
from agent.planner.item import Item
from agent.planner.items import CONTENT, Items, MisfitError, UnsupportedError
from agent.planner.senses import Interval

LONGEST_SILENCE = 10_000


def join_bounds(items: Items) -> None:
    """A start and an end make one period, not a choice of two."""
    for first in items.each(role.PERIOD):
        if not (second := items.precedes(first, role.PERIOD, skipping=["and"])):
            continue
        start, end = (first, second) if first.interval.low else (second, first)
        low, high = start.interval.low, end.interval.high
        if low and high and not (start.interval.high or end.interval.low):
            if low > high or start.interval.yearless != end.interval.yearless:
                raise UnsupportedError(first, second)
            first.argument = Interval(low, high, start.interval.yearless)
            items.remove(*items.between(first, second), second)


def bind_silences(items: Items) -> None:
    """For a customer, 90 days without an order end today. For an order, they would count from its own date."""
    for number in items.each(role.NUMBER) if items.of("not") else ():
        amount, unit = number.quantity
        length = LENGTHS.get((unit or "").removesuffix("s"))
        event = items.follows(number, role.NOUN, role.VERB, skipping=[">", ">="])
        if not (length and event and _is_never_done(items, event)) or items.precedes(number, *CONTENT):
            continue
        between = items.between(event, number)
        if between and event.role == role.NOUN and event.touches(between[0]):
            raise UnsupportedError(number)  # "no invoices over 60 days" may be about their age
        if amount != int(amount) or amount > LONGEST_SILENCE:
            raise MisfitError(number)
        today = items.setting.today
        number.role, number.label, number.value = role.PERIOD, "", None
        number.argument = Interval(today - length * int(amount), today)
        items.remove(*between)


def _is_never_done(items: Items, event: Item) -> bool:
    subject = items.first(role.NOUN, role.NAME, role.REFERENT)
    denied = items.follows(event, "not", skipping=["a", "any", "be", "have", role.VERB, role.LIGHT])
    return bool(denied and items.date_of(event) and subject and not items.date_of(subject))
