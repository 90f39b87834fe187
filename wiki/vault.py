"""Compiling the graph's documents and facts into a vault of linked Markdown pages, as Obsidian reads them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import yaml

from graphdb.connection import Graph
from graphdb.errors import BrainError
from graphdb.schema import Schema
from wiki.articles import Article, Entry, StatedFact, read_articles, read_entries
from wiki.reader import COMPILED_MARK, is_compiled

_INDEX = "Index"
_MARKUP = re.compile(r"[\\`*_\[\]<>|#$%=~^&!]")
_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d", re.I)  # names that Windows reserves

Paths = Mapping[str, str]
"""The page of each node, by its id."""


def compile_vault(graph: Graph, schema: Schema, destination: Path) -> int:
    """Write the vault and return its number of pages. Only pages of an earlier compilation are replaced or removed."""
    articles = read_articles(graph, schema, [entry.id for entry in read_entries(graph, schema)], closed=True)
    paths = _paths(article.entry for article in articles.values())
    pages = {paths[node]: _article_page(article, paths) for node, article in articles.items()}
    pages[_INDEX] = _index_page(articles.values(), paths, schema)
    try:
        _write({destination / f"{path}.md": text for path, text in pages.items()}, destination)
    except OSError as error:
        raise BrainError(f"Cannot write the vault to {destination}: {error}. Name a writable folder.") from error
    return len(pages)


def _paths(entries: Iterable[Entry]) -> Paths:
    paths, taken = {}, set()
    for entry in entries:
        name = re.sub(r"[^A-Za-z0-9-]+", "_", entry.key)[:80]
        path = f"{entry.label}/{name}"
        while path.casefold() in taken or _DEVICE.fullmatch(path.partition("/")[2]):
            path += "_"
        taken.add(path.casefold())
        paths[entry.id] = path
    return paths


def _link(entry: Entry, paths: Paths) -> str:
    shown = re.sub(r"[\[\]|<>`\\#^\s]+", " ", entry.key if entry.name == entry.key else f"{entry.name} ({entry.key})")
    return f"[[{paths[entry.id]}|{shown.strip()}]]"


def _article_page(article: Article, paths: Paths) -> str:
    entry = article.entry
    sections: dict[str, list[str]] = {
        "Details": [f"- {name}: {_escaped(value)}" for name, value in article.details.items()],
        "Facts": [],
        "Conflicts": [],
        "Links": [
            f"- {links.verb} {_link(other, paths)}" if links.outgoing else f"- {_link(other, paths)} {links.verb} this"
            for links in article.links
            for other in links.entries
        ],
        "Text": [*_fenced(article.text)],
    }
    for fact in article.facts:
        other = fact.subject if entry.label == "Document" else fact.document
        sections["Conflicts" if fact.disputed else "Facts"].append(_fact_line(fact, paths, other))
    return _page(entry.name, {"aliases": [entry.name, *article.aliases], "tags": [entry.label.lower()]}, sections)


def _index_page(articles: Iterable[Article], paths: Paths, schema: Schema) -> str:
    sections: dict[str, list[str]] = defaultdict(list, Conflicts=[])
    for article in articles:
        sections[article.entry.label].append(f"- {_link(article.entry, paths)}")
        sections["Conflicts"] += [
            _fact_line(fact, paths, fact.subject, fact.document)
            for fact in article.facts
            if fact.disputed and fact.subject == article.entry
        ]
    return _page(schema.company, {"tags": ["index"]}, sections)


def _fact_line(fact: StatedFact, paths: Paths, *linked: Entry) -> str:
    where = ", ".join([*(_link(entry, paths) for entry in linked), *filter(None, [_escaped(fact.section or "")])])
    return f"- **{fact.property}**: {_escaped(fact.value)} ({where})\n  > {_escaped(fact.quote)}"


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
