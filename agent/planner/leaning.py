"""The one decision on whether a question leans on the last, and how."""

from enum import Enum, auto
from typing import NamedTuple

from agent.planner import senses as role
from agent.planner.afterthoughts import leaders_of
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.discourse import Turn, names_someone
from agent.planner.edits import is_edit
from agent.planner.items import PRONOUNS, Setting
from agent.planner.pronouns import loose_pronoun
from agent.planner.search import Parse
from agent.planner.senses import Span
from agent.planner.sentences import Layout
from agent.planner.stretch import FINITE, RESTRICTING, WH, Stretch
from cypher.plan import Grouping, Listing, Query


class Cue(Enum):
    """What shows that a question is not whole."""

    PRONOUN = auto()  # "what do they owe?"
    NO_NOUN = auto()  # "how many are late?"
    OPENING = auto()  # "and how many loans in May?"
    VAGUE = auto()  # "when is the loan due?"
    RANKING = auto()  # "which is the largest?"
    FRAGMENT = auto()  # "by month"


class Leaning(NamedTuple):
    """The question `edits` the last one, or else points at something that it spoke of."""

    cue: Cue
    word: Span
    edits: bool


def leaning_of(layout: Layout, alone: Parse, setting: Setting) -> Leaning | None:
    """`alone` is the first clause, read with only its own context, which is nearer than any earlier question."""
    clause = layout.clauses[0]
    is_about_someone = any(map(names_someone, layout.context + layout.asker))
    edits = (is_edit(clause) or _is_another_phrase(clause, setting)) and not is_about_someone
    if not (is_about_someone or _has_its_own_subject(layout, alone, setting)):
        if word := loose_pronoun(clause, setting):
            return Leaning(Cue.PRONOUN, word, edits)
        if word := _lacking_its_noun(clause, setting):
            return Leaning(Cue.NO_NOUN, word, edits)
        for word in (layout.whole.spans[0], clause.spans[0]):
            turns_from_a_remark = layout.context and word.text.lower() in setting.grammar.turns
            if (word.has("and") and not turns_from_a_remark) or (edits and word.has("again", *RESTRICTING)):
                return Leaning(Cue.OPENING, word, edits)
        if clause.only(*SUPERLATIVES) and not (edits or layout.context or _says_among_what(clause)):
            return Leaning(Cue.RANKING, clause.words[0], edits)
        if not clause.has_content or (alone.readings and alone.readings[0].vague):
            return Leaning(Cue.VAGUE, clause.words[0], edits)
    return Leaning(Cue.FRAGMENT, clause.words[0], edits) if edits else None


def _is_another_phrase(clause: Stretch, setting: Setting) -> bool:
    """`And with students?` asks nothing of its own, though it has a noun."""
    opening, *rest = (span for span in clause if not span.is_only(role.MARK))
    if not (rest[1:] and opening.has("and", "again") and rest[0].text.lower() in setting.grammar.prepositions):
        return False
    return not Stretch(tuple(rest[1:])).maybe(*WH, *FINITE, *PRONOUNS, role.VERB, role.ATTRIBUTE, "list")


def _says_among_what(clause: Stretch) -> bool:
    nouns = [word for word in clause.maybe(role.NOUN) if not word.has(*WH)]
    is_of_all = clause.maybe("all", "any") or clause.words[-1].has("overall")
    return bool(nouns or is_of_all or clause.only(role.NAME, role.PERIOD))


def _has_its_own_subject(layout: Layout, alone: Parse, setting: Setting) -> bool:
    """Whether the context speaks of a kind of thing, or has a name that we do not know."""
    borrowed = {sense.role for span, sense in alone.choices if span.borrowed}
    if layout.context.only(role.NOUN) or role.NOUN in borrowed:
        return True
    unknown = Stretch(layout.context.spans[1:]).unknown
    return any(span.text.istitle() and span.text.lower() not in setting.grammar.not_names for span in unknown)


def _lacking_its_noun(clause: Stretch, setting: Setting) -> Span | None:
    """`How many` in `how many are late?` and `how many have late loans?`, but not in `which are the late loans?`"""
    first, *rest = clause.words
    if first.text.lower() not in setting.usage.partitives or not rest or clause.only(role.NAME):
        return None
    names_no_thing = not Stretch(tuple(rest)).maybe(role.NOUN, role.ATTRIBUTE, role.UNIT)
    is_a_phrase = any(span.start == first.end and span.text.lower() in setting.grammar.prepositions for span in clause)
    if is_a_phrase or rest[0].is_only("by"):  # "how many for students?"
        return None if Stretch(tuple(rest)).maybe(*FINITE, role.VERB, role.ATTRIBUTE, role.UNIT, "the") else first
    return first if rest[0].is_only("have") or (rest[0].has("be") and names_no_thing) else None


def changes_the_subject(leaning: Leaning, words: Stretch, alone: Parse, earlier: Turn, setting: Setting) -> bool:
    """`Out of stock` says nothing of invoices, nor of anything next to them."""
    if leaning.cue is not Cue.FRAGMENT or not (alone.readings and earlier.referents):
        return False
    query, paths = alone.readings[0].queries[0], setting.company.terms.paths
    if not isinstance(query, Listing) or alone.readings[0].names or not words.spans[0].has(role.ADJECTIVE):
        return False
    spoken = {sense.label for _, sense in earlier.clauses[0] if sense.label}
    meant = {sense.label or "" for sense in words.spans[0].senses if sense.role == role.ADJECTIVE}
    routes = [paths.between(one, other) for one in spoken for other in meant]
    return spoken.isdisjoint(meant) and not any(route and len(route.steps) == 1 for route in routes)


def cannot_stand(leaning: Leaning, alone: Parse, earlier: Turn) -> bool:
    """With nothing to lean on, most such questions still make sense, unless they follow one that failed."""
    if leaning.cue is Cue.RANKING and not is_about_a_group(earlier.query):
        return False
    if alone.readings[0].vague or any(span.borrowed for span, _ in alone.choices):
        return False  # the first is declined in other words, and the second has its own context
    senses = [sense for _, sense in alone.choices]
    has_a_thing = any(sense.role in (role.NOUN, role.NAME) and sense.argument != "who" for sense in senses)
    if not (earlier.lost or is_about_a_group(earlier.query)):
        return leaning.cue is Cue.PRONOUN and not has_a_thing
    return leaning.cue is not Cue.FRAGMENT or not (has_a_thing or any(sense.function for sense in senses))


def is_about_a_group(query: Query | None) -> bool:
    """No plan can point at `the channel with the most orders`, which is a value and no thing."""
    return isinstance(query, Grouping) and bool(leaders_of(query))
