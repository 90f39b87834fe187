"""A clause that asks nothing of its own, but changes an earlier one: `and in May?`"""

from collections.abc import Sequence
from dataclasses import replace

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import Items, Setting
from agent.planner.parallels import counted_from, period_before, with_a_variant, with_another_bound
from agent.planner.replacements import NARROWING, is_parallel, lifts_a_filter, replaced
from agent.planner.search import Choice
from agent.planner.senses import Fits, Sense, Span
from agent.planner.stretch import FINITE, RESTRICTING, WH, Stretch
from agent.planner.tokens import PLAIN
from cypher.plan import Named, OneOf
from cypher.walk import parts, rewrite

SUBJECTS = (role.ATTRIBUTE, role.NOUN, role.VERB)


def asks_for_a_place(words: Stretch) -> bool:
    """`And who is second?`"""
    small = (role.ORDINAL, "who", "which", "be", "the", "again", "owns", "it")
    return bool(words.maybe(role.ORDINAL)) and all(span.has(*small) for span in words.words)


def is_edit(words: Stretch) -> bool:
    """`And in May?` and `only the open ones` ask nothing of their own."""
    if asks_for_a_place(words) or lifts_a_filter(words):
        return True
    if words.words[0].has("count") and not words.has_content:
        return False  # "count them"
    if words.words[0].has("by") and words.maybe("count") and not words.maybe(*FINITE, "which"):
        return True  # "by number of orders"
    if words.words[0].has("list") and Stretch(tuple(words.words[1:3])).only("again"):
        return not words.only(*SUBJECTS)  # "give me the same for May"
    if words.words[1:] and words.words[-1].is_only("only") and not words.maybe(*WH, *FINITE, "list", "comma"):
        return True  # "late loans only"
    if _stands_alone(words):
        return False
    opening = Stretch(tuple(words.words[:2]))
    widens = words.maybe("included") and words.maybe(role.ADJECTIVE)
    if opening.maybe("again", *RESTRICTING, "split") or words.maybe("excepted") or widens:
        asks_of_them = words.maybe("they") and words.maybe(role.NOUN, role.ATTRIBUTE)
        return not words.only(*WH) and not asks_of_them
    if any(not span.has("only") for span in words.maybe(*WH, *FINITE, "list", "they", "it")):
        return False
    return bool(opening.only("by", "each")) or not words.only(*SUBJECTS, role.TEMPLATE)


def _stands_alone(words: Stretch) -> bool:
    """`By month` and `late ones excluded` change a question; `loans by month` and `fees, late ones excluded` ask."""
    first = words.words[0]
    if first.has("asks") and not words.maybe("again", *RESTRICTING):
        return True
    if words.spans[0].has("and") or (first.has("again", "by", "each", *RESTRICTING) and not first.has("count")):
        return False
    if _is_a_bare_subject(words):
        return True
    breaks = words.maybe("by", "each", "comma") + [span for span in words.maybe("split") if span is not first]
    if any(subject.end <= each.start for subject in words.maybe(*SUBJECTS) for each in breaks):
        return True
    told = words.maybe(*SUBJECTS, role.ADJECTIVE, role.NAME, role.UNIT)
    if words.maybe("split", "not"):
        return False
    for marker in words.maybe("excepted", "included"):
        amended = marker.start  # the words that touch it say only what is left out, or taken in
        while told and told[-1].end == amended:
            amended = told.pop().start
        if amended == marker.start:
            return False
    return len(told) > 1 and bool(words.only(role.NAME) or any(span.is_plural_noun for span in told))


def _is_a_bare_subject(words: Stretch) -> bool:
    """`Late deliveries` and `sales in May` say what they are about, whatever else their words may mean."""
    first = words.spans[0]
    is_a_total = any(sense.function and sense.role in (role.ATTRIBUTE, role.SUPERLATIVE) for sense in first.senses)
    return (first.is_plural_noun or is_a_total) and not words.maybe(*RESTRICTING, "again")


def edited(choices: Sequence[Choice], spans: Sequence[Span], words: Stretch, setting: Setting) -> list[Span]:
    """The earlier clause, less whatever the edit gives a new value for, followed by the edit."""
    old = [Item.of(span, sense) for span, sense in choices]
    earlier = Items(old, setting)
    if bounded := with_another_bound(choices, words):
        return bounded
    if varied := with_a_variant(choices, words, setting):
        return varied
    if before := period_before(words, setting):
        spans, words = before, Stretch(tuple(before))
    gone = earlier.of(role.ORDINAL) if asks_for_a_place(words) else replaced(earlier, words)
    kept = [
        replace(span, senses=(_of_the_new_kind(_revalued(sense, words), words, setting),))
        for (span, sense), item in zip(choices, old, strict=True)
        if item not in gone
    ]
    if lifts_a_filter(words):
        return kept
    if asks_for_a_place(words):
        spans = words.maybe(role.ORDINAL)
    if words.words[0].has("including"):  # here "count cancelled orders" asks for no count
        spans = [replace(span, senses=span.without("count", "have")) for span in spans]
    if words.spans[0].is_only("and"):  # it joins nothing to what is kept
        spans = [span for span in spans if span.end > words.spans[0].end]
    if words.words[0].has("only"):  # after the earlier verb, it would seem to mean "and no others"
        opening = words.words[0]
        spans = [replace(span, senses=(Sense(role.FILLER),)) if span.end <= opening.end else span for span in spans]
    shift = max([0, *(span.end for span in kept if not span.borrowed)]) + 1 - spans[0].start
    moved = []
    for span in spans:
        senses = tuple(
            counted_from(sense, span, earlier) if sense.role == role.PERIOD else _like_the_earlier(sense, old, setting)
            for sense in _for_the_same_slot(span, old)
        )
        moved.append(replace(span, senses=senses, start=span.start + shift, end=span.end + shift))
    return sorted([*kept, *moved], key=lambda span: span.start)


def _revalued(sense: Sense, edit: Stretch) -> Sense:
    """After `how many of those...`, `the same for X` replaces the value by which those were chosen."""
    if sense.role != role.REFERENT or not is_parallel(edit) or edit.only(*NARROWING):
        return sense
    changes: dict[object, object] = {}
    for part, label in parts(sense.conditions, sense.label or ""):
        for new in edit.senses(role.ADJECTIVE, role.NAME, role.NOUN):
            match part, new.conditions:
                case OneOf(value), [OneOf(other) as choice] if (label, value) == (new.label, other):
                    changes[part] = choice
                case Named(), [Named() as names] if label == new.label:
                    changes[part] = names
    return replace(sense, conditions=rewrite(sense.conditions, lambda part: changes.get(part, part)))


def _of_the_new_kind(sense: Sense, edit: Stretch, setting: Setting) -> Sense:
    """What was said of any item holds for the kind of item that the edit names."""
    named = {each.label for each in edit.senses(role.NAME, role.NOUN) if each.label}
    kinds = [label for label in named if sense.label in setting.company.schema.lineage(label)]
    return replace(sense, label=kinds[0]) if len(kinds) == 1 and sense.role != role.NAME else sense


def _for_the_same_slot(span: Span, earlier: Sequence[Item]) -> Sequence[Sense]:
    """After a category, a word that names both a category and a supplier is the category."""
    slots = {item.slot for item in earlier if item.fits}
    return [sense for sense in span.senses if Item.of(span, sense).slot in slots - {None}] or span.senses


def _like_the_earlier(sense: Sense, earlier: Sequence[Item], setting: Setting) -> Sense:
    """After `blue paint 5l`, `the 1l` is blue paint 1l, and `red` is red paint 5l."""
    if sense.role != role.NAME or not sense.argument.several:
        return sense
    names = [item for item in earlier if item.is_one_thing and item.label == sense.label]
    if not names or setting.company.schema.labels[names[0].label].names == "proper":
        return sense
    said = set().union(*(_words_of(*entity) for item in names for entity in item.argument.entities))
    ranked = sorted((len(_words_of(*entity) ^ said), entity) for entity in sense.argument.entities)
    if len(ranked) < 2 or ranked[0][0] == ranked[1][0]:
        return sense
    _, (key, name) = ranked[0]
    return replace(sense, conditions=(Named((key,)),), argument=Fits(((key, name),)))


def _words_of(key: str, name: str) -> set[str]:
    return {*PLAIN.words(name), *PLAIN.words(key)}
