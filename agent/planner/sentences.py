"""Cutting a question into the clauses that ask, and the context around them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from agent.language import load_grammar
from agent.planner import senses as role
from agent.planner.items import CONTENT
from agent.planner.lattice import Lattice
from agent.planner.search import segment
from agent.planner.senses import Span
from agent.planner.tokens import CLOSE, COLON, OPEN, PUNCTUATION, STOP

WH = ("which", "who", "where", "when", "why", "count", "amount")
OPENERS = (*WH, "list", "sum", "avg", "share", "compare", "split", "again", role.REPORT, "any")
FINITE = ("be", "aux", "have")
RESTRICTING = ("only", "except", "excepted", "including", "included")
FILTERS = (role.NAME, role.ADJECTIVE, role.PERIOD)
LONGEST_PURPOSE = 6

Words = list[Span]


@dataclass
class Layout:
    """Each stretch is its first-look spans. Only in `context` may words be dropped."""

    context: list[Words] = field(default_factory=list)
    clauses: list[Words] = field(default_factory=list)


class Sentences:
    def __init__(self, lattice: Lattice) -> None:
        self._lattice, self._grammar = lattice, load_grammar(lattice.code)
        self.skim = segment(lattice.spans)

    def layout(self) -> Layout:
        layout = Layout()
        sentences = [self._without_asides(words) for words in self._split(self.skim, STOP)]
        sentences = [words for words in sentences if any(not self._is_blank(span) for span in words)]
        asking = [self._asks(words) for words in sentences]
        first = asking.index(True) if True in asking else len(sentences) - 1
        for index, words in enumerate(sentences):
            if index < first:
                statement = self._is_statement(words) or self._has_unknown(words)
                layout.context.append(words) if statement else sentences[index + 1].__setitem__(slice(0, 0), words)
            elif index == first or asking[index] or not self._is_remark(words):
                lead_in, rest = self._lead_in(self._without_purpose(words))
                layout.context += [lead_in] * bool(lead_in)
                layout.clauses += self._clauses(rest)
        return layout

    def _mark(self, span: Span) -> str:
        text = self._lattice.tokens[span.start].text
        return text if text in PUNCTUATION and span.end == span.start + 1 else ""

    def _word(self, span: Span) -> str:
        return self._lattice.tokens[span.start].text

    def _is_blank(self, span: Span) -> bool:
        return bool(self._mark(span)) or span.is_only(role.FILLER)

    def _has_unknown(self, words: Words) -> bool:
        return any(span.is_only(role.UNKNOWN, role.GENERIC) and not self._mark(span) for span in words)

    def _split(self, words: Words, mark: str) -> Iterator[Words]:
        part: Words = []
        depth = 0
        for span in words:
            depth = max(0, depth + {OPEN: 1, CLOSE: -1}.get(self._mark(span), 0))
            if self._mark(span) == mark and not depth:
                yield [*part, span]
                part = []
            else:
                part.append(span)
        yield part

    def _without_asides(self, words: Words) -> Words:
        """Brackets are part of the question, unless they hold a remark."""
        kept: Words = []
        inside: Words | None = None
        for span in words:
            if self._mark(span) == OPEN and inside is None:
                inside = []
            elif self._mark(span) == CLOSE and inside is not None:
                kept += (
                    [] if self._is_remark(inside) and not self._asks(inside) or self._is_long_remark(inside) else inside
                )
                inside = None
            else:
                (kept if inside is None else inside).append(span)
        return kept + (inside or [])

    def _is_long_remark(self, words: Words) -> bool:
        return self._is_remark(words) and self._has_unknown(words)

    def _is_remark(self, words: Words) -> bool:
        """A statement that restricts nothing."""
        restricts = any(
            span.has(*RESTRICTING) and not span.has(role.FILLER) or span.is_only(*FILTERS) for span in words
        )
        return self._is_statement(words) and not restricts

    def _is_statement(self, words: Words) -> bool:
        spoken = [span for span in words if not self._mark(span)]
        if not spoken:
            return False
        finite = any(span.has(*FINITE, role.VERB) for span in spoken[1:])
        return self._word(spoken[0]) in self._grammar.subjects or finite

    def _asks(self, words: Words) -> bool:
        last = self._lattice.tokens[words[-1].start] if words else None
        if last and self._lattice.question[last.start : last.end] == "?":
            return True
        return any(self._opens(part) for mark in (",", COLON) for part in self._split(words, mark))

    def _opens(self, words: Words) -> bool:
        first = next((span for span in words if not self._is_blank(span) and not span.is_only("and")), None)
        if not first:
            return False
        subject = self._word(next(span for span in words if not self._mark(span))) in self._grammar.subjects
        return first.has(*OPENERS) or (first.has(*FINITE) and not subject and self._grammar.asks_by_inversion)

    def _without_purpose(self, words: Words) -> Words:
        """`For tomorrow's production meeting` says why, not what."""
        for index, span in enumerate(words):
            rest = [later for later in words[index + 1 :] if not self._mark(later)]
            if index and self._word(span) in ("for", "per") and 0 < len(rest) <= LONGEST_PURPOSE:
                named = any(later.is_only(role.NAME) for later in rest)
                if self._word(rest[-1]) in self._grammar.purposes and not named and self._has_unknown(rest):
                    return words[:index]
        return words

    def _lead_in(self, words: Words) -> tuple[Words, Words]:
        """Words before the question proper are context if they are a statement or a purpose."""
        for index, span in enumerate(words):
            lead_in, rest = words[:index], words[index + 1 :]
            if not self._mark(span) or not self._opens(rest) or not lead_in:
                continue
            purpose = any(self._word(each) in self._grammar.purposes for each in lead_in)
            if self._opens(lead_in) and not (purpose and self._mark(span) == COLON):
                break
            data = any(
                each.is_only(*FILTERS, role.NOUN, role.VERB) and not each.is_only(role.PERIOD) for each in lead_in
            )
            subject = self._word(lead_in[0]) in self._grammar.subjects
            if (purpose and not data) or subject or (self._has_unknown(lead_in) and self._is_statement(lead_in)):
                return lead_in, rest
        return [], words

    def _clauses(self, words: Words) -> list[Words]:
        """A new clause starts where `and` or a pause is followed by a question word, or by a verb and its subject."""
        clauses: list[Words] = [[]]
        for index, span in enumerate(words):
            rest = [later for later in words[index + 1 :] if not self._is_blank(later) and not later.is_only("and")]
            joins = span.is_only("and") or self._mark(span) in (",", "-", COLON) or self._word(span) in ("and", "e")
            asked = any(each.has(*OPENERS, role.SUPERLATIVE, "largest", "most") for each in clauses[-1]) or self._opens(
                clauses[-1]
            )
            if (
                joins
                and rest
                and asked
                and any(each.has(*CONTENT, role.SUPERLATIVE, role.UNIT) for each in clauses[-1])
            ):
                inverted = rest[0].has(*FINITE) and rest[1:2] and rest[1].has("it", "they", "the", "those", role.NAME)
                if (
                    rest[0].has(*WH, "list")
                    and not rest[0].has(role.ATTRIBUTE, role.NOUN)
                    or rest[0].has("who", "where")
                    or inverted
                    or self._word(rest[0]) == "who"
                ):
                    clauses.append([])
                    continue
            clauses[-1].append(span)
        return [clause for clause in clauses if any(not self._is_blank(span) for span in clause)]
