"""Cutting a question into the clauses that ask, and the context around them. Only context may be dropped."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from agent.language import load_grammar
from agent.planner import senses as role
from agent.planner.lattice import Lattice
from agent.planner.search import segment
from agent.planner.senses import Span
from agent.planner.stretch import FINITE, REQUESTS, RESTRICTING, WH, Stretch
from agent.planner.tokens import CLOSE, COLON, OPEN, STOP
from graphdb.schema import Schema

LONGEST_PURPOSE = 6
RANKING = (role.SUPERLATIVE, "largest", "smallest", "most", "least", "latest")


@dataclass
class Layout:
    whole: Stretch
    context: Stretch = field(default_factory=Stretch)
    asker: Stretch = field(default_factory=Stretch)
    clauses: list[Stretch] = field(default_factory=list)
    yes_or_no: bool = False


class _Chunk(NamedTuple):
    """The words up to and including a punctuation mark."""

    words: Stretch
    mark: str
    sentence: int
    bracketed: bool


class Sentences:
    def __init__(self, lattice: Lattice, schema: Schema) -> None:
        self._lattice, self._grammar = lattice, load_grammar(lattice.code)
        self._proper = {name for name, label in schema.labels.items() if label.names == "proper"}

    def layout(self) -> Layout:
        layout = Layout(Stretch(tuple(segment(self._lattice.spans))))
        chunks = [chunk for chunk in self._chunks(layout.whole) if chunk.words]
        if not chunks:
            return layout
        core = self._core(chunks)
        asked = Stretch()
        for chunk in chunks[:core]:
            # What goes on from a statement is context too.
            continues = layout.context and not asked and chunk.sentence < chunks[core].sentence
            if continues or self._is_context(chunk, chunks[core]):
                layout.context, asked = layout.context + asked + chunk.words, Stretch()
            else:
                asked += chunk.words
        layout.asker, question = self._reported(chunks[core].words)
        layout.yes_or_no = self._is_closed(question) or (
            not self._grammar.asks_by_inversion and not question.maybe(*WH, *REQUESTS, role.UNIT, "document")
        )
        # In "take our largest customer: what do they owe?", the first part is a step of its own.
        apart = asked.maybe(*RANKING) and asked.maybe(role.NOUN) and question.maybe("they", "it")
        parts = [asked, self._without_purpose(question)] if apart else [asked + self._without_purpose(question)]
        for before, chunk in zip(chunks[core:], chunks[core + 1 :], strict=False):
            words = self._without_purpose(chunk.words)
            if not words or self._is_remark(chunk):
                continue
            if chunk.sentence > before.sentence or (self._follows_on(words) and self._is_complete(parts[-1])):
                parts.append(words)
            else:
                parts[-1] += words
        layout.clauses = [clause for part in parts for clause in self._clauses(part) if clause]
        return layout

    def _chunks(self, whole: Stretch) -> Iterator[_Chunk]:
        words: list[Span] = []
        sentence = depth = 0
        for span in whole:
            words.append(span)
            mark = self._word(span) if span.is_only(role.MARK, "comma") else ""
            if mark in (OPEN, CLOSE) or (mark and not depth):
                yield _Chunk(Stretch(tuple(words)), span.text, sentence, depth > 0)
                words, sentence = [], sentence + (mark == STOP)
                depth = max(0, depth + (mark == OPEN) - (mark == CLOSE))
        yield _Chunk(Stretch(tuple(words)), "", sentence, depth > 0)

    def _core(self, chunks: list[_Chunk]) -> int:
        """Where the question proper starts."""
        asking = [
            n for n, chunk in enumerate(chunks) if not chunk.bracketed and self._opens(self._reported(chunk.words)[1])
        ]
        # In "I need semolina. Which supplier..." the first sentence only seems to ask.
        wishes = [
            n
            for n in asking
            if self._has_subject(chunks[n].words) or self._reported(chunks[n].words)[1].words[0].has("asks")
        ]
        asking = [n for n in asking if n not in wishes or all(later in wishes for later in asking if later > n)]
        marked = [chunk.sentence for chunk in chunks if chunk.mark == "?"]
        if asking and not (marked and marked[0] < chunks[asking[0]].sentence):
            # In "our five best sellers. Show the quantities.", the fragment is the question.
            fragments = [
                n
                for n in range(asking[0])
                if chunks[n].words.maybe(*RANKING) and not self._is_statement(chunks[n].words)
            ]
            adds = not chunks[asking[0]].words.maybe(role.NOUN, role.NAME) and chunks[asking[0]].words.words[0].has(
                "list"
            )
            return fragments[0] if fragments and adds else asking[0]
        among = [
            n for n, chunk in enumerate(chunks) if not chunk.bracketed and (not marked or chunk.sentence == marked[0])
        ]
        terse = [n for n in among if chunks[n].words.has_content and not self._is_statement(chunks[n].words)]
        return next((n for n in terse if not chunks[n].words.unknown), (terse or among[-1:] or [0])[0])

    def _is_closed(self, words: Stretch) -> bool:
        verbs = {word for name in ("be", "aux", "have") for word in self._grammar.operators[name]} | {
            *self._grammar.modals
        }
        return (
            bool(words)
            and (self._word(words.words[0]) in verbs or words.words[0].has("whether"))
            and not words.maybe(*WH, "or")
        )

    def _opens(self, words: Stretch) -> bool:
        if not words:
            return False
        first = words.words[0]
        modal = self._word(first) in self._grammar.modals
        inverted = (first.has(*FINITE) or modal) and self._grammar.asks_by_inversion and not self._has_subject(words)
        return first.has(*WH, *REQUESTS) or (inverted and self._word(first) != "with" and not self._is_refusal(words))

    def _is_refusal(self, words: Stretch) -> bool:
        """`Don't want to overpromise` is no question."""
        return len(words.words) > 1 and words.words[0].has("aux") and words.words[1].has("not")

    def _has_subject(self, words: Stretch) -> bool:
        first = self._word(next(span for span in words if not span.is_only(role.MARK, "and", "comma")))
        # "My best customer" is a thing asked for; "my boss is waiting" is a statement.
        opens_loosely = first in self._grammar.loose_subjects and (
            words.unknown or words.maybe(*FINITE, "asks", role.LIGHT)
        )
        return first in self._grammar.subjects or bool(opens_loosely)

    def _is_statement(self, words: Stretch) -> bool:
        verbs = [
            span for span in words.spans[1:] if span.is_only("be", "aux", "have", "asks") and self._word(span) != "with"
        ]
        return self._has_subject(words) or self._is_refusal(words) or bool(verbs and words.unknown)

    def _is_context(self, chunk: _Chunk, core: _Chunk) -> bool:
        words = chunk.words
        if words.maybe(*RESTRICTING) and not words.only(role.NAME) and not self._has_subject(words):
            return False
        if chunk.sentence < core.sentence:
            return not all(span.has(role.PERIOD, role.ADJECTIVE) for span in words.words)
        filters = words.only(role.ADJECTIVE, role.NOUN, role.VERB, role.ATTRIBUTE)
        opening = self._word(words.spans[0])
        heading = chunk.mark == COLON and opening in self._grammar.before_purposes and words.maybe("the")
        if (heading or any(self._word(span) in self._grammar.purposes for span in words)) and not filters:
            return not words.only(role.PERIOD) or words.spans[0].is_only(role.FILLER)
        labels = {sense.label for sense in words.senses(role.NAME) if sense.argument.several}
        if words.only(role.NAME) and labels <= self._proper and core.words.maybe("they") and not filters:
            return True
        if opening in self._grammar.conditionals:
            return bool(words.only(role.NAME))  # what is supposed of a named thing only brings it up
        if not words.unknown:
            return self._has_subject(words) and not core.words.words[0].has("again")
        # "In Sardinia, how many..." and "export customers: how many?" hold a filter that we do not know.
        headed = core.words.maybe(role.NOUN) and chunk.mark == COLON and len(words.words) > 1
        is_filter = opening in self._grammar.prepositions or (filters and not headed) or words.only(role.PERIOD)
        return self._is_statement(words) or (bool(words.only(role.NAME)) and not filters) or not is_filter

    def _is_remark(self, chunk: _Chunk) -> bool:
        """A statement after the question that restricts nothing."""
        words, spoken = chunk.words, self._has_subject(chunk.words)
        filters = [
            s
            for s in words.only(role.NAME, role.ADJECTIVE)
            if not words.unknown or (s.senses[0].argument and not spoken)
        ]
        if filters or any(self._word(span) != "just" or not spoken for span in words.maybe(*RESTRICTING)):
            return False
        if chunk.bracketed and words.unknown and words.maybe("be"):
            return True
        if self._opens(words) and not words.words[0].has("asks", role.LIGHT):
            return bool(words.unknown) and spoken and not words.maybe(*WH) and chunk.mark != "?"
        chatty = (
            len(words.words) > 2
            and words.maybe("the", "a", "it", "they", "asks", role.LIGHT)
            and not words.only(role.PERIOD)
        )
        narrows = self._word(words.spans[0]) in self._grammar.prepositions or words.words[0].has(
            "not", "relative", "have"
        )
        return self._is_statement(words) or bool(
            words.unknown and chatty and not narrows and not words.words[0].has("those")
        )

    def _reported(self, words: Stretch) -> tuple[Stretch, Stretch]:
        """In `the auditor wants to know how many...` and `for the audit I need...`, the start only says who asks."""
        for first, second in zip(words.words[1:], words.words[2:], strict=False):
            place = words.spans.index(first)
            before = Stretch(words.spans[:place])
            if not first.has("list", "asks", "whether", *WH) or before.maybe(*WH, *REQUESTS):
                continue
            purpose = self._word(before.spans[-1]) in self._grammar.purposes and before.unknown
            is_person = not before.maybe(*FINITE, role.ADJECTIVE) or before.unknown or second.has(*WH)
            reports = (
                first.has("whether")
                or (first.has("asks") and is_person)
                or (first.has("list") and second.has(*WH, "document"))
            )
            if purpose or reports:
                return before, Stretch(words.spans[place:])
        return Stretch(), words

    def _without_purpose(self, words: Stretch) -> Stretch:
        """`For tomorrow's production meeting` says why, not what."""
        for place, span in enumerate(words):
            rest = Stretch(tuple(later for later in words.spans[place + 1 :] if not later.is_only(role.MARK, "comma")))
            is_purpose = any(self._word(later) in self._grammar.purposes for later in rest.spans[-3:])
            if span.text.lower() in self._grammar.before_purposes and is_purpose and len(rest.spans) <= LONGEST_PURPOSE:
                if rest.unknown and not rest.only(role.NAME):
                    return Stretch(words.spans[:place])
        return words

    def _is_complete(self, words: Stretch) -> bool:
        asks = words.maybe(*WH, *REQUESTS, *RANKING) or self._opens(words)
        return bool(asks) and words.has_content

    def _follows_on(self, words: Stretch) -> bool:
        """Whether these words, after `and` or a pause, ask something of their own."""
        first, *rest = words.words[1:] if words.words[0].has("by") and words.words[1:] else words.words
        if first.has("which") and len(rest) == 1 and rest[0].has(role.NOUN):
            return False  # "and on which lot?" is about the same match
        inverted = first.is_only(*FINITE) and rest and rest[0].has("it", "they", "the", "those", role.NAME)
        return bool(inverted and self._word(first) != "with") or first.has(*WH, "list", "whether")

    def _clauses(self, words: Stretch) -> Iterator[Stretch]:
        start = 0
        for place, span in enumerate(words):
            before, rest = Stretch(words.spans[start:place]), Stretch(words.spans[place + 1 :])
            if span.has("and") and rest and before and self._is_complete(before) and self._follows_on(rest):
                yield before
                start = place + 1
        yield Stretch(words.spans[start:])

    def _word(self, span: Span) -> str:
        return self._lattice.tokens[span.start].text
