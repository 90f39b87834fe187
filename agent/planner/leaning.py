"""The one decision on whether a question leans on the last, and how."""

from enum import Enum, auto
from typing import NamedTuple

from agent.planner import senses as role
from agent.planner.discourse import names_someone
from agent.planner.edits import is_edit
from agent.planner.items import Setting
from agent.planner.pronouns import loose_pronoun
from agent.planner.search import Parse
from agent.planner.senses import Span
from agent.planner.sentences import Layout
from agent.planner.stretch import RESTRICTING, Stretch


class Cue(Enum):
    """What shows that a question is not whole."""

    PRONOUN = auto()  # "what do they owe?"
    NO_NOUN = auto()  # "how many are late?"
    OPENING = auto()  # "and how many loans in May?"
    VAGUE = auto()  # "when is the loan due?"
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
    edits = is_edit(clause) and not is_about_someone
    if not (is_about_someone or _has_its_own_subject(layout, alone, setting)):
        if word := loose_pronoun(clause, setting):
            return Leaning(Cue.PRONOUN, word, edits)
        if word := _lacking_its_noun(clause, setting):
            return Leaning(Cue.NO_NOUN, word, edits)
        for word in (layout.whole.spans[0], clause.spans[0]):
            turns_from_a_remark = layout.context and word.text.lower() in setting.grammar.turns
            if (word.has("and") and not turns_from_a_remark) or (edits and word.has("again", *RESTRICTING)):
                return Leaning(Cue.OPENING, word, edits)
        if not clause.has_content or (alone.readings and alone.readings[0].vague):
            return Leaning(Cue.VAGUE, clause.words[0], edits)
    return Leaning(Cue.FRAGMENT, clause.words[0], edits) if edits else None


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
    return first if rest[0].is_only("have") or (rest[0].has("be") and names_no_thing) else None
