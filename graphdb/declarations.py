"""Reading a YAML declaration into a model, with the file and line of whatever is wrong."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from graphdb.errors import BrainError, DeclarationError

Model = TypeVar("Model", bound=BaseModel)
Location = Sequence[str | int]


class Declared(BaseModel):
    """A misspelt key is an error, never a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True)


@dataclass(frozen=True)
class Declaration:
    file: Path
    text: str

    @classmethod
    def read(cls, file: Path) -> "Declaration":
        try:
            return cls(file, file.read_text("utf-8-sig"))
        except (OSError, UnicodeError) as error:
            raise BrainError(f"Cannot read {file}: {error}. A company folder needs it, saved as UTF-8.") from error

    def parse(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(yaml.load(self.text, yaml.CSafeLoader) or {})
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise DeclarationError(self.file, line, f"not valid YAML ({error.problem})") from error
        except yaml.YAMLError as error:
            raise DeclarationError(self.file, 1, f"not valid YAML ({error})") from error
        except ValidationError as error:
            first = error.errors()[0]
            raise self.error(first["loc"], first["msg"].removeprefix("Value error, ")) from error

    def error(self, location: Location, problem: str) -> DeclarationError:
        where = ".".join(map(str, location))
        return DeclarationError(self.file, self._line_of(location), f"{where}: {problem}" if where else problem)

    @contextmanager
    def at(self, *location: str | int) -> Iterator[None]:
        """Report a ValueError raised inside as a fault at this place in the file."""
        try:
            yield
        except ValueError as error:
            raise self.error(location, str(error)) from error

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
