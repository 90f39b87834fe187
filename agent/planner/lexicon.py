"""Finding a phrasebook's phrases in a question, in any of their forms, each with what its senses cost there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from agent.language import Grammar
from agent.planner import senses as role
from agent.planner.phrasebook import LATER_CHOICE, Branch, Entry, Phrasebook
from agent.planner.senses import Sense, Span
from agent.planner.tokens import Token, stem

FILLER_BESIDE_MEANING = 0.9
UNLIKELY_PART_OF_SPEECH = 0.5
PHRASES_REMEMBERED = 10_000


class Lexicon:
    def __init__(self, phrasebook: Phrasebook, grammar: Grammar) -> None:
        self.phrasebook, self._grammar = phrasebook, grammar
        self._determiners = {word for kind in ("the", "a", "each") for word in grammar.operators[kind]}
        self._splitters = {word for kind in ("by", "each", "which") for word in grammar.operators[kind]}
        # No other word bears on the senses of the phrase after it.
        self._cues = {*self._determiners, *self._splitters, *grammar.before_verbs, *grammar.singulars}
        self._senses = lru_cache(PHRASES_REMEMBERED)(self._cheapest_senses)

    def spans(self, tokens: Sequence[Token]) -> Iterator[Span]:
        words = tuple(token.text for token in tokens)
        stems = [stem(self._grammar.stemmer, word) for word in words]
        for start in range(len(words)):
            branch, end = self.phrasebook.root, start
            before = words[start - 1] if start and words[start - 1] in self._cues else ""
            while end < len(words) and stems[end] in branch.branches:
                branch, end = branch.branches[stems[end]], end + 1
                if branch.entries and (senses := self._senses(branch, words[start:end], before)):
                    yield Span(start, end, senses)

    def senses_by_stems(self, words: Sequence[str]) -> list[Sense]:
        """Those of the phrase that has these words, in whatever form."""
        branch = self.phrasebook.root
        for word in words:
            if not (following := branch.branches.get(stem(self._grammar.stemmer, word))):
                return []
            branch = following
        return list(dict.fromkeys(entry.sense for entry in branch.entries))

    def _matching(self, entries: list[Entry], words: tuple[str, ...], before: str) -> list[Sense]:
        """Of the entries that share these words' stems, the senses of those that the words are a form of."""
        grammar = self._grammar
        exact = [replace(e.sense, plural=self._is_plural(e, words, before)) for e in entries if e.words == words]
        doubt = LATER_CHOICE if exact and grammar.modifiers_follow else 0
        # "Fatturato" is no form of "fattura", nor "orders" of "ordered".
        growth = {entry: len("".join(words)) - len("".join(entry.words)) for entry in entries}
        forms = [e for e in entries if (growth[e] <= 1 or not doubt) and (growth[e] > 0 or grammar.modifiers_follow)]
        forms = [e for e in forms if self._may_take_the_form(e, words, growth[e])]
        inflected = [
            replace(entry.sense, plural=self._is_plural(entry, words, before), cost=entry.sense.cost + doubt)
            for entry in forms
            if entry.sense.role not in (*grammar.operators, role.ORDINAL, role.FRACTION, role.NUMBER)
            and not (entry.sense.role == role.ADJECTIVE and entry.words[0] in grammar.prepositions)  # "on orders"
            and self._inflects(entry.words, words, grammar.inflections)
        ]
        conjugated = [e.sense for e in entries if e.any_form and self._inflects(e.words, words, grammar.conjugations)]
        senses = exact + inflected
        senses += [sense for sense in conjugated if sense.role == role.LIGHT] if senses else conjugated
        if any(sense.role == role.NOUN and sense.plural for sense in senses):  # "runs" are things
            return [sense for sense in senses if sense.role != role.LIGHT]
        if any(sense.role in grammar.operators for sense in exact):  # an operator is no form of a light verb
            return [sense for sense in senses if sense.role != role.LIGHT or sense in exact]
        return senses

    def _may_take_the_form(self, entry: Entry, words: tuple[str, ...], growth: int) -> bool:
        """`Readers loan` is no plural of `reader loan`, and `loans made` are not the outcome `loan made`."""
        grammar, is_noun = self._grammar, entry.sense.role == role.NOUN
        if grammar.modifiers_follow:
            return not is_noun or growth <= len(words)  # a plural adds at most a letter to a word
        if entry.words[:-1] == words[:-1]:
            return True
        if is_noun:
            return any(word in grammar.prepositions for word in words)
        return entry.sense.role != role.ADJECTIVE or not words[-1].endswith(grammar.participles)

    def _cheapest_senses(self, branch: Branch, words: tuple[str, ...], before: str) -> tuple[Sense, ...]:
        """Each sense once, at its lowest cost."""
        senses = self._matching(branch.entries, words, before)
        costs = self._costs({sense.role for sense in senses}, any(sense.label for sense in senses), before)
        # A word for a thing is less likely to describe another: "deliveries" are seldom complaints about them.
        if things := {sense.label for sense in senses if sense.role == role.NOUN}:
            senses = [
                replace(sense, cost=sense.cost + LATER_CHOICE, secondary=True)
                if sense.role == role.ADJECTIVE and sense.label not in things
                else sense
                for sense in senses
            ]
        distinct: dict[Sense, Sense] = {}
        for sense in sorted(senses, key=lambda sense: (sense.cost, not sense.plural)):
            plain = replace(sense, cost=0, plural=False)
            distinct.setdefault(plain, replace(sense, cost=sense.cost + costs.get(sense.role, 0)))
        return tuple(distinct.values())

    def _costs(self, roles: set[str], meaningful: bool, before: str) -> dict[str, float]:
        """By role, how unlikely it is beside the word's other roles, and after the word before."""
        costs = dict.fromkeys((role.FILLER, role.LIGHT), FILLER_BESIDE_MEANING * bool(meaningful or roles & {"<", ">"}))
        if role.ATTRIBUTE in roles:
            costs |= dict.fromkeys(("smallest", "largest", "latest"), FILLER_BESIDE_MEANING)
        if role.ATTRIBUTE in roles and role.TEMPLATE in roles:
            costs[role.TEMPLATE] = LATER_CHOICE
        if {role.ATTRIBUTE, role.NOUN} <= roles and before in self._splitters:
            costs[role.ATTRIBUTE] = LATER_CHOICE
        if role.SUPERLATIVE in roles:
            costs["earliest"] = LATER_CHOICE
        if "including" in roles:
            costs[role.LIGHT] = FILLER_BESIDE_MEANING
        if {role.NOUN, role.VERB} <= roles:
            costs[role.NOUN if before in self._grammar.before_verbs else role.VERB] = UNLIKELY_PART_OF_SPEECH
        if before in self._determiners and roles != {role.VERB}:
            costs[role.VERB] = 2 * UNLIKELY_PART_OF_SPEECH
        return costs

    def _is_plural(self, entry: Entry, words: tuple[str, ...], before: str) -> bool:
        grammar = self._grammar
        if entry.words != words:
            return any(
                word != base and word.endswith(grammar.plurals) for base, word in zip(entry.words, words, strict=True)
            )
        if entry.sense.role != role.NOUN:
            return False
        if grammar.modifiers_follow:  # a noun that is the same in both numbers goes by its article
            return entry.sense.plural and before not in grammar.singulars
        if words[-1] in grammar.irregular_plurals:
            return True
        return entry.sense.plural or (words[-1].endswith(grammar.plurals) and not words[-1].endswith("ss"))

    def _inflects(self, listed: tuple[str, ...], words: tuple[str, ...], endings: tuple[str, ...]) -> bool:
        """Words with one stem are not always one word: `production` is no `product`."""

        def is_a_form(base: str, word: str) -> bool:
            fits = (word.endswith(ending) and len(word) - len(base) <= len(ending) + 1 for ending in endings)
            return word == base or (word.startswith(base[: -1 - self._grammar.modifiers_follow]) and any(fits))

        return listed != words and all(map(is_a_form, listed, words))
