"""A company's schema as a Markdown page."""

from collections.abc import Iterable, Sequence

from graphdb.schema import IDENTITY, OWNED, Label, Property, Schema

INTRODUCTION = f"""Generated from `schema.yaml` by `brain schema`.

Every node also has the label `{OWNED}` and the properties below. Those that start with `_` are bookkeeping.
A property that is absent is unknown, not zero or false."""


def schema_page(schema: Schema) -> str:
    relationships = [
        (f"`(:{each.start})-[:{each.type}]->(:{each.end})`", each.cardinality.replace("_", " "), each.meaning)
        for each in schema.relationships
    ]
    blocks = [
        f"# The graph of {schema.company}",
        INTRODUCTION,
        _properties(IDENTITY),
        "## Source areas",
        _table(("area", "holds"), [(f"`{name}`", meaning) for name, meaning in schema.areas.items()]),
        "## Labels",
        *(block for name, label in schema.labels.items() for block in _label(name, label)),
        "## Relationships",
        _table(("pattern", "cardinality", "meaning"), relationships),
    ]
    return "\n\n".join(blocks) + "\n"


def _label(name: str, label: Label) -> list[str]:
    wider = f" It also has the label and properties of `{label.is_a}`." if label.is_a else ""
    table = [_properties(label.properties)] if label.properties else []
    return [f"### {name}", f"{label.meaning}{wider} Area: `{label.area}`.", *table]


def _properties(properties: dict[str, Property]) -> str:
    rows = [(f"`{name}`", _type(declared), _meaning(declared)) for name, declared in properties.items()]
    return _table(("property", "type", "meaning"), rows)


def _type(declared: Property) -> str:
    unit = f"unit in `{declared.unit_in}`" if declared.unit_in else declared.unit
    return f"{declared.type} ({unit})" if unit else declared.type


def _meaning(declared: Property) -> str:
    sentences = [declared.meaning]
    if declared.values:
        sentences.append(f"Values: {', '.join(f'`{value}`' for value in declared.values)}.")
    sentences += [f"Only where `{name}` is `{str(value).lower()}`." for name, value in declared.when.items()]
    if declared.documented:
        sentences.append("Stated by documents.")
    return " ".join(sentences)


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)
