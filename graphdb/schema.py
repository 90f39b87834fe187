"""What a company's graph holds, as declared in its `schema.yaml`."""

from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, TypeAdapter

from graphdb.declarations import Declaration, Declared

# Every node that we write has this label; reads, constraints and deletions all require it.
OWNED = "Brain"

# Schema names are the only text that is ever spliced into Cypher.
Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_]*$")]
PropertyType = Literal["text", "category", "list", "boolean", "integer", "number", "money", "date"]
NUMERIC: frozenset[PropertyType] = frozenset({"integer", "number", "money"})


def node_id(label: str, key: str) -> str:
    """The `_id` of a node: unique across labels, and the same in every graph built from the same sources."""
    return f"{label}:{key}"


class Property(Declared):
    type: PropertyType
    meaning: str
    unit: str | None = None
    unit_in: Name | None = Field(None, description="The property that holds the unit, where it differs by node.")
    per: str | None = Field(
        None, description="The unit that it is given for, if it scales, as a quantity per box does."
    )
    additive: bool = Field(False, description="Whether a sum over several nodes means something.")
    fraction: bool = Field(False, description="A part of 1, so that 0.2 is what people call 20%.")
    ahead: bool = Field(False, description="A date that may lie in the future, as a due date does.")
    values: tuple[str, ...] = Field((), description="Values known in advance; the data may hold others.")
    when: dict[Name, str | bool] = Field({}, description="It applies only to nodes with these values.")
    documented: bool = Field(False, description="Documents state it, so each value has a Fact.")
    area: str | None = Field(None, description="Its source area, if not the label's.")


class Label(Declared):
    meaning: str
    area: str
    is_a: Name | None = Field(None, description="A wider label, which these nodes also carry and inherit from.")
    key_pattern: str | None = Field(None, description="A regular expression for keys, to recognise unknown ones.")
    names: Literal["proper", "descriptive"] | None = Field(None, description="How people refer to one by name.")
    link: bool = Field(False, description="It only joins two other labels, as an order line does.")
    properties: dict[Name, Property] = Field({})


class Relationship(Declared):
    start: Name
    type: Name
    end: Name
    cardinality: Literal["one_to_one", "one_to_many", "many_to_one", "many_to_many"]
    meaning: str


IDENTITY = {
    "key": Property(type="text", meaning="The source's identifier."),
    "name": Property(type="text", meaning="What people call it; the key where it has no name."),
}


class Schema(Declared):
    company: str
    areas: dict[str, str] = Field(min_length=1, description="Source areas and their meaning; the first is the default.")
    labels: dict[Name, Label]
    relationships: tuple[Relationship, ...] = ()

    def lineage(self, label: str) -> tuple[str, ...]:
        """The labels that a node of this label carries, narrowest first."""
        wider = self.labels[label].is_a
        return (label, wider) if wider else (label,)

    def within(self, wider: str) -> list[str]:
        """The label and its narrower ones."""
        return [label for label in self.labels if wider in self.lineage(label)]

    def properties(self, label: str) -> dict[str, Property]:
        """Every property of a label: `key`, `name`, the inherited ones and its own."""
        if label not in self.labels:
            raise ValueError(f"the schema has no label {label}")
        return self._properties[label]

    def property(self, label: str, name: str) -> Property:
        if name not in self.properties(label):
            raise ValueError(f"the schema has no property {name} on {label}")
        return self._properties[label][name]

    @cached_property
    def shape(self) -> str:
        """A digest of all that decides how rows are stored. Meanings, units and the order of entries do not."""
        labels = sorted(
            (name, label.is_a, sorted((each, declared.type) for each, declared in label.properties.items()))
            for name, label in self.labels.items()
        )
        relationships = sorted((each.start, each.type, each.end, each.cardinality) for each in self.relationships)
        return blake2b(repr((labels, relationships)).encode(), digest_size=10).hexdigest()

    @cached_property
    def _properties(self) -> dict[str, dict[str, Property]]:
        return {
            name: IDENTITY | (self.labels[label.is_a].properties if label.is_a else {}) | label.properties
            for name, label in self.labels.items()
        }


def load_schema(file: Path) -> Schema:
    declaration = Declaration.read(file)
    schema = declaration.parse(Schema)
    for name, label in schema.labels.items():
        if label.is_a and (label.is_a not in schema.labels or schema.labels[label.is_a].is_a):
            raise declaration.error(("labels", name, "is_a"), "must name a declared label that has no is_a itself")
    for name, label in schema.labels.items():
        if label.area not in schema.areas:
            raise declaration.error(("labels", name, "area"), f"{label.area} is not among the areas")
        for property_name, declared in label.properties.items():
            with declaration.at("labels", name, "properties", property_name):
                for other in [*declared.when, *filter(None, [declared.unit_in])]:
                    # Only the other property's type tells whether `yes` is a word or a truth.
                    if schema.property(name, other).type == "boolean" and other in declared.when:
                        declared.when[other] = TypeAdapter(bool).validate_python(declared.when[other])
    for index, relationship in enumerate(schema.relationships):
        with declaration.at("relationships", index):
            schema.properties(relationship.start)
            schema.properties(relationship.end)
    return schema
