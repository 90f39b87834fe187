"""The history of changes, in words."""

from datetime import datetime

from agent.answer import Status, Table
from agent.evidence import Found
from agent.planner.outcomes import ChangeQuestion
from agent.results import Cell
from agent.wording.markdown import escaped, sentence, sentences, table
from agent.wording.words import Words, name_and_key
from cypher.plan import Field
from graphdb.schema import node_id
from store.history import Changes, Count, SeenChange

COLUMNS = ("changes_when", "changes_record", "changes_what")
MOST_FIELDS = 8


class ChangeTexts:
    def __init__(self, asked: ChangeQuestion, history: Changes, found: Found, words: Words) -> None:
        self._asked, self._history, self._found, self._words = asked, history, found, words

    @property
    def status(self) -> Status:
        start, until = self._history.complete_since, self._asked.until
        is_known = self._history.total or (start and (until is None or start < until))
        return "answered" if is_known else "not_available"

    @property
    def reading(self) -> str:
        return sentence(self._words.say("read_changes", self._scope()))

    @property
    def table(self) -> Table | None:
        rows = [self._row(change) for change in self._history.changes]
        columns = [self._words.say(name) for name in COLUMNS]
        nodes = [[node_id(change.label, change.key)] for change in self._history.changes]
        return Table(columns=columns, rows=rows, total=self._history.total, nodes=nodes) if rows else None

    def blocks(self) -> list[str]:
        words, shown = self._words, self.table
        blocks = [escaped(self._lead())]
        if shown:
            blocks.append(table(shown.columns, shown.rows))
        notes = [
            words.say("shown", len(shown.rows), words.plain(shown.total))
            if shown and shown.total > len(shown.rows)
            else "",
            words.say("changes_dating"),
        ]
        return [*blocks, escaped(sentences(notes))]

    def _lead(self) -> str:
        say, history, start = self._words.say, self._history, self._history.complete_since
        if start is None:
            return say("changes_no_history")
        starts_late = self._asked.since is None or self._asked.since < start
        limit = sentences(
            [
                say("changes_partial", moment(start)) if starts_late else "",
                say("changes_behind") if history.revision != self._found.state.revision else "",
            ]
        )
        own = say("changes_own") if self._asked.keys else ""
        if self.status == "not_available":
            return limit
        if not history.total:
            # Where part of the period is unknown, a plain "no" would claim too much.
            verdict = say("no") if self._asked.yes_or_no and not limit else ""
            return sentences([verdict, say("changes_none", self._scope()), own, limit])
        seen = say(
            "changes_one" if history.total == 1 else "changes_many", self._words.plain(history.total), self._scope()
        )
        counts = self._words.listed([self.counted(count) for count in history.counts])
        return sentences([say("yes") if self._asked.yes_or_no else "", f"{seen}: {counts}", own, limit])

    def _scope(self) -> str:
        say, first, last = self._words.say, self._asked.first, self._asked.last
        if first and last:
            period = say("changes_on", first) if first == last else say("changes_between", first, last)
        else:
            period = say("changes_since", first) if first else say("changes_until", last) if last else ""
        subject = say("changes_to", self._subject(label)) if (label := self._asked.label) else ""
        return "".join(f" {part}" for part in (subject, period) if part)

    def _subject(self, label: str) -> str:
        named = [self._words.plain(self._found.named.get(node_id(label, key), key)) for key in self._asked.keys]
        return self._words.listed(named) or self._noun(label, plural=True)

    def counted(self, count: Count) -> str:
        """Updates are counted, not the records updated: one may have had many."""
        things = self._noun(count.label, plural=count.changes != 1 or count.kind == "updated")
        phrase = f"changes_{count.kind}_{'one' if count.changes == 1 else 'many'}"
        return self._words.say(phrase, self._words.plain(count.changes), things)

    def _row(self, change: SeenChange) -> list[str]:
        record = f"{self._noun(change.label)} {name_and_key(change.name or change.key, change.key)}"
        return [moment(change.seen), record, self._difference(change)]

    def _difference(self, change: SeenChange) -> str:
        if change.kind != "updated":
            return self._words.say(f"changes_{change.kind}")
        texts = [self._field(change.label, name, *values) for name, values in change.fields.items()]
        more = [self._words.say("more", len(texts) - MOST_FIELDS)] if len(texts) > MOST_FIELDS else []
        return "; ".join([*texts[:MOST_FIELDS], *more])

    def _field(self, label: str, name: str, before: object, after: object) -> str:
        words, schema = self._words, self._words.company.schema
        declared = schema.properties(label).get(name) if label in schema.labels else None
        if declared is None:  # a link, or a property that the schema no longer has
            texts = [words.say("none") if value is None else words.plain(value) for value in (before, after)]
            return f"{self._noun(name.rpartition(' ')[2])}: {' → '.join(texts)}"
        texts = [words.cell(Cell(value), Field(name), label) for value in (before, after)]
        return f"{words.property_name(label, name)}: {' → '.join(texts)}"

    def _noun(self, label: str, plural: bool = False) -> str:
        """The history may be older than the schema."""
        return self._words.noun(label, plural) if label in self._words.company.schema.labels else label


def moment(instant: datetime) -> str:
    """In the zone whose days the question speaks of."""
    return f"{instant.astimezone():%Y-%m-%d %H:%M %Z}"
