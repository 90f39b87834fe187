"""Validating a source's rows against the schema, and mapping them to records."""

from collections.abc import Callable
from datetime import date, datetime
from typing import Annotated, Any, Literal

from pydantic import (
    AliasPath,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    TypeAdapter,
    ValidationError,
    create_model,
)

from graphdb.errors import BrainError
from graphdb.indexes import LONGEST_CATEGORY
from graphdb.links import LinkRules
from graphdb.records import Link, Record
from graphdb.schema import PropertyType, Schema, node_id
from ingest.digest import digest_of
from ingest.familiar import Familiar
from ingest.sources import Fields, RowMapping


def _blank_as_unknown(value: object) -> object:
    return None if isinstance(value, str) and not value.strip() else value


def _number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("Input should be a number")
    return _blank_as_unknown(value)


def _day(value: object) -> object:
    """A timestamp gives its own day; a bare number is not taken for one."""
    if isinstance(value, str):
        return datetime.fromisoformat(value.strip()).date() if value.strip() else None
    return value


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [] if _blank_as_unknown(value) is None else [value]


CONFIG = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True, str_strip_whitespace=True)
Key = Annotated[str, StringConstraints(min_length=1, max_length=500)]
_TEXT = Annotated[str | None, BeforeValidator(_blank_as_unknown)]
_FLOAT = Annotated[float | None, BeforeValidator(_number)]
_TYPES: dict[PropertyType, Any] = {
    "text": _TEXT,
    "category": Annotated[
        Annotated[str, Field(max_length=LONGEST_CATEGORY)] | None, BeforeValidator(_blank_as_unknown)
    ],
    "list": list[str] | None,
    "boolean": Annotated[bool | None, BeforeValidator(_blank_as_unknown)],
    "integer": Annotated[Annotated[int, Field(ge=-(2**63), lt=2**63)] | None, BeforeValidator(_number)],
    "number": _FLOAT,
    "money": _FLOAT,
    "date": Annotated[Annotated[date, Field(strict=True)] | None, BeforeValidator(_day)],
}
_as_key: Callable[[object], str] = TypeAdapter(Key, config=CONFIG).validator.validate_python


def value_at(value: object, path: str | None) -> Any:
    return _value_along(value, path.split(".")) if path else value


def _value_along(value: object, parts: list[str]) -> Any:
    for part in parts:
        value = value.get(part) if isinstance(value, dict) else None
    return value


def field_at(path: str, default: Any = None) -> Any:
    return Field(default, validation_alias=AliasPath(*path.split(".")))


def describe(error: ValidationError) -> tuple[str, str | None]:
    """The cause of a bad row, and the field that it lies in."""
    first = error.errors()[0]
    cause = str(first["input"]) if isinstance(first["input"], BrainError) else first["msg"]
    return cause.removeprefix("Value error, "), ".".join(map(str, first["loc"])) or None


class Mapper:
    def __init__(self, mapping: RowMapping, schema: Schema) -> None:
        self._mapping, self._rules = mapping, LinkRules(schema)
        fields = _model_fields(mapping, schema)
        fields["key"] = (Key, field_at(mapping.key, ...))
        if mapping.label_by:
            fields["label"] = (Literal[tuple(mapping.label_by.values)], field_at(mapping.label_by.field, ...))
        for path, nested in mapping.nested.items():
            model = create_model(nested.label, __config__=CONFIG, **_model_fields(nested, schema))
            fields[f"nested {path}"] = (list[model] | None, field_at(path))
        self._model: type[BaseModel] = create_model(mapping.label, __config__=CONFIG, **fields)
        self._version, self._key_path = digest_of(mapping), mapping.key.split(".")
        self._id_prefixes = [node_id(label, "") for label in mapping.labels]
        self.familiar = Familiar()

    def validate(self, raw: object) -> BaseModel:
        return self._model.model_validate(raw)

    def key(self, raw: object) -> str | None:
        """The key of a row, even a bad one, if it has one."""
        try:
            return _as_key(_value_along(raw, self._key_path))
        except ValidationError:
            return None

    def ids(self, key: str) -> list[str]:
        """The nodes that a row with this key could be."""
        return [prefix + key for prefix in self._id_prefixes]

    def identify(self, row: BaseModel) -> Record:
        """The row's own node, with nothing said about it yet."""
        return Record(self._label(row), vars(row)["key"])

    def id_of(self, row: BaseModel) -> str:
        return node_id(self._label(row), vars(row)["key"])

    def digest(self, row: BaseModel) -> str:
        """It changes with the mapping and the mapped fields, and with nothing else."""
        return digest_of(self._version, row)

    def records(self, row: BaseModel) -> list[Record]:
        """The row's own record, then those of its nested rows."""
        main = self._filled(self.identify(row), self._mapping, row)
        records = [main]
        for path, nested in self._mapping.nested.items():
            for item in vars(row)[f"nested {path}"] or ():
                part = self._filled(Record(nested.label, f"{main.key}/{len(records)}"), nested, item)
                main.links.append(Link(nested.type, part.label, part.key))
                records.append(part)
        return records

    def _label(self, row: BaseModel) -> str:
        choice = self._mapping.label_by
        return choice.values[vars(row)["label"]] if choice else self._mapping.label

    def _filled(self, record: Record, fields: Fields, row: BaseModel) -> Record:
        values = vars(row)
        for name in fields.properties:
            if (value := values[f"property {name}"]) is not None:
                record.properties[name] = value
        for path, reference in fields.links.items():
            links = map(reference.link, values[f"link {path}"])
            record.links.extend(link for link in links if self._rules.allows(record.label, link))
        return record


def _model_fields(fields: Fields, schema: Schema) -> dict[str, Any]:
    """Prefixed, since one field of a row may be mapped twice, and any name may be one of pydantic's own."""
    keys = Annotated[list[Key], BeforeValidator(_listed)]
    properties = {
        f"property {name}": (_TYPES[schema.property(fields.label, name).type], field_at(path))
        for name, path in fields.properties.items()
    }
    return properties | {f"link {path}": (keys, field_at(path, [])) for path in fields.links}
