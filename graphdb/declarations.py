"""Reading a YAML declaration into a model, with the file and line of whatever is wrong."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from graphdb.errors import BrainError, DeclarationError
from graphdb.yaml_text import YamlError, load_yaml

Model = TypeVar("Model", bound=BaseModel)
Location = Sequence[str | int]

_gathered: ContextVar[list[DeclarationError] | None] = ContextVar("gathered", default=None)


@contextmanager
def gathering() -> Iterator[list[DeclarationError]]:
    """List the block's faults, going on past each where that is possible. What it loads may then be incomplete."""
    faults: list[DeclarationError] = []
    token = _gathered.set(faults)
    try:
        yield faults
    except DeclarationError as error:
        faults.append(error)
    finally:
        _gathered.reset(token)


class Declared(BaseModel):
    """A misspelt key is an error, never a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)


@dataclass(frozen=True)
class Declaration:
    file: Path
    text: str

    @classmethod
    def read(cls, file: Path) -> "Declaration":
        try:
            return cls(file, file.read_text(json.detect_encoding(file.read_bytes())))
        except OSError as error:
            raise BrainError(f"Cannot read {file}: {error}. A company folder needs it, saved as UTF-8.") from error
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise DeclarationError(file, line, "this is not UTF-8 text; save the file as UTF-8") from error

    def parse(self, model: type[Model]) -> Model:
        try:
            content = load_yaml(self.text)
            return model.model_validate({} if content is None else content)
        except YamlError as error:
            raise DeclarationError(self.file, error.line, str(error)) from error
        except ValidationError as error:
            first, *others = (self.error(*each) for each in _problems(model, error.errors()))
            if (faults := _gathered.get()) is not None:
                faults += others
            raise first from error

    def error(self, location: Location, problem: str) -> DeclarationError:
        where = ".".join(map(str, location))
        return DeclarationError(self.file, self._line_of(location), f"{where}: {problem}" if where else problem)

    @contextmanager
    def at(self, *location: str | int) -> Iterator[None]:
        """Report a ValueError raised inside as a fault at this place in the file."""
        try:
            yield
        except ValueError as error:
            if (faults := _gathered.get()) is None:
                raise self.error(location, str(error)) from error
            faults.append(self.error(location, str(error)))

    def _line_of(self, location: Location) -> int:
        node, line = yaml.compose(self.text, yaml.CSafeLoader), 0
        for part in location:
            if isinstance(node, yaml.MappingNode):
                entries = {key.value: (key, value) for key, value in node.value}
            elif isinstance(node, yaml.SequenceNode):
                entries = {index: (item, item) for index, item in enumerate(node.value)}
            else:
                break
            if part in entries:
                start, node = entries[part]
                line = start.start_mark.line
        return line + 1


def _problems(model: type[BaseModel], errors: list[ErrorDetails]) -> Iterator[tuple[Location, str]]:
    """One for each mistake: a misspelt key is not also missing, nor is a list of bad items also too short."""
    meant = {each["loc"]: _key_meant(model, each["loc"]) for each in errors if each["type"] == "extra_forbidden"}
    misspelt = {(*location[:-1], key) for location, key in meant.items()}
    holders = {each["loc"][:length] for each in errors for length in range(len(each["loc"]))}
    for error in errors:
        location, kind = error["loc"], error["type"]
        if (kind == "missing" and location in misspelt) or (kind == "too_short" and location in holders):
            continue
        if key := meant.get(location):
            yield location, f"unknown key; `{key}` may be meant"
        elif location in meant and error["input"] is None:
            yield location, "unknown key; if it is part of a text with a comma, put that text in quotes"
        elif location in meant:
            yield location, f"unknown key; the keys here are {', '.join(_keys_at(model, location[:-1]))}"
        elif kind == "missing" or error["input"] is None:
            yield location, "it needs a value"
        elif kind == "string_type" and not isinstance(error["input"], list):
            yield location, "text is needed here; write it in quotes"
        elif kind in ("tuple_type", "dict_type", "model_type"):
            yield location, "a list is needed here" if kind == "tuple_type" else "keys with values are needed here"
        else:
            yield location, error["msg"].removeprefix("Value error, ")


def _key_meant(model: type[BaseModel], location: Location) -> str | None:
    return next(iter(get_close_matches(str(location[-1]).lower(), _keys_at(model, location[:-1]), 1, 0.7)), None)


def _keys_at(kind: Any, location: Location) -> list[str]:
    """The keys that may stand at this place within a value of this type."""
    if not get_origin(kind) and isinstance(kind, type) and issubclass(kind, BaseModel):
        fields = {field.alias or name: field.annotation for name, field in kind.model_fields.items()}
        return _keys_at(fields.get(str(location[0])), location[1:]) if location else list(fields)
    within = location[1:] if get_origin(kind) in (dict, list, tuple) else location
    return [key for argument in get_args(kind) for key in _keys_at(argument, within)]
