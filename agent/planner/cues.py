"""Whether a run of words asks or states something, as far as its wording shows."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from agent.language import load_grammar
from agent.planner import senses as role
from agent.planner.lattice import Lattice
from agent.planner.senses import Span
from agent.planner.stretch import FINITE, REQUESTS, WH, Stretch
from agent.planner.usage import load_usage

RANKING = (role.SUPERLATIVE, "largest", "smallest", "most", "least", "latest")


class Chunk(NamedTuple):
    """The words up to and including a punctuation mark."""

    words: Stretch
    mark: str
    sentence: int
    bracketed: bool


class Cues:
    def __init__(self, lattice: Lattice) -> None:
        self._tokens, self.grammar = lattice.tokens, load_grammar(lattice.code)
        self._question_words = load_usage(lattice.code).question_words

    def first_word(self, span: Span) -> str:
        return self._tokens[span.start].text

    def starts_with(self, span: Span, words: Collection[str]) -> bool:
        return self.first_word(span) in words

    def opens_question(self, words: Stretch) -> bool:
        if not words:
            return False
        first = words.words[0]
        if first.has(*WH, *REQUESTS) or self.starts_with(first, self._question_words):
            return True
        verb_first = (first.has(*FINITE) or self.starts_with(first, self.grammar.modals)) and self._may_be_verb(first)
        return verb_first and self.grammar.asks_by_inversion and not (self.has_subject(words) or _is_refusal(words))

    def is_yes_or_no(self, words: Stretch) -> bool:
        if words and self._is_auxiliary(words.words[0]) and not words.maybe(*WH, "or"):
            return True
        # Without inversion, such a question is worded as a statement.
        return not self.grammar.asks_by_inversion and not words.maybe(*WH, *REQUESTS, role.UNIT, "document")

    def has_subject(self, words: Stretch) -> bool:
        """`My best customer` is a thing asked for; `my boss is waiting` is a statement."""
        first, *rest = (span for span in words if not span.is_only(role.MARK, "and", "comma"))
        if first.has("when") and rest and rest[0].is_only("be", "aux") and self.grammar.asks_by_inversion:
            return False  # "when was it due" asks, unlike "when it was due"
        if self.starts_with(first, self.grammar.subjects):
            return True
        if first.is_only(role.UNKNOWN, role.LIGHT) and first.text.endswith(self.grammar.gerunds) and rest:
            return rest[0].is_only("a")  # "planning a trip"
        is_loose = self.starts_with(first, self.grammar.loose_subjects)
        return is_loose and bool(words.unknown or words.maybe(*FINITE, "asks", role.LIGHT))

    def is_statement(self, words: Stretch) -> bool:
        has_verb = any(
            span.is_only("be", "aux", "have", "asks") and self._may_be_verb(span) for span in words.spans[1:]
        )
        return self.has_subject(words) or _is_refusal(words) or (has_verb and bool(words.unknown))

    def is_whole_question(self, words: Stretch) -> bool:
        asks = bool(words.maybe(*WH, *REQUESTS, *RANKING, "sort")) or self.opens_question(words)
        return asks and words.has_content

    def asks_anew(self, words: Stretch) -> bool:
        """Whether these words, after `and` or a pause, ask something of their own."""
        first, *rest = words.words
        if first.has("by") and rest:
            first, *rest = rest
        if first.has("which") and len(rest) == 1 and rest[0].has(role.NOUN):
            return False  # "and on which lot?" is about the same match
        if first.has("relative") and first.has("who") and rest and _is_had(rest):
            return False  # "and whose country is…"
        verb_first = first.is_only(*FINITE) and self._may_be_verb(first)
        subject_next = bool(rest) and rest[0].has("it", "they", "the", "those", "any", role.NAME)
        return (verb_first and subject_next) or first.has(*WH, "list", "whether")

    def _is_auxiliary(self, span: Span) -> bool:
        operators = self.grammar.operators
        verbs = (*operators["be"], *operators["aux"], *operators["have"], *self.grammar.modals)
        return self.starts_with(span, verbs) or span.has("whether") or span.is_only("aux")

    def _may_be_verb(self, span: Span) -> bool:
        return not self.starts_with(span, self.grammar.false_verbs)


def _is_had(words: Sequence[Span]) -> bool:
    """`(Whose) country` or `(whose) reader is`, unlike `(whose) loan is it`."""
    is_described = words[2:] and words[0].has(role.NOUN) and words[1].has("be") and words[2].has(role.ADJECTIVE)
    return bool(is_described) or words[0].is_only(role.ATTRIBUTE)


def _is_refusal(words: Stretch) -> bool:
    """`Don't want to overpromise` is no question."""
    spoken = words.words
    return len(spoken) > 1 and spoken[0].has("aux") and spoken[1].has("not")
