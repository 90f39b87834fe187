"""Reading a `sources.yaml`, and checking it against the schema."""

from collections.abc import Iterator

from graphdb.declarations import Declaration, Location
from graphdb.footprint import parse_trails
from graphdb.links import LinkRules
from graphdb.records import Link
from graphdb.schema import Schema
from ingest.sources import Endpoint, Fields, RowMapping, Sources, columns_in


def parse_sources(declaration: Declaration, schema: Schema) -> Sources:
    sources = declaration.parse(Sources)
    if sources.endpoints and not sources.api:
        raise declaration.error(("endpoints",), "endpoints need an `api`")
    for name, endpoint in sources.endpoints.items():
        if sources.names.count(name) > 1:
            raise declaration.error(("endpoints", name), "another source has this name")
        if endpoint.row_path and "{key}" not in endpoint.row_path:
            raise declaration.error(("endpoints", name, "row_path"), "the path needs {key}")
        mapped = {endpoint.key, *endpoint.properties.values(), *endpoint.links}
        for parameter, field in endpoint.filters.items():
            if field not in mapped:
                raise declaration.error(("endpoints", name, "filters", parameter), f"{field} is not a mapped field")
        for child_name, child in endpoint.children.items():
            with declaration.at("endpoints", name, "children", child_name):
                if "{key}" not in child.path:
                    raise ValueError("the path needs {key}")
                if schema.property(child.label, child.property).type != "text":
                    raise ValueError(f"{child.property} is not a text property")
    mappings: dict[Location, RowMapping] = {("endpoints", name): each for name, each in sources.endpoints.items()}
    mappings |= {("tables", name): each for name, each in sources.tables.items()}
    mappings |= {("derived", name): each for name, each in sources.derived.items()}
    for place, mapping in mappings.items():
        _check_labels(declaration, place, mapping, schema)
    for name, derivation in sources.derived.items():
        with declaration.at("derived", name, "follows"):
            parse_trails(derivation.label, derivation.follows, schema)
    _check_tables(declaration, sources, schema)
    _check_links(declaration, mappings, schema)
    return sources


def _check_tables(declaration: Declaration, sources: Sources, schema: Schema) -> None:
    for name, table in sources.tables.items():
        if sources.names.count(name) > 1:
            raise declaration.error(("tables", name), "another source has this name")
        if not table.file and not sources.database:
            raise declaration.error(("tables", name), "`table` and `query` need a `database`")
        for joined, columns in table.properties.items():
            with declaration.at("tables", name, "properties", joined):
                if columns_in(columns)[1:] and schema.property(table.label, joined).type not in ("text", "category"):
                    raise ValueError("only text is joined from columns")


def _check_labels(declaration: Declaration, place: Location, fields: Fields, schema: Schema) -> None:
    if fields.label not in schema.labels:
        raise declaration.error((*place, "label"), f"the schema has no label {fields.label}")
    for name in fields.properties:
        with declaration.at(*place, "properties", name):
            schema.property(fields.label, name)
            if name == "key":
                raise ValueError("the key is not mapped as a property")
    if isinstance(fields, RowMapping):
        for label in fields.labels:
            if label not in schema.labels or fields.label not in schema.lineage(label):
                raise declaration.error((*place, "label_by"), f"{label} is not a kind of {fields.label}")
        for name, nested in fields.nested.items():
            if nested.path and (not isinstance(fields, Endpoint) or "{key}" not in nested.path or "." in name):
                problem = "a path needs {key}, an endpoint above it, and a name without dots"
                raise declaration.error((*place, "nested", name, "path"), problem)
            _check_labels(declaration, (*place, "nested", name), nested, schema)


def _check_links(declaration: Declaration, mappings: dict[Location, RowMapping], schema: Schema) -> None:
    rules = LinkRules(schema)
    held: set[tuple[str, Link]] = set()
    for place, mapping in mappings.items():
        for inner, labels, link in _declared_links(mapping):
            holders = [label for label in labels if rules.allows(label, link)]
            if not holders:
                ends = (link.label, " or ".join(labels))[:: 1 if link.incoming else -1]
                with declaration.at(*place, *inner):
                    raise ValueError(f"the schema has no {link.type} from {ends[0]} to {ends[1]}")
            # Both ends would make the edge, and whatever is summed over it would count twice.
            if any((link.label, Link(link.type, label, "", not link.incoming)) in held for label in holders):
                raise declaration.error((*place, *inner), f"{link.type} is already mapped from its other end")
            held.update((label, link) for label in holders)


def _declared_links(mapping: RowMapping) -> Iterator[tuple[Location, list[str], Link]]:
    for field, reference in mapping.links.items():
        yield ("links", field), mapping.labels, reference.link("")
    for name, nested in mapping.nested.items():
        yield ("nested", name, "type"), mapping.labels, Link(nested.type, nested.label, "")
        for field, reference in nested.links.items():
            yield ("nested", name, "links", field), [nested.label], reference.link("")
    if isinstance(mapping, Endpoint):
        for name, child in mapping.children.items():
            yield ("children", name, "type"), mapping.labels, Link(child.type, child.label, "")
