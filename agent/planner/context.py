"""What a question borrows from the context around it."""

from collections.abc import Collection
from dataclasses import replace

from agent.planner import senses as role
from agent.planner.items import PRONOUNS, Setting
from agent.planner.senses import Span
from agent.planner.sentences import Layout
from agent.planner.stretch import Stretch

SUBJECT_ROLES = (role.NOUN, role.ATTRIBUTE, role.VERB, role.UNIT)


def from_context(layout: Layout, setting: Setting) -> list[Span]:
    question = layout.clauses[0]
    pronouns = {name for name in PRONOUNS if question.maybe(name)}
    context = layout.context + (layout.asker if pronouns else Stretch())
    names_something = any(not span.has("who") for span in question.maybe(*SUBJECT_ROLES))
    if context.words and context.words[0].has("a") and not context.only(role.NAME) and layout.yes_or_no:
        return []  # "a customer reports..." is a case supposed, not a record
    if (pronouns or not question.has_content) and not names_something and not context.only(role.NAME):
        return _description(context)
    names = _names(context, question, setting, bool(pronouns))
    owners = [span for span in names if _labels(span) & {sense.label for sense in question.senses(role.ATTRIBUTE)}]
    if owners and not pronouns - {"it"} and not question.only(role.NOUN) and not owners[-1].senses[0].argument.several:
        return owners[-1:]  # "what is the list price?" needs the product, not the customer who asked
    if not (pronouns or names) or (question.only(role.NAME) and not pronouns):
        return names
    facts = _facts(context, question, pronouns)
    past = [s for s in context.only(role.PERIOD) if (high := s.senses[0].argument.high) and high < setting.today]
    return [*names, *facts, *(past if facts else [])]


def _description(context: Stretch) -> list[Span]:
    """`Which are they?` asks for whatever the context described, so none of the description may be dropped."""
    places = [place for place, span in enumerate(context) if span.has(role.NOUN, role.ADJECTIVE, role.PERIOD)]
    if not places:
        return []
    modified = places[0] > 0 and context.spans[places[0] - 1].is_only(role.UNKNOWN)
    end = next((p for p, span in enumerate(context) if p > places[-1] and span.is_only(role.MARK, "comma")), None)
    return [span for span in context.spans[places[0] - modified : end] if not span.is_only(role.MARK)]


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
        negated = any(earlier.has("not", "except") for earlier in context.spans[max(0, place - 3) : place])
        if not fact or negated or not all(sense.conditions for sense in fact.senses):
            continue
        relevant = tuple(sense for sense in fact.senses if sense.label in spoken)
        proper = fact.senses[0].argument is not None
        if relevant and (pronouns or not any(sense.plural for sense in question.senses(role.NOUN))):
            facts.append(replace(fact, senses=relevant))
        elif (proper and pronouns) or ("it" in pronouns and len(_labels(fact)) == 1):
            facts.append(fact)
    return facts


def _as(span: Span, roles: list[str]) -> Span | None:
    """The span with only these roles, if one of them is its likeliest."""
    senses = sorted(span.senses, key=lambda sense: sense.cost)
    if senses[0].role not in roles or span.has(role.FILLER, role.LIGHT, role.UNIT, "be", "who", "where"):
        return None
    return replace(span, senses=tuple(sense for sense in senses if sense.role in roles))


def _labels(span: Span) -> set[str | None]:
    return {sense.label for sense in span.senses}
