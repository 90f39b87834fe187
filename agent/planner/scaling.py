"""Rules for a value that is worked out: `half of the minimum`, `150 boxes at list price`, `price times stock`."""

from typing import cast

from agent.planner import senses as role
from agent.planner.comparisons import COMPARATORS, TIMES
from agent.planner.item import Item
from agent.planner.items import SMALL, Items, MisfitError
from cypher.plan import Arithmetic, Compare, Constant, Field, Ordering, Value
from cypher.walk import definition

PER_UNIT = {TIMES: 1, "%": 0.01}


def bind_formulas(items: Items) -> None:
    """`Price times quantity` is one value. So is `X plus Y` if it is compared, since it may otherwise ask for both."""
    signs = {phrase: sign for sign, phrases in items.setting.usage.arithmetic.items() for phrase in phrases}
    for word in [item for item in items.all if item.text.lower() in signs]:
        left, right = items.follows(word, role.ATTRIBUTE), items.precedes(word, role.ATTRIBUTE, skipping=["the"])
        if not (left and right and left.value and right.value) or left.label != right.label:
            continue
        sign, are_plain = signs[word.text.lower()], all(items.is_numeric(i) and not i.function for i in (left, right))
        is_compared = items.precedes(right, *COMPARATORS, skipping=["be"])
        if are_plain and (sign == "*" or (_is_like(items, left, right.value) and (sign == "-" or is_compared))):
            left.value = Arithmetic(sign, left.value, right.value)
            items.remove(*items.between(left, right), right)


def bind_multiples(items: Items) -> None:
    """`Stock below half of the minimum`. If only one value is named, the company's terms say what it is set against."""
    for number in items.each(role.FRACTION, role.NUMBER):
        base = items.precedes(number, role.ATTRIBUTE, skipping=["the", "it", "they"])
        scale = 1 if number.role == role.FRACTION else PER_UNIT.get(number.unit or "")
        if not (base and base.value and scale and items.is_numeric(base)):
            continue
        if number.unit == "%" and (base.function == "avg" or items.kind_of(base).unit == "%"):
            continue  # "over 50% progress"
        comparator = items.follows(number, *COMPARATORS, skipping=["a", "the"])
        named = comparator and items.follows(comparator, role.ATTRIBUTE, skipping=SMALL)
        value = named.value if named else items.setting.company.terms.counterpart(base.label, base.value)
        if not (comparator and value) or (named and named.label != base.label) or not _is_like(items, base, value):
            raise MisfitError(number)
        multiple = Arithmetic("*", base.value, Constant(number.quantity.amount * scale))
        base.narrow(Compare(value, cast(Ordering, comparator.role), multiple))
        items.remove(named, comparator, number)


def _is_like(items: Items, base: Item, value: Value) -> bool:
    one, other = items.kind_of(base), items.kind_of(base, value)
    return value != base.value and (one.unit, one.unit_in) == (other.unit, other.unit_in)


def bind_prices(items: Items) -> None:
    """A quantity multiplies a price if one is asked for, and only then."""
    scaled = [item for item in items.of(role.ATTRIBUTE) if _rate_in(items, item)]
    money = [item for item in items.of(role.ATTRIBUTE) if item not in scaled and items.is_type(item, "money")]
    for item in scaled:
        prices = [price for price in money if price.value == _rate_in(items, item)]
        if prices != money or (items.is_type(item, "money") and (scaled[1:] or not prices)):
            raise MisfitError(item)
        items.remove(*prices)
    # "The stock value at list price" says how it is worked out.
    formulas = [definition(item.value) for item in money if item.value and not items.of("and")]
    factors = [side for each in formulas if isinstance(each, Arithmetic) for side in (each.left, each.right)]
    items.remove(*(price for price in money if price.value in factors))


def _rate_in(items: Items, item: Item) -> Field | None:
    """The value per unit that a quantity has multiplied."""
    match item.value and definition(item.value):
        case Arithmetic("*", Field() as rate, Constant()) if items.kind_of(item, rate).per:
            return rate
    return None
