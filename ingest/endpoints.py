"""The difference between an endpoint's rows and those stored, with deletions only where they are certain."""

from collections.abc import Callable, Generator, Iterator
from typing import Any

from pydantic import ValidationError

from graphdb.claims import Change
from graphdb.records import Record
from graphdb.schema import node_id
from ingest.client import SourceError
from ingest.deletions import holds_back
from ingest.paging import Pages
from ingest.report import Check
from ingest.rows import Mapper, describe

MAX_LISTINGS = 3


class EndpointDifference:
    def __init__(
        self, mapper: Mapper, stored: dict[str, str], check: Check, on_row: Callable[[Record, Any], None]
    ) -> None:
        self._mapper, self._check, self._on_row = mapper, check, on_row
        self._unseen = stored
        self._seen_keys: set[str] = set()
        self._keyless = 0
        self._gone: list[str] = []
        self.kept: set[str] = set()
        """Stored rows that stay as they were, though no good row was read for them."""

    def changes(self, listing: Pages) -> Iterator[Change]:
        stored = len(self._unseen)
        try:
            yield from self._list_until_certain(listing)
        except SourceError as error:
            self._check.fail(str(error))
        if holds_back(self._check, len(self._gone), stored):
            self._gone = []
        self.kept |= self._unseen.keys() - self._gone
        self._check.report.deleted += len(self._gone)
        for row in self._gone:
            yield Change(self._check.source, row, {})

    def _list_until_certain(self, listing: Pages) -> Iterator[Change]:
        complete_listings = 0
        for attempt in range(MAX_LISTINGS):
            complete, pages = yield from self._list(listing.again() if attempt else listing)
            complete_listings += complete
            # A row without a key could be any of the missing ones.
            if complete and (self._keyless or not self._unseen):
                return
            # Between two pages, one row's deletion can shift another out of sight and leave the total unchanged.
            if complete and (pages == 1 or complete_listings == 2):
                self._gone = list(self._unseen)
                return
        raise SourceError("The API's pages do not add up to the total that it states. Try again later.")

    def _list(self, listing: Pages) -> Generator[Change, None, tuple[bool, int]]:
        keys: set[str] = set()
        totals: list[int] = []
        keyless = repeated = 0
        for page in listing:
            totals.append(page.total)
            by_key: dict[str | None, list[Any]] = {}
            for raw in page.rows:
                by_key.setdefault(self._mapper.key(raw), []).append(raw)
            for key, versions in by_key.items():
                if key is None:
                    keyless += len(versions)
                    continue
                keys.add(key)
                repeated += len(versions) - 1
                if key not in self._seen_keys and (change := self._compare(key, versions)):
                    yield change
            self._check.advance(len(keys) + keyless + repeated, page.total)
        while self._keyless < keyless:
            self._keyless += 1
            self._check.reject("A row has no valid key, so nothing is deleted from this source.", None)
        return set(totals) == {len(keys) + keyless + repeated}, len(totals)

    def _compare(self, key: str, versions: list[Any]) -> Change | None:
        self._seen_keys.add(key)
        raw = versions[0]
        if versions.count(raw) < len(versions):
            self._keep(key, "Differing rows have this key.", None)
            return None
        try:
            row = self._mapper.validate(raw)
        except ValidationError as error:
            self._keep(key, *describe(error))
            return None
        node = self._mapper.identify(row)
        self._on_row(node, raw)
        digest, stored = self._mapper.digest(row), self._unseen.pop(node_id(node.label, node.key), None)
        if digest == stored:
            self._check.unchanged.append(node_id(node.label, node.key))
            return None
        self._check.count(known=stored is not None)
        source = self._check.source
        return Change.of(source, digest, [(record, source) for record in self._mapper.records(row)])

    def _keep(self, key: str, cause: str, field: str | None) -> None:
        """A bad row keeps its last good value."""
        self._check.reject(cause, key, field)
        for id_ in self._mapper.ids(key):
            if self._unseen.pop(id_, None):
                self.kept.add(id_)
