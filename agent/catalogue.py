"""What the planner needs to know of the data: names, category values, duplicates, and how much is unknown."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from companies.company import Company
from graphdb.connection import Graph
from graphdb.schema import OWNED

# A property with more values than this is free text, whatever its declared type.
MOST_VALUES = 20_000
LONGEST_NAME_LIKE = 40


@dataclass
class Catalogue:
    names: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    """By label, the keys that have each name or alias."""
    values: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    """By label and property, the values that the schema does not declare."""
    twins: dict[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)
    """By label and key, all the keys of a thing that was entered more than once."""
    never_known: set[tuple[str, str]] = field(default_factory=set)
    """Properties that apply to some nodes and are known for none."""
    partly_known: set[tuple[str, str]] = field(default_factory=set)
    empty: set[str] = field(default_factory=set)
    """Labels with no nodes."""
    numbered: set[str] = field(default_factory=set)
    """Labels whose keys are bare numbers."""
    texts: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    """By label and property, the free texts that look like names, such as a contact's."""
    years: dict[tuple[str, str], range] = field(default_factory=dict)
    """By label and property, the years from the first date to the last."""

    def without(self, labels: Collection[str]) -> "Catalogue":
        return Catalogue(
            {label: names for label, names in self.names.items() if label not in labels},
            {about: values for about, values in self.values.items() if about[0] not in labels},
            {about: keys for about, keys in self.twins.items() if about[0] not in labels},
            {about for about in self.never_known if about[0] not in labels},
            {about for about in self.partly_known if about[0] not in labels},
            self.empty.difference(labels),
            self.numbered.difference(labels),
            {about: texts for about, texts in self.texts.items() if about[0] not in labels},
            {about: years for about, years in self.years.items() if about[0] not in labels},
        )


def read_catalogue(graph: Graph, company: Company, before: Catalogue, labels: Collection[str]) -> Catalogue:
    """Only these labels are read; of the others, what `before` says still holds."""
    catalogue = before.without(labels)
    for label in labels:
        _read_properties(graph, company, label, catalogue)
        if company.schema.labels[label].names:
            catalogue.names[label] = _read_names(graph, company, label)
        catalogue.twins.update(_read_twins(graph, company, label))
    # The order of names decides between equal readings, so it must not depend on what changed.
    order = list(company.schema.labels).index
    catalogue.names = dict(sorted(catalogue.names.items(), key=lambda item: order(item[0])))
    catalogue.values = dict(sorted(catalogue.values.items(), key=lambda item: order(item[0][0])))
    catalogue.texts = dict(sorted(catalogue.texts.items(), key=lambda item: order(item[0][0])))
    return catalogue


def _read_names(graph: Graph, company: Company, label: str) -> dict[str, list[str]]:
    aliases = " + coalesce(n.aliases, [])" if "aliases" in company.schema.properties(label) else ""
    [row] = graph.read(
        f"MATCH (n:{label}:{OWNED}) UNWIND [n.name]{aliases} AS name "
        "WITH name, collect(n.key) AS keys RETURN collect([name, keys]) AS names"
    )
    return dict(row["names"])


def _read_twins(graph: Graph, company: Company, label: str) -> Iterator[tuple[tuple[str, str], tuple[str, ...]]]:
    same = company.terms.declared.duplicates
    if any((edge.start, edge.type) == (label, same) for edge in company.schema.relationships):
        pairs = f"MATCH (n:{label}:{OWNED})-[:{same}]-(twin:{label}:{OWNED})"
        for row in graph.read(f"{pairs} RETURN n.key AS key, collect(twin.key) AS twins"):
            yield (label, row["key"]), tuple(sorted({row["key"], *row["twins"]}))


def _read_properties(graph: Graph, company: Company, label: str, catalogue: Catalogue) -> None:
    """One scan of the label."""
    properties = {
        name: declared for name, declared in company.schema.properties(label).items() if name not in ("key", "name")
    }
    parameters: dict[str, object] = {}
    columns = ["count(n) AS total", "[min(n.key), max(n.key)] AS keys"]
    for name, declared in properties.items():
        parameters |= {f"{name}_{other}": value for other, value in declared.when.items()}
        applies = " AND ".join(f"n.{other} = ${name}_{other}" for other in declared.when)
        values = f"collect(DISTINCT n.{name})" if declared.type in ("category", "list") else "[]"
        if declared.type == "text":
            is_name_like = f"size(n.{name}) <= {LONGEST_NAME_LIKE} AND left(n.{name}, 1) <> toLower(left(n.{name}, 1))"
            values = f"collect(DISTINCT CASE WHEN {is_name_like} THEN n.{name} END)[..{MOST_VALUES + 1}]"
        elif declared.type == "date":
            values = f"[min(n.{name}).year, max(n.{name}).year]"
        scope = f"count(CASE WHEN {applies} THEN 1 END)" if applies else "count(n)"
        columns.append(f"[count(n.{name}), {scope}, {values}] AS _{name}")
    row = graph.read(f"MATCH (n:{label}:{OWNED}) RETURN {', '.join(columns)}", parameters)[0]
    if not row["total"]:
        catalogue.empty.add(label)
    elif all(key.isdigit() for key in row["keys"]):
        catalogue.numbered.add(label)
    for name, declared in properties.items():
        known, applicable, seen = row[f"_{name}"]
        if known < applicable:
            lacking = catalogue.partly_known if known else catalogue.never_known
            lacking.add((label, name))
        if declared.type == "date" and known:
            catalogue.years[label, name] = range(seen[0], seen[1] + 1)
        if declared.type == "date":
            continue
        found = {item for value in seen for item in value} if declared.type == "list" else set(seen)
        if name != "aliases" and len(found) <= MOST_VALUES:
            kept = catalogue.texts if declared.type == "text" else catalogue.values
            kept[label, name] = sorted(found - set(declared.values))
