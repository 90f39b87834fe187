"""Compiling the graph's documents and facts into a vault of linked Markdown pages, as Obsidian reads them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from graphdb.connection import Graph
from graphdb.errors import BrainError
from graphdb.schema import OWNED, Schema
from wiki.reader import COMPILED_MARK, is_compiled
from wiki.values import show_value

_INDEX = "Index"
_NODES = f"""
MATCH (n:{OWNED})
WHERE NOT n:Fact AND (n:Document OR any(label IN labels(n) WHERE label IN $named)
  OR EXISTS {{ (n)<-[:ABOUT|MENTIONS]-(:{OWNED}) }})
RETURN n._id AS id, properties(n) AS properties ORDER BY id
"""
_EDGES = f"""
MATCH (a:{OWNED})-[r]->(b:{OWNED}) WHERE a._id IN $ids AND b._id IN $ids
RETURN a._id AS start, type(r) AS type, b._id AS end ORDER BY type, start, end
"""
_FACTS = f"""
MATCH (document:{OWNED})<-[:STATED_IN]-(fact:{OWNED}:Fact)-[:ABOUT]->(subject:{OWNED})
RETURN document._id AS document, subject._id AS subject, fact.property AS property, fact.value AS value,
  fact.section AS section, fact.quote AS quote, fact.disputed AS disputed ORDER BY subject, property, document, value
"""
_MARKUP = re.compile(r"[\\`*_\[\]<>|#$%=~^&!]")
_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d", re.I)  # names that Windows reserves

Fact = Mapping[str, Any]


@dataclass
class _Node:
    label: str
    properties: Mapping[str, Any]
    path: str
    facts: list[Fact] = field(default_factory=list)
    links: list[str] = field(default_factory=list)

    @property
    def link(self) -> str:
        key, name = self.properties["key"], self.properties["name"]
        shown = re.sub(r"[\[\]|<>`\\#^\s]+", " ", key if name == key else f"{name} ({key})")
        return f"[[{self.path}|{shown.strip()}]]"


def compile_vault(graph: Graph, schema: Schema, destination: Path) -> int:
    """Write the vault and return its number of pages. Only pages of an earlier compilation are replaced or removed."""
    nodes = _read_nodes(graph, schema)
    for edge in graph.read(_EDGES, {"ids": [*nodes]}):
        start, end, verb = nodes[edge["start"]], nodes[edge["end"]], edge["type"].lower().replace("_", " ")
        start.links.append(f"- {verb} {end.link}")
        end.links.append(f"- {start.link} {verb} this")
    facts = [fact for fact in graph.read(_FACTS) if fact["subject"] in nodes and fact["document"] in nodes]
    for fact in facts:
        nodes[fact["subject"]].facts.append(fact)
        nodes[fact["document"]].facts.append(fact)
    pages = {node.path: _node_page(node, nodes, schema) for node in nodes.values()}
    pages[_INDEX] = _index_page(nodes, facts, schema)
    try:
        _write({destination / f"{path}.md": text for path, text in pages.items()}, destination)
    except OSError as error:
        raise BrainError(f"Cannot write the vault to {destination}: {error}. Name a writable folder.") from error
    return len(pages)


def _read_nodes(graph: Graph, schema: Schema) -> dict[str, _Node]:
    nodes, taken = {}, set()
    for row in graph.read(_NODES, {"named": [name for name, label in schema.labels.items() if label.names]}):
        label, _, key = row["id"].partition(":")
        if label in schema.labels:
            name = re.sub(r"[^A-Za-z0-9-]+", "_", key)[:80]
            path = f"{label}/{name}"
            while path.casefold() in taken or _DEVICE.fullmatch(path.partition("/")[2]):
                path += "_"
            taken.add(path.casefold())
            nodes[row["id"]] = _Node(label, row["properties"], path)
    return nodes


def _node_page(node: _Node, nodes: Mapping[str, _Node], schema: Schema) -> str:
    properties = node.properties
    details = [
        f"- {_words(name)}: {_escaped(show_value(properties[name]))}"
        for name, declared in schema.properties(node.label).items()
        if name in properties and name not in ("name", "text") and not declared.documented
    ]
    other = "subject" if node.label == "Document" else "document"
    sections = {
        "Details": details,
        "Facts": [_fact_line(fact, nodes[fact[other]]) for fact in node.facts if not fact["disputed"]],
        "Conflicts": [_fact_line(fact, nodes[fact[other]]) for fact in node.facts if fact["disputed"]],
        "Links": node.links,
        "Text": [*_fenced(properties.get("text", ""))],
    }
    aliases = [properties["name"], *(properties.get("aliases", []) if node.label != "Document" else [])]
    return _page(properties["name"], {"aliases": aliases, "tags": [node.label.lower()]}, sections)


def _index_page(nodes: Mapping[str, _Node], facts: Iterable[Fact], schema: Schema) -> str:
    sections: dict[str, list[str]] = defaultdict(list)
    for fact in facts:
        if fact["disputed"]:
            sections["Conflicts"].append(_fact_line(fact, nodes[fact["subject"]], nodes[fact["document"]]))
    for node in sorted(nodes.values(), key=lambda node: node.label != "Document"):
        sections[node.label].append(f"- {node.link}")
    return _page(schema.company, {"tags": ["index"]}, sections)


def _fact_line(fact: Fact, *linked: _Node) -> str:
    where = ", ".join([*(node.link for node in linked), *filter(None, [_escaped(fact["section"] or "")])])
    return f"- **{_words(fact['property'])}**: {_escaped(fact['value'])} ({where})\n  > {_escaped(fact['quote'])}"


def _page(title: str, front_matter: Mapping[str, object], sections: Mapping[str, list[str]]) -> str:
    """All of a page after the lines that mark it as compiled."""
    head = f"{yaml.safe_dump(front_matter, allow_unicode=True)}---\n\n# {_escaped(title)}\n"
    return head + "".join(f"\n## {name}\n\n" + "\n".join(lines) + "\n" for name, lines in sections.items() if lines)


def _fenced(text: str) -> Iterator[str]:
    """A source is shown as it is, inside a fence longer than any of its own."""
    if text:
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        yield from (f"{fence}text", text.rstrip("\n"), fence)


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _words(name: str) -> str:
    return name.replace("_", " ")


def _write(pages: Mapping[Path, str], destination: Path) -> None:
    for path in pages:
        if (path.exists() or path.is_symlink()) and not _is_ours(path):
            raise BrainError(f"{path} was not compiled by us, so nothing was written. Move it, or name another folder.")
    for path in [*destination.glob("*/*.md")]:
        if path not in pages and _is_ours(path):
            path.unlink()
    for path, text in pages.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"---\n{COMPILED_MARK}\n{_place_line(path)}\n{text}", "utf-8", newline="\n")


def _is_ours(path: Path) -> bool:
    """A page that someone has copied or moved elsewhere is theirs, whatever its front matter says."""
    if path.is_symlink() or not path.is_file():
        return False
    text = path.read_text("utf-8", errors="replace")
    return is_compiled(text) and _place_line(path) in text.partition("\n---")[0].splitlines()


def _place_line(path: Path) -> str:
    return f"compiled_as: {path.name if path.stem == _INDEX else f'{path.parent.name}/{path.name}'}"
