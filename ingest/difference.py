"""The difference between a source's rows and those stored, with deletions only where they are certain."""

from collections.abc import Iterator

from pydantic import BaseModel

from graphdb.claims import Change
from ingest.client import SourceError
from ingest.deletions import holds_back
from ingest.report import Check
from ingest.rows import Mapper


class Difference:
    """A subclass lists the rows, and says which are `_gone` once it is sure of having seen them all."""

    def __init__(self, mapper: Mapper, stored: dict[str, str], check: Check) -> None:
        self._mapper, self._check = mapper, check
        self._unseen = stored
        self._gone: list[str] = []
        self.kept: set[str] = set()
        """Stored rows that stay as they were, though no good row was read for them."""

    def _with_deletions(self, listed: Iterator[Change]) -> Iterator[Change]:
        stored = len(self._unseen)
        try:
            yield from listed
        except SourceError as error:
            self._check.fail(str(error))
        if holds_back(self._check, len(self._gone), stored):
            self._gone = []
        self.kept |= self._unseen.keys() - self._gone
        self._check.report.deleted += len(self._gone)
        for row in self._gone:
            yield Change(self._check.source, row, {})

    def _change_of(self, row: BaseModel, digest: str) -> Change | None:
        id_ = self._mapper.id_of(row)
        if digest == self._unseen.get(id_):
            self._note_unchanged(id_)
            return None
        self._check.count(known=self._unseen.pop(id_, None) is not None)
        source = self._check.source
        return Change.of(source, digest, [(record, source) for record in self._mapper.records(row)])

    def _note_unchanged(self, id_: str) -> None:
        del self._unseen[id_]
        self._check.unchanged.append(id_)

    def _keep(self, key: str, cause: str, field: str | None) -> None:
        """A bad row keeps its last good value."""
        self._check.reject(cause, key, field)
        for id_ in self._mapper.ids(key):
            if self._unseen.pop(id_, None):
                self.kept.add(id_)
