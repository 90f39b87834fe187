"""From a folder of documents to records: the documents, their facts, and the properties that these establish."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from graphdb.errors import BrainError
from graphdb.records import Link, Record, Value
from graphdb.schema import Schema
from wiki.conversion.files import CONVERTED, MAX_CONVERTED_BYTES, converted
from wiki.facts import Claim, find_claims
from wiki.formats import FORMATS, parse_page
from wiki.page import DocumentError, Page, fold
from wiki.rules import Rules, key_pattern
from wiki.standing import is_in_force, pages_in_force, status_of
from wiki.values import show_value

MAX_FILE_BYTES = 2_000_000
# The front matter of every page that the vault compiles. Such a page repeats the graph, so it is no source.
COMPILED_MARK = "compiled_by: company-brain"

_ID_LABELS = ("document id", "doc id", "document no", "document number", "document code", "id documento")
_LOOSE_ID_LABELS = ("id", "key", "document", "doc", "reference", "ref")
_OWNER_LABELS = ("owner", "document owner", "issued by", "author", "emesso da")
_WIKI_LINK = re.compile(r"\[\[([^\[\]|#\n]+)[^\[\]\n]*\]\]")


class Failure(NamedTuple):
    file: str
    key: str | None
    cause: str

    def __str__(self) -> str:
        return f"{self.file}: {self.cause}"


@dataclass(frozen=True)
class Conflict:
    label: str
    key: str
    property: str
    claims: tuple[Claim, ...]

    def __str__(self) -> str:
        sides = "; ".join(f"{claim.document} says {show_value(claim.value)}" for claim in self.claims)
        return f"{self.property} of {self.key} is left unknown: {sides}"


@dataclass
class Reading:
    records: list[Record] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    conflicts: list[Conflict] = field(default_factory=list)


class _Document(NamedTuple):
    key: str
    file: str
    text: str
    page: Page


def is_compiled(text: str) -> bool:
    return text.startswith("---\n") and COMPILED_MARK in text.partition("\n---")[0].splitlines()


def read_documents(folder: Path, rules: Rules, schema: Schema) -> Reading:
    if not folder.is_dir():
        raise BrainError(f"The documents folder {folder} does not exist. Create it, or name another with --documents.")
    if not _can_be_listed(folder):
        raise BrainError(f"The documents folder {folder} cannot be opened. Check its permissions.")
    reading = Reading()
    documents: dict[str, _Document] = {}
    copies = []
    for document in sorted(_read_files(folder, schema, reading.failures), key=_precedence):
        if (first := documents.setdefault(document.key, document)) is not document:
            cause = f"{first.file} has the same key, {document.key}; give one of them another id or remove it"
            reading.failures.append(Failure(document.file, document.key, cause))
            copies.append(document)
    targets = _link_targets(documents)
    reading.records += [_document_record(document, targets, schema) for document in documents.values()]
    claimed = _claims_by_property(documents, copies, rules, schema)
    subjects: dict[tuple[str, str], Record] = {}
    for (label, key, name), found in claimed.items():
        subject = subjects.setdefault((label, key), Record(label, key))
        cumulative = rules.subjects[label].facts[name].cumulative
        claims = _distinct(found, cumulative)
        disputed = not cumulative and len({_meaning(claim.value) for claim in claims}) > 1
        if disputed:
            reading.conflicts.append(Conflict(label, key, name, tuple(claims)))
        elif cumulative:
            subject.properties[name] = sorted({item for claim in claims for item in _items(claim.value)})
        else:
            subject.properties[name] = claims[0].value
        reading.records += _fact_records(claims, disputed)
    reading.records += subjects.values()
    return reading


def _precedence(document: _Document) -> tuple[str, bool, bool]:
    """Of files with one key, the one in force is kept, then the one named after the key."""
    return document.key, not is_in_force(document.page), PurePosixPath(document.file).stem != document.key


def _claims_by_property(
    documents: Mapping[str, _Document], copies: list[_Document], rules: Rules, schema: Schema
) -> dict[tuple[str, str, str], list[Claim]]:
    claimed = defaultdict(list)
    for key, page in pages_in_force({key: document.page for key, document in documents.items()}).items():
        for claim in find_claims(key, page, rules, schema):
            claimed[claim.label, claim.key, claim.property].append(claim)
    # A second file with the same key establishes nothing, but it may be the right one, so it can dispute.
    for copy in copies:
        for claim in find_claims(copy.key, copy.page, rules, schema) if is_in_force(copy.page) else ():
            claimed.get((claim.label, claim.key, claim.property), []).append(claim)
    return claimed


def _read_files(folder: Path, schema: Schema, failures: list[Failure]) -> Iterator[_Document]:
    for path in _paths_in(folder):
        relative = path.relative_to(folder)
        file = os.fsencode(relative.as_posix()).decode(errors="backslashreplace")
        try:
            if file != relative.as_posix():
                raise DocumentError("its name is not UTF-8; rename it")
            if not is_compiled(text := _read_text(path, folder)):
                page = parse_page(file, text)
                yield _Document(_stated_key(page, schema) or path.stem, file, text, page)
        except DocumentError as error:
            failures.append(Failure(file, None, str(error)))


def _paths_in(folder: Path) -> Iterator[Path]:
    """The files that are not hidden. A subfolder that is not entered stands for its files, and so is reported."""
    for path in sorted(folder.iterdir()):
        if not path.name.startswith((".", "~$")):
            yield from _paths_in(path) if not path.is_symlink() and _can_be_listed(path) else [path]


def _can_be_listed(folder: Path) -> bool:
    return folder.is_dir() and os.access(folder, os.R_OK | os.X_OK)


def _read_text(path: Path, folder: Path) -> str:
    try:
        if path.is_dir():
            raise DocumentError("this folder is a link or cannot be opened; copy it here, or check its permissions")
        if (suffix := path.suffix.lower()) not in FORMATS:
            raise DocumentError(
                "this kind of file is not read; save it as PDF, Word (.docx), HTML, Markdown, YAML or text"
            )
        if not path.is_file() or not path.resolve().is_relative_to(folder.resolve()):
            raise DocumentError("it is not a regular file inside the documents folder; copy the document there")
        if path.stat().st_size > (most := MAX_CONVERTED_BYTES if suffix in CONVERTED else MAX_FILE_BYTES):
            raise DocumentError(f"it is larger than {most:,} bytes; split it")
        text = converted(suffix, path.read_bytes()) if suffix in CONVERTED else path.read_text("utf-8-sig")
    except UnicodeError as error:
        raise DocumentError("it is not UTF-8 text; save it as UTF-8") from error
    except OSError as error:
        raise DocumentError(f"it cannot be opened ({error.strerror}); check its permissions") from error
    if "\0" in text:
        raise DocumentError("it is not UTF-8 text; save it as UTF-8")
    return text


def _stated_key(page: Page, schema: Schema) -> str:
    """A bare `id` counts unless it is the key of something else, such as the product described."""
    loose = page.stated(*_LOOSE_ID_LABELS)
    foreign = any(key_pattern(schema, label).fullmatch(loose) for label in schema.labels if label != "Document")
    stated = page.stated(*_ID_LABELS) or ("" if foreign or " " in loose else loose)
    match = key_pattern(schema, "Document").search(stated) or re.match(r"\w[\w./-]{0,79}", stated)
    return match[0].rstrip(".") if match else ""


def _link_targets(documents: Mapping[str, _Document]) -> dict[str, set[str]]:
    targets = defaultdict(set)
    for key, file, _, page in documents.values():
        path = PurePosixPath(file)
        for name in (file, str(path.with_suffix("")), path.name, path.stem, page.title):
            targets[name.casefold()].add(key)
    return targets | {key.casefold(): {key} for key in documents}


def _document_record(document: _Document, targets: Mapping[str, set[str]], schema: Schema) -> Record:
    key, file, text, page = document
    properties: dict[str, Value] = {
        name: value
        for written, value in page.front_matter.items()
        if re.fullmatch(r"[a-z][a-z0-9_]{0,63}", name := fold(written).replace(" ", "_"))
        and not written.startswith("_")
        and name not in schema.properties("Document")
    }
    properties |= {"name": page.title or PurePosixPath(file).stem, "file": file, "text": text}
    stated = {"status": status_of(page).lower(), "owner": page.stated(*_OWNER_LABELS)}
    properties |= {name: value for name, value in stated.items() if value}
    links = [
        Link(relationship.type, relationship.end, mentioned)
        for relationship in schema.relationships
        if relationship.start == "Document"
        for mentioned in key_pattern(schema, relationship.end).findall(text)
    ]
    for name in _WIKI_LINK.findall(text):
        if len(found := targets.get(name.strip(" \\").casefold(), set())) == 1:
            links.append(Link("LINKS_TO", "Document", min(found)))
    kept = [link for link in dict.fromkeys(links) if (link.label, link.key) != ("Document", key)]
    return Record("Document", key, properties, kept)


def _distinct(claims: list[Claim], cumulative: bool) -> list[Claim]:
    """One claim for each document and value, a labelled one for choice. Naming part of a list disputes nothing."""
    distinct: dict[tuple[str, object], Claim] = {}
    lists = {frozenset(_items(claim.value)) for claim in claims if not claim.in_passing}
    for claim in sorted(claims, key=lambda claim: claim.in_passing):
        items = frozenset(_items(claim.value))
        if cumulative or not (claim.in_passing and items and any(items < whole for whole in lists)):
            distinct.setdefault((claim.document, _meaning(claim.value)), claim)
    return [*distinct.values()]


def _items(value: Value) -> list[str]:
    return value if isinstance(value, list) else []


def _meaning(value: Value) -> object:
    return frozenset(value) if isinstance(value, list) else value


def _fact_records(claims: list[Claim], disputed: bool) -> Iterator[Record]:
    for claim in claims:
        value = show_value(claim.value)
        properties: dict[str, Value] = {
            "name": f"{claim.property} of {claim.key}: {value}",
            "property": claim.property,
            "value": value,
            "section": claim.section,
            "quote": claim.quote,
            "disputed": disputed,
        }
        links = [Link("STATED_IN", "Document", claim.document), Link("ABOUT", claim.label, claim.key)]
        yield Record("Fact", f"{claim.document}/{claim.key}/{claim.property}={value[:200]}", properties, links)
