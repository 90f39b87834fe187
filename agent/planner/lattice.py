"""Every span that a question holds. Exact matches come first; spelling is corrected only in what is left."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from agent.language import CODES, load_grammar
from agent.planner import senses as role
from agent.planner.capitals import without_common_words, without_idle_names
from agent.planner.columns import unhumped
from agent.planner.dating import bygone_spans, date_order_spans
from agent.planner.inversion import rejoined, with_agents, with_infinitives
from agent.planner.lexicon import Lexicon
from agent.planner.names import Names
from agent.planner.periods import Periods
from agent.planner.phrasebook import Phrasebook
from agent.planner.quantities import quantity_spans, with_vague_amounts
from agent.planner.senses import Sense, Span
from agent.planner.texts import text_spans, with_sayings
from agent.planner.timewords import time_words
from agent.planner.tokens import PUNCTUATION, Token, Tokenizer, as_typed, starts_sentence
from agent.planner.usage import load_usage
from companies.company import Company
from wiki.dictionary import dictionary

SHORTEST_CORRECTED = 4
TWO_TYPOS_FROM = 9
# More misspelt words than this are no question of ours, and correcting them all would be slow.
MOST_CORRECTIONS = 6


@dataclass(frozen=True)
class Lattice:
    question: str
    code: str
    tokens: list[Token]
    spans: list[Span]
    corrections: dict[str, str]
    known: Collection[str]
    """Every word that occurs in a phrase of the language or the company."""

    def words(self, start: int, end: int) -> str:
        return as_typed(self.question, self.tokens, start, end)

    def range_of(self, span: Span) -> tuple[int, int]:
        """Where it stands in the question, in characters."""
        return self.tokens[span.start].start, self.tokens[span.end - 1].end


class Reader:
    def __init__(self, company: Company) -> None:
        self._tokenizer = Tokenizer(label.key_pattern for label in company.schema.labels.values() if label.key_pattern)
        self._schema = company.schema
        self._phrasebooks = {code: Phrasebook(code, load_grammar(code), company) for code in CODES}
        self._lexicons = {code: Lexicon(each, load_grammar(code)) for code, each in self._phrasebooks.items()}
        self._own_words = {code: {*each.own_words, *time_words(code)} for code, each in self._phrasebooks.items()}
        self._spellable = {
            code: sorted(word for word in {*phrasebook.words, *time_words(code)} if word.isalpha())
            for code, phrasebook in self._phrasebooks.items()
        }

    def language_of(self, question: str, default: str = CODES[0]) -> str:
        words = [token.text for token in self._tokenizer.tokens(question) if not token.capital or not token.start]
        hits = {code: sum(map(own.__contains__, words)) for code, own in self._own_words.items()}
        return max(hits, key=lambda code: (hits[code], code == default))

    def read(self, question: str, code: str, names: Names, today: date) -> Lattice:
        question = unicodedata.normalize("NFC", question)
        tokens = self._tokenizer.tokens(question, load_grammar(code).rewrites)
        spans = self._spans(question, tokens, code, names, today)
        corrections = {}
        if uncovered := _uncovered(tokens, spans):
            if (split := list(self._split(question, tokens, uncovered, code))) != tokens:
                tokens, spans = split, self._spans(question, split, code, names, today)
                spans = [span for span in spans if not _leaves_its_word(span, tokens)]
            if corrections := self._correct(question, tokens, spans, code, names):
                spans = self._spans(question, tokens, code, names, today)
        spans += list(text_spans(question, tokens, spans, self._schema, load_grammar(code)))
        texts = self._phrasebooks[code].implied("text", role.TEXT)
        spans = with_sayings(question, tokens, spans, texts, load_usage(code).saying)
        spans += _unknown_spans(tokens, spans)
        return Lattice(
            question, code, tokens, _merged(question, tokens, spans), corrections, self._phrasebooks[code].words
        )

    def _spans(self, question: str, tokens: list[Token], code: str, names: Names, today: date) -> list[Span]:
        lexicon, phrasebook, grammar = self._lexicons[code], self._phrasebooks[code], load_grammar(code)
        spans = [
            *lexicon.spans(tokens),
            *names.spans(tokens, phrasebook.words, phrasebook.function_words),
            *quantity_spans(tokens, code, grammar, phrasebook),
            *Periods(tokens, code, today).spans(),
        ]
        spans += list(names.plain_keys.spans(question, tokens, spans, grammar, today.year))
        spans += [*date_order_spans(tokens, spans, grammar), *bygone_spans(tokens, spans, grammar, today)]
        spans = without_idle_names(list(with_vague_amounts(spans)), tokens, names.countries)
        spans = without_common_words(spans, tokens, code, self._schema)
        spans = with_agents(spans, tokens, lexicon, grammar, load_usage(code))
        return rejoined(with_infinitives(spans, tokens, lexicon, load_usage(code)), tokens, lexicon, grammar)

    def _split(self, question: str, tokens: list[Token], places: list[int], code: str) -> Iterator[Token]:
        """The tokens, with each at these places taken apart if it is made of words that we know."""
        known = self._phrasebooks[code].words
        for place, token in enumerate(tokens):
            parts = (unhumped(question, token, known) or self._denial(token, code)) if place in places else []
            yield from parts or [token]

    def _denial(self, token: Token, code: str) -> list[Token]:
        """`Unshipped` is `not shipped`."""
        grammar, prefix = load_grammar(code), load_usage(code).denying_prefix
        if not (prefix and token.text.startswith(prefix) and token.text.endswith(grammar.participles)):
            return []
        verb = Token(token.text.removeprefix(prefix), token.kind, token.start + len(prefix), token.end)
        roles = {each for span in self._lexicons[code].spans([verb]) for each in span.roles}
        is_a_verb = role.VERB in roles and role.ADJECTIVE not in roles  # "unplanned" is not the opposite of a status
        return [Token(grammar.operators["not"][0], token.kind, token.start, verb.start), verb] if is_a_verb else []

    def _correct(
        self, question: str, tokens: list[Token], spans: list[Span], code: str, names: Names
    ) -> dict[str, str]:
        """Respells, in place, the tokens that no span covers, and returns what each word became."""
        corrections = {}
        for index in _uncovered(tokens, spans)[:MOST_CORRECTIONS]:
            token = tokens[index]
            if corrected := self._correction(token, code, names, starts_sentence(tokens, index)):
                corrections[question[token.start : token.end]] = corrected
                tokens[index] = token._replace(text=corrected)
        return corrections

    def _correction(self, token: Token, code: str, names: Names, first: bool) -> str | None:
        """A real word is never corrected: `cost` is not a slip for `lost`."""
        word = token.text
        if token.kind != "word" or len(word) < SHORTEST_CORRECTED or word in dictionary(code):
            return None
        pools = []
        if len(word) > SHORTEST_CORRECTED or not token.capital:  # short names are too alike to guess between
            pools.append(names.index.words)
        if first or not token.capital:  # elsewhere, a capital marks a name
            pools.append(self._spellable[code])
        nearest = _nearest(word, pools)
        opposites = {word.removeprefix(prefix) for prefix in load_usage(code).negating_prefixes}
        return None if nearest in opposites else nearest


def _leaves_its_word(span: Span, tokens: list[Token]) -> bool:
    """`Order value`, in `unitsOnOrder value`."""
    first, *rest = tokens[span.start : span.end]
    before = tokens[span.start - 1] if span.start else None
    is_inside = before and before.kind == first.kind == "word" and before.end == first.start
    return bool(is_inside) and any(one.end < other.start for one, other in pairwise([first, *rest]))


def _nearest(word: str, pools: list[list[str]]) -> str | None:
    """The word that this one is a slip for, if only one is likely."""
    limit = 2 if len(word) >= TWO_TYPOS_FROM else 1
    found = sorted(
        (distance, match)
        for pool in pools
        for match, distance, _ in process.extract(word, pool, scorer=OSA.distance, score_cutoff=limit)
        if distance
    )
    nearest = {match for distance, match in found if distance == found[0][0]}
    # A letter left out, or two swapped, is a likelier slip than a wrong letter.
    # In a short word, a wrong letter is no guess at all: it may as well be shorthand.
    likely = {match for match in nearest if not Counter(word) - Counter(match)}
    nearest = likely or {match for match in nearest if len(word) > SHORTEST_CORRECTED or len(match) != len(word)}
    # A word and its plural are one guess, not two.
    return min(nearest, key=len) if len({match.removesuffix("s") for match in nearest}) == 1 else None


def _unknown_spans(tokens: list[Token], spans: list[Span]) -> list[Span]:
    """Any token may turn out to be unplaced: the span that covers it can lose to one that overlaps it."""
    alone = {span.start for span in spans if span.end == span.start + 1 and not span.is_only(role.TEXT)}
    return [Span(index, index + 1, (Sense(role.UNKNOWN),)) for index in range(len(tokens)) if index not in alone]


def _merged(question: str, tokens: list[Token], spans: list[Span]) -> list[Span]:
    """One span for each run of tokens, in order, with all its senses and its text."""
    senses: dict[tuple[int, int], tuple[Sense, ...]] = defaultdict(tuple)
    for span in spans:
        senses[span.start, span.end] += span.senses
    return [
        Span(start, end, senses[start, end], as_typed(question, tokens, start, end)) for start, end in sorted(senses)
    ]


def _uncovered(tokens: list[Token], spans: list[Span]) -> list[int]:
    covered = {index for span in spans for index in range(span.start, span.end)}
    return [index for index, token in enumerate(tokens) if index not in covered and token.text not in PUNCTUATION]
