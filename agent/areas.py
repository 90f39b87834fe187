"""The source area that an answer belongs to."""

from cypher.plan import Contrast, Field, Hop, Query, TemplateCall
from cypher.walk import parts
from graphdb.schema import Schema


def area_of_label(label: str | None, schema: Schema) -> str:
    """With no label, the company's first area."""
    return schema.labels[label].area if label in schema.labels else next(iter(schema.areas))


def area_of_query(query: Query, schema: Schema) -> str:
    """That of the label, unless what is asked of it lies elsewhere: a list price, or the customers who called."""
    query = query.first if isinstance(query, Contrast) else query
    label = (query.subject if isinstance(query, TemplateCall) else query.selection).label
    found = list(parts(query))
    names = [part.name for part, owner in found if isinstance(part, Field) and owner == label]
    areas = [schema.property(label, name).area for name in names if name]
    if schema.labels[label].names == "proper":
        areas += [area_of_label(owner, schema) for part, owner in found if isinstance(part, Hop)]
    return next(filter(None, areas), area_of_label(label, schema))
