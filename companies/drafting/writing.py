"""YAML for people to read: an entry a line where it fits, with a comment beside each guess."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import inf

import yaml

WIDTH = 120


@dataclass(frozen=True)
class Guess:
    value: object
    reason: str


@dataclass(frozen=True)
class Note:
    """A comment in place of an entry."""

    text: str


def document(heading: str, sections: Mapping[str, object]) -> str:
    parts = ["\n".join(_entry(f"{name}:", value, "")) for name, value in sections.items() if value]
    return "\n\n".join([_comment(heading), *parts]) + "\n"


def _entry(lead: str, value: object, indent: str) -> Iterator[str]:
    if isinstance(value, Note):
        yield indent + _comment(value.text)
        return
    remark = ""
    if isinstance(value, Guess):
        remark = "  " + _comment(f"guess: {value.reason}")
        value = value.value
    inner = indent + "  "
    if isinstance(value, dict) and lead != "-" and _is_block(value, indent):
        yield f"{indent}{lead}{remark}"
        for key, each in value.items():
            yield from _entry(f"{_inline(key)}:", each, inner)
    elif isinstance(value, list) and not indent:
        yield f"{lead}{remark}"
        for each in value:
            yield from _entry("-", each, inner)
    elif len(line := f"{indent}{lead} {_inline(value)}") + len(remark) <= WIDTH or not remark:
        yield line + remark
    else:
        yield from (indent + remark.lstrip(), line)


def _is_block(entries: dict[str, object], indent: str) -> bool:
    nested = any(isinstance(each, Guess | Note | dict) for each in entries.values())
    return bool(entries) and (not indent or nested or len(_inline(entries)) > WIDTH)


def _inline(value: object) -> str:
    style = '"' if isinstance(value, str) and not value.isprintable() else None
    flow = not isinstance(value, str)
    text = yaml.safe_dump(
        [value], default_flow_style=flow, default_style=style, width=inf, allow_unicode=True, sort_keys=False
    ).strip()
    return text[1:-1] if flow else text.removeprefix("- ")


def _comment(text: str) -> str:
    return "# " + "".join(letter if letter.isprintable() else " " for letter in text)
