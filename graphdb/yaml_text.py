"""YAML that keeps what was typed: `no`, `010` and `1e3` stay text, unless the model wants another type."""

import re
from typing import Any, ClassVar

import yaml

NULL = re.compile(r"(?:~|null|Null|NULL|)\Z")
BOOLEAN = re.compile(r"(?:true|True|TRUE|false|False|FALSE)\Z")
# Only the spellings that come back unchanged when a number is turned into text again.
INTEGER = re.compile(r"(?:0|-?[1-9][0-9]{0,17})\Z")
DECIMAL = re.compile(r"(?=.{3,15}\Z)-?(?:0(?!\.0000)|[1-9][0-9]*)\.(?:0|[0-9]*[1-9])\Z")
MERGE = re.compile(r"<<\Z")
TAG = "tag:yaml.org,2002:"
ODD_SPACE = re.compile(r"^ *(?:-|[\w.]+:)?[^\S \t\r\n]", re.MULTILINE)
SLIPS = {
    r"^ *\t": "the indentation holds a tab; use spaces",
    r"^```": "remove the ``` lines around it",
}
MOST_VALUES = 1_000_000


class YamlError(Exception):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line


class _Loader(yaml.CSafeLoader):
    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]


for _name, _pattern in {"null": NULL, "bool": BOOLEAN, "int": INTEGER, "float": DECIMAL, "merge": MERGE}.items():
    _Loader.add_implicit_resolver(TAG + _name, _pattern, None)


def load_yaml(text: str) -> Any:
    if odd := ODD_SPACE.search(text):
        line = text.count("\n", 0, odd.start()) + 1
        raise YamlError(line, "a no-break space, or the like, stands where YAML needs an ordinary one")
    loader = _Loader(text)
    try:
        if not (root := loader.get_single_node()):
            return None
        _read_keys(root)
        return loader.construct_document(root)
    except yaml.MarkedYAMLError as error:
        raise _explained(error, text) from error
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise YamlError(line, f"not valid YAML ({error.reason})") from error
    except (ValueError, KeyError, AttributeError) as error:
        raise YamlError(1, f"not valid YAML (a value does not fit its !! tag: {error})") from error


def _read_keys(root: yaml.Node) -> None:
    """Make every key text, and refuse one that is given twice, since the second would silently replace the first."""
    pending, count = [root], 0
    while pending:
        node = pending.pop()
        if (count := count + 1) > MOST_VALUES:
            raise YamlError(node.start_mark.line + 1, f"with its aliases, it holds over {MOST_VALUES:,} values")
        if isinstance(node, yaml.SequenceNode):
            pending += reversed(node.value)
        elif isinstance(node, yaml.MappingNode):
            lines: dict[str, int] = {}
            for key, _ in node.value:
                if isinstance(key, yaml.ScalarNode) and key.tag != TAG + "merge":
                    key.tag, line = TAG + "str", key.start_mark.line + 1
                    if key.value in lines:
                        raise YamlError(line, f"{key.value} is already given on line {lines[key.value]}; keep one")
                    lines[key.value] = line
            pending += (value for _, value in reversed(node.value))


def _explained(error: yaml.MarkedYAMLError, text: str) -> YamlError:
    line = error.problem_mark.line if error.problem_mark else 0
    for pattern, cause in SLIPS.items():
        if re.search(pattern, "".join(text.split("\n")[line : line + 1])):
            return YamlError(line + 1, f"not valid YAML ({cause})")
    begun = error.context_mark
    context = f", {error.context} from line {begun.line + 1}" if begun and begun.line != line else ""
    return YamlError(line + 1, f"not valid YAML ({error.problem}{context})")
