"""The type and unit of a computed value."""

from datetime import date

from cypher.plan import (
    Aggregate,
    Arithmetic,
    Bucket,
    Constant,
    Days,
    Defined,
    Field,
    Holds,
    Overall,
    Today,
    Value,
    end_of,
)
from graphdb.schema import Property, Schema

COUNT = Property(type="integer", additive=True, meaning="How many.")
DATE = Property(type="date", meaning="A date.")
DAYS = Property(type="integer", unit="days", meaning="A number of days.")
NUMBER = Property(type="number", meaning="A number.")
TRUTH = Property(type="boolean", meaning="Whether it holds.")


def kind_of(value: Value, label: str, schema: Schema) -> Property:
    """Raises ValueError if the value names something that the schema lacks."""
    match value:
        case Field(name, path):
            return schema.property(end_of(path, label), name or "key")
        case Defined(_, inner):
            return kind_of(inner, label, schema)
        case Aggregate(function, inner, path):
            if inner is None or function == "count":
                return COUNT
            kind = kind_of(inner, end_of(path, label), schema)
            is_fractional = function in ("avg", "median") and kind.type == "integer"
            return kind.model_copy(update={"type": "number"}) if is_fractional else kind
        case Overall(selection, measure):
            return kind_of(measure, selection.label, schema)
        case Arithmetic(operator, left, right):
            return _combined(operator, kind_of(left, label, schema), kind_of(right, label, schema))
        case Days():
            return DAYS
        case Bucket() | Today():
            return DATE
        case Holds():
            return TRUTH
        case Constant(date()):
            return DATE
        case Constant():
            return NUMBER


def _combined(operator: str, left: Property, right: Property) -> Property:
    if operator == "/" and right is not NUMBER:
        return NUMBER
    kind = right if left is NUMBER or (right.type == "money" and left.type != "money") else left
    whole = operator != "/" and left.type == right.type == "integer"
    return kind.model_copy(
        update={
            "type": "number" if kind.type == "integer" and not whole else kind.type,
            "additive": kind.additive if operator in "+-" else left.additive or right.additive,
        }
    )
