"""Words around a question that are no part of it: its background, who asks it and why, and later remarks."""

from itertools import pairwise

from agent.planner import senses as role
from agent.planner.cues import Chunk, Cues
from agent.planner.senses import Span
from agent.planner.stretch import BLANK, FINITE, REQUESTS, RESTRICTING, WH, Stretch
from agent.planner.tokens import COLON
from graphdb.schema import Schema

LONGEST_PURPOSE = 6
# The noun of a purpose is among its last words.
PURPOSE_TAIL = 3
FILTERS = (role.ADJECTIVE, role.NOUN, role.VERB, role.ATTRIBUTE)


class Asides:
    def __init__(self, cues: Cues, schema: Schema) -> None:
        self._cues, self._grammar = cues, cues.grammar
        self._proper = {name for name, label in schema.labels.items() if label.names == "proper"}
        self._records = {name for name, label in schema.labels.items() if not label.names}

    def is_context(self, chunk: Chunk, core: Chunk) -> bool:
        """Whether a chunk before the question's core is only background."""
        cues, words = self._cues, chunk.words
        if words.maybe(*RESTRICTING) and not words.only(role.NAME) and not cues.has_subject(words):
            return False
        if sets_a_scope(words) or (chunk.sentence == core.sentence and words.only(role.PERIOD) == words.words):
            return False
        if chunk.sentence < core.sentence:
            return not all(span.has(role.PERIOD, role.ADJECTIVE) for span in words.words)
        if cues.starts_with(core.words.spans[0], self._grammar.consequences) and (
            words.maybe(*FINITE) or words.unknown
        ):
            return True
        if words.unknown and self._names_one_record(core.words):
            return True  # nothing could narrow it
        if self.names_an_occasion(words) and core.words.maybe(role.NOUN):
            return True
        if not words.only(*FILTERS):
            if self._is_conceded(chunk, core):
                return True
            if self._gives_a_purpose(chunk):
                return not words.only(role.PERIOD) or words.spans[0].is_only(role.FILLER)
            if self._names_parties(words) and core.words.maybe("they"):
                return True
        if cues.starts_with(words.spans[0], self._grammar.conditionals):
            return bool(words.only(role.NAME))  # what is supposed of a named thing only brings it up
        if self._names_a_stranger(words):
            return False
        if not words.unknown:
            return cues.has_subject(words) and not core.words.words[0].has("again")
        only_names = bool(words.only(role.NAME)) and not words.only(*FILTERS)
        return cues.is_statement(words) or only_names or not self._may_filter(chunk, core)

    def is_remark(self, chunk: Chunk) -> bool:
        """Whether a chunk after the core is a statement that restricts nothing."""
        cues, words = self._cues, chunk.words
        has_subject = cues.has_subject(words)
        if self._restricts(words, has_subject) or (words.only(*WH) and chunk.mark == "?"):
            return False
        if (chunk.bracketed and words.unknown and words.maybe("be")) or self.says_what_comes_first(words):
            return True
        if cues.opens_question(words) and not words.words[0].has("asks", role.LIGHT):
            return bool(words.unknown) and has_subject and not words.maybe(*WH) and chunk.mark != "?"
        return cues.is_statement(words) or (_is_chatter(words) and not self._opens_a_filter(words))

    def says_what_comes_first(self, words: Stretch) -> bool:
        """`I want to call them first` asks nothing, and ranks nothing."""
        said = [word for word in words.words if not word.has("list", "asks", *FINITE)]
        is_priority = len(said) == 2 and said[0].has("those", "they", "it") and said[1].has("earliest")
        return is_priority and self._cues.has_subject(words)

    def asker_and_question(self, words: Stretch) -> tuple[Stretch, Stretch]:
        """In `the auditor wants to know how many...` and `for the audit I need...`, the start only says who asks."""
        for verb, following in pairwise(words.words[1:]):
            if not verb.has("list", "asks", "whether", *WH):
                continue
            place = words.spans.index(verb)
            before = Stretch(words.spans[:place])
            if before.maybe(*WH, *REQUESTS, role.UNIT) or self._cues.opens_question(before):
                break
            is_strange = before.spans[-1].is_only(role.UNKNOWN, role.ABSENT) or before.unknown
            is_anyones = not before.senses(role.NAME) or words.maybe("they")
            is_idle = is_strange or self.names_an_occasion(before)
            is_a_reason = self._is_purpose(before.spans[-1]) or self._tells_of_the_asker(before)
            if (is_a_reason and is_idle and is_anyones) or _reports(before, verb, following):
                return before, Stretch(words.spans[place:])
        return Stretch(), words

    def without_purpose(self, words: Stretch) -> Stretch:
        """`For tomorrow's production meeting` says why, not what."""
        for place, span in enumerate(words):
            if span.text.lower() in self._grammar.before_purposes and self._is_only_a_purpose(words.spans[place + 1 :]):
                return Stretch(words.spans[:place])
            aim = Stretch(words.spans[place + 1 :])
            if span.text.lower() in self._grammar.consequences and place and _is_an_aim(aim):
                return Stretch(words.spans[:place])
        return words

    def _is_only_a_purpose(self, spans: tuple[Span, ...]) -> bool:
        rest = Stretch(tuple(span for span in spans if not span.is_only(role.MARK, "comma")))
        is_an_occasion = (
            rest.spans and rest.spans[0].has("the") and all(span.has("the", role.BUCKET) for span in rest.words)
        )
        if len(rest.spans) > LONGEST_PURPOSE or not (rest.unknown or is_an_occasion) or rest.only(role.NAME):
            return False
        return any(map(self._is_purpose, rest.spans[-PURPOSE_TAIL:]))

    def _tells_of_the_asker(self, words: Stretch) -> bool:
        """`I am making a slide and (need...)`."""
        narrows = words.only(role.NOUN, role.ADJECTIVE, role.PERIOD) or words.maybe(*RESTRICTING)
        return words.spans[-1].is_only("and") and bool(words) and self._cues.has_subject(words) and not narrows

    def _is_purpose(self, span: Span) -> bool:
        return self._cues.starts_with(span, self._grammar.purposes)

    def _is_conceded(self, chunk: Chunk, core: Chunk) -> bool:
        """`Nobody likes to ask, but which...`"""
        turns = self._cues.starts_with(core.words.spans[0], self._grammar.turns)
        return turns and not chunk.words.only(role.PERIOD, role.NUMBER) and not self._opens_a_phrase(chunk.words)

    def _opens_a_phrase(self, words: Stretch) -> bool:
        return self._cues.starts_with(words.spans[0], self._grammar.prepositions)

    def _gives_a_purpose(self, chunk: Chunk) -> bool:
        """`For the audit, ...`, or any heading such as `For the trade fair: ...`"""
        words = chunk.words
        is_heading = chunk.mark == COLON and self._cues.starts_with(words.spans[0], self._grammar.before_purposes)
        return (is_heading and bool(words.maybe("the"))) or any(map(self._is_purpose, words))

    def names_an_occasion(self, words: Stretch) -> bool:
        """In `for the sales meeting`, a word for a value only says which meeting."""
        *_, last = (span for span in words if not span.is_only(role.MARK, "comma"))
        narrows = words.maybe(role.NOUN, role.NAME, role.NUMBER) or words.only(role.ADJECTIVE, role.PERIOD)
        opens = self._cues.starts_with(words.spans[0], self._grammar.before_purposes)
        return opens and self._is_purpose(last) and not narrows

    def _names_one_record(self, words: Stretch) -> bool:
        keys = [span for span in words.only(role.NAME) if all(each.label in self._records for each in span.senses)]
        return bool(keys) and not words.plurals

    def _names_a_stranger(self, words: Stretch) -> bool:
        """`Hotel Nowhere, how many orders?` is about that hotel, which we do not know."""
        is_a_name = all(
            span.is_only(role.UNKNOWN, role.GENERIC, role.NAME) and span.text.istitle() for span in words.words
        )
        return is_a_name and bool(words.words[1:] and words.unknown)

    def _names_parties(self, words: Stretch) -> bool:
        """Whether it has names, none of which stands for a range of goods."""
        ambiguous = {sense.label for sense in words.senses(role.NAME) if sense.argument.several}
        return bool(words.only(role.NAME)) and ambiguous <= self._proper

    def _may_filter(self, chunk: Chunk, core: Chunk) -> bool:
        """`In Sardinia, how many...` and `export customers: how many?` hold a filter that we do not know."""
        words = chunk.words
        if self._opens_a_phrase(words) or words.only(role.PERIOD):
            return True
        is_heading = core.words.maybe(role.NOUN) and chunk.mark == COLON and len(words.words) > 1
        is_heading = is_heading and not (words.words[0].is_only(role.ADJECTIVE) and len(words.words) == 2)
        return bool(words.only(*FILTERS)) and not is_heading

    def _restricts(self, words: Stretch, has_subject: bool) -> bool:
        for span in words.only(role.NAME, role.ADJECTIVE):
            is_in_the_data = span.senses[0].argument or span.text.isupper()
            if not words.unknown or (is_in_the_data and not has_subject):
                return True
        idle = self._grammar.loose_restrictions if has_subject else ()
        return any(not self._cues.starts_with(span, idle) for span in words.maybe(*RESTRICTING))

    def _opens_a_filter(self, words: Stretch) -> bool:
        return self._opens_a_phrase(words) or words.words[0].has("not", "relative", "have", "those")


def _is_an_aim(words: Stretch) -> bool:
    """`(So) I can chase them`."""
    is_meant = bool(Stretch(words.spans[:2]).maybe("aux")) and not words.spans[0].has("aux")
    return is_meant and not (
        words.only(role.NAME, role.ADJECTIVE) or words.maybe(role.PERIOD, role.NUMBER, *WH, *RESTRICTING)
    )


def _reports(before: Stretch, verb: Span, following: Span) -> bool:
    """Whether the verb passes on a question: `wants to know if`, `my boss asks`, `tell me which`."""
    if verb.has("whether") or (verb.has("list") and following.has(*WH, "document")):
        return True
    is_person = not before.maybe(*FINITE, role.ADJECTIVE) or bool(before.unknown) or following.has(*WH)
    is_person |= all(span.is_only(role.NAME, role.ADJECTIVE) and span.text.istitle() for span in before.words)
    return verb.has("asks") and is_person


def sets_a_scope(words: Stretch) -> bool:
    """`I am only interested in exports.` narrows the question that follows."""
    said = [word for word in words.words if not word.has("the")]
    return any(
        marker.is_only(*RESTRICTING) and value.has(role.ADJECTIVE, role.PERIOD) and not value.has(*BLANK)
        for marker, value in pairwise(said)
    )


def _is_chatter(words: Stretch) -> bool:
    """Running prose with words that we do not know."""
    is_prose = len(words.words) > 2 and bool(words.maybe("the", "a", "it", "they", "asks", role.LIGHT))
    return is_prose and bool(words.unknown) and not words.only(role.PERIOD)
