"""What a question borrows from the context around it."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise

from agent.planner import senses as role
from agent.planner.descriptions import described, description, is_told_in_full
from agent.planner.discourse import names_someone
from agent.planner.events import asks_of_the_same_deed, is_over, record_told_of, thing_told_of, time_told_of
from agent.planner.items import PRONOUNS, SMALL, Setting
from agent.planner.pronouns import loose_pronoun
from agent.planner.senses import Sense, Span
from agent.planner.sentences import Layout
from agent.planner.stretch import Stretch

SUBJECT_ROLES = (role.NOUN, role.ATTRIBUTE, role.VERB, role.UNIT)
REACH_OF_NOT = 3


def from_context(layout: Layout, setting: Setting) -> list[Span]:
    """The spans of the context that the first clause needs."""
    spans = _subject(layout, setting)
    wanted = _wanted(layout) if _is_open(layout.clauses[0]) or _asks_for_no_value_of_it(layout) else []
    if any(word.text.lower() in setting.usage.speaker for word in layout.clauses[0]):
        wanted += _speaker(layout.context)
    return [*spans, *(span for span in wanted if span not in spans)]


def _speaker(context: Stretch) -> list[Span]:
    """After `I am Ada Byron` or `Ada Byron here`, `my loans` are hers."""
    said = [word for word in context.words if not word.has("be", "it")]
    return said if len(said) == 1 and names_someone(said[0]) else []


def _is_open(question: Stretch) -> bool:
    """`What do we have for that customer?` leaves it to the context to say what is wanted."""
    words = question.words
    picks = any(first.has("which") and second.has(role.NOUN) for first, second in pairwise(words))
    says_little = all(span.has(*SMALL, *PRONOUNS, "which", "list", role.NOUN, role.NAME) for span in words)
    return says_little and not (picks or question.plurals or question.maybe("who"))


def _asks_for_no_value_of_it(layout: Layout) -> bool:
    """`What does it come to?` is no value of the thing that was named, so it is what was wanted of that."""
    question, named = layout.clauses[0], {sense.label for sense in layout.context.senses(role.NAME)}
    said = [span for span in question.words if not span.has(*SMALL, "which")]
    return bool(named and question.maybe("it") and said) and all(
        span.is_only(role.ATTRIBUTE) and named.isdisjoint(span.labels) for span in said
    )


def _wanted(layout: Layout) -> list[Span]:
    """What the context wishes for, even if no plan can give it, and the values that it mentions of a named thing."""
    words = [span for span in layout.context.words if not span.has("the", "a", "it", "they")]
    wishes = Stretch(tuple(wish for verb, wish in pairwise(words) if verb.has("list", "asks")))
    named = {sense.label for sense in layout.context.senses(role.NAME)}
    values = [span for span in layout.context.only(role.ATTRIBUTE) if span.labels & named and span not in wishes]
    strange = wishes.unknown if named else []  # "I need a favour" is no wish about anything
    if named and not layout.clauses[0].has_content and (states := layout.context.only(role.ADJECTIVE)):
        strange = [replace(states[0], senses=(Sense(role.UNKNOWN),))]  # it asks about these, but not what
    return [*wishes.only(role.ATTRIBUTE, role.ABSENT), *strange, *values]


def _subject(layout: Layout, setting: Setting) -> list[Span]:
    question = layout.clauses[0]
    has_its_owner = question.plurals and not loose_pronoun(question, setting)
    pronouns = {name for name in PRONOUNS if question.maybe(name) and not (has_its_owner and name == "they")}
    context = layout.context + (layout.asker if pronouns else Stretch())
    if is_told_in_full(context, question, pronouns):
        return description(context)
    may_be_supposed = layout.yes_or_no and not context.only(role.NAME)
    if not may_be_supposed and (record := record_told_of(context, question, setting)):
        return [*_names(context, question, setting, pointed_at=True), *record]
    if not context.only(role.NAME):
        if "they" in pronouns and len(people := list(filter(names_someone, context))) == 1 and not context.plurals:
            return people
        if period := time_told_of(context, question, setting):
            return period
        if layout.yes_or_no and context.words and context.words[0].has("a"):
            return []  # "a customer reports..." is a case supposed, not a record
        picks_from_them = "those" in pronouns and not question.only(role.NOUN) and bool(context.plurals)
        if picks_from_them or ((pronouns or not question.has_content) and not _has_a_subject(question)):
            return description(context)
        if things := described(context, question):
            return things
    if "it" in pronouns and (thing := thing_told_of(context, question)):
        return thing
    names = _names(context, question, setting, bool(pronouns))
    if "it" in pronouns and (quantities := list(_quantities(context))):
        return [*quantities, *names, *context.only(role.ATTRIBUTE)]  # "... 300 boxes of X. What would that come to?"
    if pronouns <= {"it"} and (owner := _owner(names, question)):
        return [owner]
    if not (pronouns or names) and question.words and question.words[-1].has("any"):
        # "I'm in Lucca. Which customers are there?"
        return [fact for fact in _facts(context, question, ["there"]) if fact.senses[0].argument is not None]
    if not pronouns and (not names or question.only(role.NAME)):
        return names
    facts = _facts(context, question, pronouns)
    past = [span for span in context.only(role.PERIOD) if is_over(span, setting.today)]
    return [*names, *facts, *(past if facts or asks_of_the_same_deed(context, question, setting) else [])]


def _quantities(context: Stretch) -> Iterator[Span]:
    """Those that multiply a value given per unit, in only that sense."""
    for span in context.maybe(role.NUMBER):
        if senses := tuple(sense for sense in span.senses if sense.role == role.ATTRIBUTE):
            yield replace(span, senses=senses)


def _has_a_subject(question: Stretch) -> bool:
    return any(not span.has("who") for span in question.maybe(*SUBJECT_ROLES))


def _owner(names: list[Span], question: Stretch) -> Span | None:
    """`What is the list price?` needs the product, not the customer who asked."""
    asked_of = {sense.label for sense in question.senses(role.ATTRIBUTE)}
    owners = [span for span in names if span.labels & asked_of]
    if not owners or question.only(role.NOUN) or owners[-1].senses[0].argument.several:
        return None
    return owners[-1]


def _names(context: Stretch, question: Stretch, setting: Setting, pointed_at: bool) -> list[Span]:
    names = [narrowed for span in context if (narrowed := _as(span, [role.NAME]))]
    if pointed_at or (not question.only(role.NAME, role.NOUN) and question.maybe(role.ATTRIBUTE)):
        return names
    if question.only(role.NAME):
        return []
    labels = setting.company.schema.labels
    listed = {sense.label for sense in question.senses(role.NOUN) if sense.plural}
    return [
        span
        for span in names
        if (first := span.senses[0]).label not in listed
        if not first.argument.several or labels[first.label or ""].names == "proper"
    ]


def _facts(context: Stretch, question: Stretch, pronouns: Collection[str]) -> list[Span]:
    """Values said of the thing asked about, as in `X reported a foreign body. Does that qualify?`"""
    spoken = {sense.label for sense in question.senses(*SUBJECT_ROLES, role.ADJECTIVE)}
    facts = []
    for place, span in enumerate(context):
        fact = _as(span, [role.ADJECTIVE, role.NOUN])
        negated = any(earlier.has("not", "except") for earlier in context.spans[max(0, place - REACH_OF_NOT) : place])
        if not fact or negated or not all(sense.conditions for sense in fact.senses):
            continue
        subject = next((each for each in reversed(context.spans[:place]) if each.has(role.NAME, role.NOUN)), span)
        if subject.is_only(role.NAME) and spoken and subject.labels & fact.labels - spoken:
            continue  # "L-1 is late" says nothing of its fee
        relevant = tuple(sense for sense in fact.senses if sense.label in spoken)
        proper = fact.senses[0].argument is not None
        if relevant and (pronouns or not question.plurals):
            facts.append(replace(fact, senses=relevant))
        elif (proper and pronouns) or ("it" in pronouns and len(fact.labels) == 1 and not question.plurals):
            facts.append(fact)
    return facts


def _as(span: Span, roles: list[str]) -> Span | None:
    """The span with only these roles, if one of them is its likeliest."""
    senses = sorted(span.senses, key=lambda sense: sense.cost)
    senses = [sense for sense in senses if not (sense.secondary and sense.role == role.NAME)]
    if not senses or senses[0].role not in roles or span.has(role.FILLER, role.LIGHT, role.UNIT, "be", "who", "where"):
        return None
    return replace(span, senses=tuple(sense for sense in senses if sense.role in roles))
