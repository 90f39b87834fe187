"""Whether a pronoun has something to stand for in its own clause."""

from agent.planner import senses as role
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.discourse import names_someone
from agent.planner.items import CONTENT, PRONOUNS, Setting
from agent.planner.senses import Span
from agent.planner.stretch import FINITE, RESTRICTING, WH, Stretch

NARROWING = (role.ADJECTIVE, role.NUMBER, role.PERIOD, "not", *SUPERLATIVES)


def loose_pronoun(clause: Stretch, setting: Setting) -> Span | None:
    """The first pronoun that must stand for something said before the clause."""
    loose = (word for word in clause.maybe(*PRONOUNS) if _Pronoun(word, clause, setting).is_loose())
    return next(loose, None) or _phrase_with_a_pronoun(clause, setting)


def _phrase_with_a_pronoun(clause: Stretch, setting: Setting) -> Span | None:
    """The company may know `should it close` as one phrase."""
    pronouns = {setting.grammar.operators[kind][0] for kind in ("it", "they")}
    phrases = [] if clause.only(role.NOUN, role.NAME) else clause.only(role.VERB, role.ATTRIBUTE, role.ADJECTIVE)
    return next((phrase for phrase in phrases if pronouns.intersection(phrase.text.lower().split())), None)


class _Pronoun:
    def __init__(self, word: Span, clause: Stretch, setting: Setting) -> None:
        self._word, self._clause, self._grammar, self._usage = word, clause, setting.grammar, setting.usage
        self._before = Stretch(tuple(span for span in clause if span.end <= word.start))
        self._after = Stretch(tuple(span for span in clause if span.start >= word.end)).words

    def is_loose(self) -> bool:
        has_a_name = any(map(names_someone, self._before)) and not self._is_where_it_is()
        if self._stands_for_nothing() or has_a_name or self._follows_a_whole_part():
            return False
        is_possessive = self._word.text.lower() in self._grammar.possessives
        return not (self._has_its_owner() if is_possessive else self._is_reflexive())

    def _is_where_it_is(self) -> bool:
        """`How many boxes of X are in it?` does not ask what is in X."""
        *_, verb, link = (self._word, self._word, *self._before.spans)
        is_a_place = verb.is_only("be") and link.text.lower() in self._grammar.prepositions
        return is_a_place and self._word.is_only("it") and not (self._after or self._before.maybe("comma"))

    def _stands_for_nothing(self) -> bool:
        """`Loans that are late`, `how many loans are there`, `when it was the last loan`, or an article."""
        word, after = self._word, self._after
        if word.has("there"):
            return bool(self._clause.plurals) and any(each.has("be") for each in [*self._before.words[-1:], *after[:2]])
        if not after:
            return False
        if word.has("relative") and self._before.maybe(role.NOUN) and not self._before.words[-1].is_only(*FINITE):
            last = self._before.spans[-1]  # "which fee covers that loan", "a fee for that loan"
            is_an_object = last.is_only(role.LIGHT, role.VERB) or last.text.lower() in self._grammar.prepositions
            may_be_a_verb = after[0].has(role.VERB, role.NAME) and not is_an_object
            return not after[0].has(role.NOUN) or may_be_a_verb  # unlike "loans of that member"
        is_dummy = word.has("it") and after[0].has("be") and any(each.has("the") for each in after[1:2])
        return (is_dummy and bool(self._clause.only(role.NAME))) or (word.has("the") and after[0].has(*CONTENT))

    def _follows_a_whole_part(self) -> bool:
        """`Members and their loans`, `late loans: which are they?`, `for each member, what did they borrow?`"""
        spans = self._before.spans
        for place, span in enumerate(spans):
            earlier, later = Stretch(spans[:place]), Stretch(spans[place + 1 :]).words
            if not earlier.maybe(role.NOUN, "each"):
                continue
            if span.text.lower() in self._usage.conjunctions and earlier.plurals:
                return True
            if span.has("and") and (not later or later[0].has(*WH)):
                return True
            if span.has("comma") and self._sets_the_subject(earlier, later):
                return True
        return False

    def _sets_the_subject(self, earlier: Stretch, later: list[Span]) -> bool:
        """Not so in `excluding late loans, what is their total?` or `late loans: how many do they have?`"""
        if earlier.words[0].has("each"):
            return True
        only_narrows = earlier.words[0].has(*RESTRICTING) or earlier.spans[0].text.lower() in self._grammar.prepositions
        is_doer = self._word.has("they") and any(word.has("aux", "have") for word in later[-1:])
        return not (only_narrows or is_doer)

    def _has_its_owner(self) -> bool:
        """`Members above their limit`, but not `which shelves hold their books`, which alone would narrow nothing."""
        before = self._before
        if any(word.has("share") for word in before.words[-1:]):
            return bool(Stretch(tuple(before.words[:-1])).maybe(role.NOUN, role.ATTRIBUTE))
        if before.words[1:] and before.words[-2].has("who") and before.words[-1].has(role.VERB):
            before = Stretch(tuple(before.words[:-1]))  # in "who supplies their glue", no supplies own it
        things = before.maybe(role.NOUN)
        if any(word.has(role.ATTRIBUTE) and not word.has(role.NOUN) for word in self._after[:1]):
            labels = {sense.label for sense in self._after[0].senses}
            return bool(before.plurals) or any(sense.label in labels for thing in things for sense in thing.senses)
        if not before.plurals or self._word.has("it"):
            return False
        return bool(self._clause.maybe(*NARROWING)) or before.spans[-1].has("have", "by")

    def _is_reflexive(self) -> bool:
        """`Members with a complaint against them`, but not `members who complained about them`."""
        before, plurals = self._before, self._before.plurals
        if not plurals or not self._word.has("those"):
            return False
        said = "".join(f" {span.text.lower()}" for span in before)
        is_had = any(span.start > plurals[0].start for span in before.maybe("have"))
        return is_had and said.endswith(tuple(f" {link}" for link in self._usage.reflexive_links))
