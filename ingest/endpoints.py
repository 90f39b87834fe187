"""The difference between an endpoint's rows and those stored, listed until it is certain which are gone."""

from collections.abc import Callable, Generator, Iterator
from typing import Any

from pydantic import ValidationError

from graphdb.claims import Change
from ingest.client import SourceError
from ingest.difference import Difference
from ingest.paging import Pages
from ingest.report import Check
from ingest.rows import Mapper, describe

MAX_LISTINGS = 3


class EndpointDifference(Difference):
    def __init__(
        self, mapper: Mapper, stored: dict[str, str], check: Check, on_row: Callable[[str, Any], None]
    ) -> None:
        """`on_row` is given each good row, with its node's id."""
        super().__init__(mapper, stored, check)
        self._on_row = on_row
        self._seen_keys: set[str] = set()
        self._keyless = 0

    def changes(self, listing: Pages) -> Iterator[Change]:
        return self._with_deletions(self._list_until_certain(listing))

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
        raise SourceError("The API's pages overlap, or do not add up to the total that it states. Try again later.")

    def _list(self, listing: Pages) -> Generator[Change, None, tuple[bool, int]]:
        keys: set[str] = set()
        totals: list[int | None] = []
        keyless = repeated = listed = 0
        for page in listing:
            totals.append(page.total)
            listed += len(page.rows)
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
            self._check.advance(len(keys) + keyless + repeated, page.total or listed)
        while self._keyless < keyless:
            self._keyless += 1
            self._check.reject("A row has no valid key, so nothing is deleted from this source.", None)
        # With no total, a key on two pages is the only sign that rows have shifted.
        return {listed if total is None else total for total in totals} == {len(keys) + keyless + repeated}, len(totals)

    def _compare(self, key: str, versions: list[Any]) -> Change | None:
        self._seen_keys.add(key)
        raw = versions[0]
        if versions.count(raw) < len(versions):
            self._keep(key, "Differing rows have this key.", None)
            return None
        for id_ in self._mapper.ids(key):
            if (stored := self._unseen.get(id_)) and self._mapper.familiar.gives(id_, raw, stored):
                self._on_row(id_, raw)
                self._note_unchanged(id_)
                return None
        try:
            row = self._mapper.validate(raw)
        except ValidationError as error:
            self._keep(key, *describe(error))
            return None
        id_, digest = self._mapper.id_of(row), self._mapper.digest(row)
        self._mapper.familiar.note(id_, raw, digest)
        self._on_row(id_, raw)
        return self._change_of(row, digest)
