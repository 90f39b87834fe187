"""Cutting a question into the clauses that ask, and the context around them. Only context may be dropped."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from agent.planner import senses as role
from agent.planner.asides import Asides, sets_a_scope
from agent.planner.cues import RANKING, Chunk, Cues
from agent.planner.items import CONTENT, PRONOUNS
from agent.planner.lattice import Lattice
from agent.planner.search import segment
from agent.planner.senses import Span
from agent.planner.stretch import FINITE, WH, Stretch
from agent.planner.tokens import CLOSE, OPEN, PAUSE, STOP
from graphdb.schema import Schema


@dataclass
class Layout:
    """Of `The auditor is here. She asks how many lots are blocked and which are late.`, the first sentence is
    the `context`, `She` is the `asker`, and the rest makes two `clauses`."""

    whole: Stretch
    context: Stretch = field(default_factory=Stretch)
    asker: Stretch = field(default_factory=Stretch)
    clauses: list[Stretch] = field(default_factory=list)
    yes_or_no: bool = False


class Sentences:
    def __init__(self, lattice: Lattice, schema: Schema) -> None:
        self._spans, self._cues = lattice.spans, Cues(lattice)
        self._asides = Asides(self._cues, schema)

    def layout(self) -> Layout:
        whole = Stretch(tuple(segment(self._spans)))
        chunks = [chunk for chunk in self._chunks(whole) if chunk.words]
        chunks[1:] = [chunk for before, chunk in pairwise(chunks) if not _is_a_tag(chunk, before)]
        if not chunks:
            return Layout(whole)
        core = self._core(chunks)
        context, lead = self._context_and_lead(chunks[:core], chunks[core])
        asker, question = self._asides.asker_and_question(chunks[core].words)
        clauses = [clause for part in self._parts(lead, question, chunks[core:]) for clause in self._clauses(part)]
        return Layout(whole, context, asker, list(filter(None, clauses)), self._cues.is_yes_or_no(question))

    def _chunks(self, whole: Stretch) -> Iterator[Chunk]:
        words: list[Span] = []
        sentence = depth = 0
        for span in whole:
            words.append(span)
            mark = self._cues.first_word(span) if span.is_only(role.MARK, "comma") else ""
            if mark in (OPEN, CLOSE) or (mark and not depth):
                yield Chunk(Stretch(tuple(words)), span.text, sentence, depth > 0)
                words, sentence = [], sentence + (mark == STOP)
                depth = max(0, depth + (mark == OPEN) - (mark == CLOSE))
        yield Chunk(Stretch(tuple(words)), "", sentence, depth > 0)

    def _core(self, chunks: list[Chunk]) -> int:
        """The place of the chunk where the question proper starts."""
        asking = self._first_asking(chunks)
        marked = next((chunk.sentence for chunk in chunks if chunk.mark == "?"), None)
        if asking is None or (marked is not None and marked < chunks[asking].sentence):
            return self._terse_core(chunks, marked)
        if _only_adds_columns(chunks[asking].words):
            # In "our five best sellers. Show the quantities.", the fragment is the question.
            for place, chunk in enumerate(chunks[:asking]):
                if chunk.words.maybe(*RANKING) and not self._cues.is_statement(chunk.words):
                    return place
        return asking

    def _first_asking(self, chunks: list[Chunk]) -> int | None:
        """In `I need timber. Which supplier...`, the first sentence is a wish, which only seems to ask."""
        wishes: list[int] = []
        for place, chunk in enumerate(chunks):
            _, question = self._asides.asker_and_question(chunk.words)
            if chunk.bracketed or not self._cues.opens_question(question):
                continue
            if _is_small_talk(chunk) and any(later.words.maybe(role.NOUN, role.NAME) for later in chunks[place + 1 :]):
                continue
            if place and self._asides.says_what_comes_first(chunk.words):
                continue
            if wishes and chunk.words.spans[0].has("and") and chunks[wishes[-1]].sentence == chunk.sentence:
                return wishes[-1]  # "she wants the total, and how many there are"
            if not (self._cues.has_subject(chunk.words) or question.words[0].has("asks")):
                return place
            wishes.append(place)
        return wishes[0] if wishes else None

    def _terse_core(self, chunks: list[Chunk], sentence: int | None) -> int:
        """Where nothing is worded as a question, the first chunk that could be one, such as `overdue invoices`."""
        among = [n for n, chunk in enumerate(chunks) if not chunk.bracketed and sentence in (None, chunk.sentence)]
        terse = [n for n in among if chunks[n].words.has_content and not self._cues.is_statement(chunks[n].words)]
        understood = [
            n for n in terse if not (chunks[n].words.unknown or self._asides.names_an_occasion(chunks[n].words))
        ]
        return (understood or terse or among[-1:] or [0])[0]

    def _context_and_lead(self, before: list[Chunk], core: Chunk) -> tuple[Stretch, Stretch]:
        """What comes before the core is context, and then a lead such as `In May,` that is part of the question."""
        context = lead = Stretch()
        for chunk in before:
            continues_context = context and not lead and chunk.sentence < core.sentence
            continues_context = continues_context and not sets_a_scope(chunk.words)
            if continues_context or self._asides.is_context(chunk, core):
                context, lead = context + lead + chunk.words, Stretch()
            else:
                lead += chunk.words
        return context, lead

    def _parts(self, lead: Stretch, question: Stretch, chunks: list[Chunk]) -> list[Stretch]:
        """The core and the chunks after it, cut at the punctuation where something new is asked."""
        cues, asked = self._cues, self._asides.without_purpose(question)
        # In "take our largest customer: what do they owe?", the lead is a step of its own.
        apart = lead.maybe(*RANKING) and lead.maybe(role.NOUN) and question.maybe("they", "it")
        parts = [lead, asked] if apart else [lead + asked]
        for before, chunk in pairwise(chunks):
            words = self._asides.without_purpose(chunk.words)
            if all(word.is_only("list") for word in words.words) or (
                self._asides.is_remark(chunk) and not _only_names(parts[-1])
            ):
                continue
            # "How much glue, in litres, has X used?" has had no verb yet.
            awaits_verb = parts[-1].maybe("count", "amount") and words.words[0].is_only("have", "aux")
            is_whole = cues.is_whole_question(parts[-1]) and not (awaits_verb and not parts[-1].maybe(*FINITE))
            if _only_names(words) and not (parts[-1].maybe(role.NOUN, role.NAME) or parts[-1].maybe(*WH)):
                parts[-1] += words  # "overdue? L-1"
            elif chunk.sentence > before.sentence or (cues.asks_anew(words) and is_whole):
                parts.append(words)
            else:
                parts[-1] += words
        return parts

    def _goes_on(self, span: Span) -> bool:
        """`And for` usually opens a follow-up."""
        return span.has("again") and self._cues.starts_with(span, self._cues.grammar.operators["and"])

    def _clauses(self, words: Stretch) -> Iterator[Stretch]:
        """The words, cut at each `and` that joins two questions."""
        start = 0
        for place in (place for place, span in enumerate(words) if span.has("and") or self._goes_on(span)):
            before, rest = Stretch(words.spans[start:place]), Stretch(words.spans[place + 1 :])
            if before and rest and self._cues.is_whole_question(before) and self._cues.asks_anew(rest):
                if _counts_for_each(before, rest):
                    continue
                yield before
                start = place + 1
        yield Stretch(words.spans[start:])


def _counts_for_each(before: Stretch, rest: Stretch) -> bool:
    """`List the customers and how many orders they have` is one question."""
    lists = before.words[0].has("list") and before.maybe(role.NOUN) == before.plurals == before.words[-1:]
    return bool(lists and rest.words[0].has("count", "amount") and rest.has_content and rest.maybe("they", "each"))


def _is_small_talk(chunk: Chunk) -> bool:
    """`Be honest with me,` and `the auditor wants a sample:` open as a question does, and speak of no data."""
    words = chunk.words
    return bool(words.unknown) and not (words.only(*CONTENT, role.NUMBER, role.PERIOD) or words.maybe(*WH, role.NOUN))


def _is_a_tag(chunk: Chunk, before: Chunk) -> bool:
    """`..., don't we?`"""
    match chunk.words.words:
        case [verb, denial, *subject] if before.mark == PAUSE and not chunk.words.has_content:
            return verb.has(*FINITE) and denial.has("not") and all(word.has(*PRONOUNS) for word in subject)
    return False


def _only_adds_columns(words: Stretch) -> bool:
    return words.words[0].has("list") and not words.maybe(role.NOUN, role.NAME)


def _only_names(words: Stretch) -> bool:
    """`In the call C-1,` asks nothing yet, so what follows it is no mere remark."""
    return bool(words.only(role.NAME)) and all(span.has(role.NAME, role.NOUN, "the") for span in words.words)
