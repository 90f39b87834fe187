"""Follow-ups that ask the same again, with one phrase in the place of another: `and invoices?`, `and the lowest?`"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import Setting
from agent.planner.replacements import is_parallel
from agent.planner.search import Choice, as_chosen
from agent.planner.senses import Span
from agent.planner.stretch import Stretch


def substituted(choices: Sequence[Choice], words: Stretch, setting: Setting) -> list[Span] | None:
    """None if it is no such follow-up. There are no spans if it is one, but some earlier words do not fit it."""
    if not is_parallel(words):
        return None
    said = [word for word in words.words if not word.has("again", "the", "count", "which", "those", "they")]
    said = [word for word in said if word.text.lower() not in setting.usage.stand_ins]
    picked = _another_kind(choices, said) or _another_extreme(choices, said) or _like_subject(choices, said)
    if picked or words.maybe("which", "those", "they"):
        return picked or None
    return _another_object(choices, said, words, setting) or _another_subject(choices, said, words)


def _another_kind(choices: Sequence[Choice], said: list[Span]) -> list[Span]:
    """After `how many late loans in May?`, `and lost loans?` asks the same of those."""
    nouns = {(sense.label, sense.conditions) for _, sense in choices if sense.role == role.NOUN}
    if not said or said[2:] or not all(_is_one_of(noun, nouns) for noun in said[1:]):
        return []
    for place, (span, old) in enumerate(choices):
        slot = Item.of(span, old).slot if old.role == role.ADJECTIVE else None
        if slot and (senses := tuple(new for new in said[0].senses if Item.of(said[0], new).slot == slot)):
            return _with(choices, place, replace(said[0], senses=senses))
    return []


def _is_one_of(noun: Span, nouns: Collection[tuple[str | None, tuple[object, ...]]]) -> bool:
    return any((sense.label, sense.conditions) in nouns for sense in noun.senses if sense.role == role.NOUN)


def _another_extreme(choices: Sequence[Choice], said: list[Span]) -> list[Span]:
    """After `the clerk with the lowest total`, `and the highest?` is of that total too."""
    if len(said) != 1 or any(sense.role in (role.ORDINAL, role.SUPERLATIVE) for _, sense in choices):
        return []
    for group in ({"largest", "smallest"}, {"most", "least"}, {"latest", "earliest"}):
        places = [place for place, (_, sense) in enumerate(choices) if sense.role in group]
        if len(places) == 1 and (senses := tuple(sense for sense in said[0].senses if sense.role in group)):
            return _with(choices, places[0], replace(said[0], senses=senses))
    return []


def _like_subject(choices: Sequence[Choice], said: list[Span]) -> list[Span]:
    """After `readers in Lucca`, `and publishers?` are those in Lucca, since all that was said can be said of them."""
    place = next((place for place, (_, sense) in enumerate(choices) if sense.role == role.NOUN), None)
    if place is None or len(said) != 1 or not (nouns := Stretch(tuple(said)).senses(role.NOUN)):
        return []
    old, new = choices[place][1].label, nouns[0].label
    spans = _with(choices, place, replace(said[0], senses=tuple(nouns)))
    others = [(at, span, sense) for at, (span, sense) in enumerate(choices) if sense.label and at != place]
    if old == new or nouns[0].conditions or not others:
        return []
    for at, span, sense in others:
        alike = tuple(each for each in span.senses if (each.role, each.label) == (sense.role, new))
        if sense.role not in (role.ADJECTIVE, role.ATTRIBUTE) or not alike:
            return []
        spans[at] = replace(span, senses=alike)
    return spans


def _another_object(choices: Sequence[Choice], said: list[Span], words: Stretch, setting: Setting) -> list[Span]:
    """After `which readers have late loans?`, `and unpaid fines?` asks which have those."""
    kept = [(span, sense) for span, sense in choices if sense.role != role.FILLER]
    roles = [sense.role for _, sense in kept]
    if not (said and said[-1].is_plural_noun and "have" in roles) or words.maybe("count"):
        return []
    verb, labels = roles.index("have"), {sense.label or "" for sense in said[-1].senses if sense.role == role.NOUN}
    owners = [sense.label or "" for _, sense in kept[:verb] if sense.role == role.NOUN]
    is_plain = set(roles[verb + 1 :]) <= {"the", "a", "most", role.ADJECTIVE, role.NOUN} and roles[-1] == role.NOUN
    if len(owners) != 1 or not is_plain or not all(word.has(role.ADJECTIVE, "most") for word in said[:-1]):
        return []
    routes = filter(None, (setting.company.terms.paths.between(owners[0], label) for label in labels))
    if not any(len(route.steps) == 1 and route.steps[0].many for route in routes):
        return []
    if "most" in roles and not words.maybe("most"):
        verb = roles.index("most")
    shift = kept[verb][0].end - said[0].start
    moved = [replace(word, start=word.start + shift, end=word.end + shift) for word in said]
    return [*as_chosen(kept[: verb + 1]), *moved]


def _another_subject(choices: Sequence[Choice], said: list[Span], words: Stretch) -> list[Span] | None:
    """After `how many orders in May?`, `and invoices?` asks the same of another kind of thing."""
    subject = next(((span, sense) for span, sense in choices if sense.role in (role.NOUN, role.ATTRIBUTE)), None)
    if not (subject and len(said) == 1 and said[0].is_plural_noun):
        return None
    (place, old), nouns = subject, [sense for sense in said[0].senses if sense.role == role.NOUN]
    if any((Item.of(place, sense).slot and not sense.date) or sense.label == old.label for sense in nouns):
        return None  # "and distributors?" only narrows
    others = [(span, sense) for span, sense in choices if span is not place and sense.role != "again"]
    others = [(span, sense) for span, sense in others if (sense.role, sense.label) != (role.VERB, old.label)]
    roles, labels = {sense.role for _, sense in others}, {old.label, *(sense.label for sense in nouns)}
    if words.maybe("count") and not {"count", role.PERIOD} <= roles:
        return None  # "and how many invoices?" is whole, unless it is of the same period
    is_meant = words.maybe("again") or "count" in roles or {role.NUMBER, "by"} <= roles
    described = [sense for _, sense in others if sense.label and sense.role != role.NAME]
    deeds = [sense for sense in described if sense.role in (role.VERB, role.ATTRIBUTE) and not sense.function]
    if deeds or any(sense.label in labels for sense in described):
        return [] if is_meant and not words.maybe("count") else None
    if not (is_meant or role.PERIOD in roles):
        return None  # "and invoices?" may be those of the last answer's rows
    new_subject = replace(place, senses=tuple(nouns), text=said[0].text)
    return sorted([*as_chosen(others), new_subject], key=lambda span: span.start)


def _with(choices: Sequence[Choice], place: int, word: Span) -> list[Span]:
    spans = as_chosen(choices)
    spans[place] = replace(spans[place], senses=word.senses, text=word.text)
    return spans
