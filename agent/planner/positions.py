"""Words whose place tells their sense, before any search: `who` asks at the start, and not after a noun."""

from dataclasses import replace
from itertools import permutations

from agent.planner import senses as role
from agent.planner.aspect import ASPECT_RULES
from agent.planner.comparisons import COMPARATORS, TRAILING
from agent.planner.fillers import FILLER_RULES, unknown_modifier
from agent.planner.item import WH_WORDS
from agent.planner.items import CONTENT, Setting
from agent.planner.position import Position
from agent.planner.question_words import relative_phrase, subordinate_when, which_or_that, who_or_where
from agent.planner.senses import Fits, Sense, Span
from agent.planner.stretch import Stretch
from agent.planner.unrealised import still_to_come, still_to_do
from agent.planner.verbs import VERB_RULES
from cypher.plan import Field

UNSETTLED = frozenset(
    {role.FILLER, role.LIGHT, role.VERB, role.NUMBER, *WH_WORDS, "list", "when", "which", "relative", "growth", "sort"}
    | {"including", "included", "excepted", "and", "or", "not", "most", "least", "smallest", "document"}
    | {*TRAILING, role.TEMPLATE, "whether", "all", role.ADJECTIVE}
)


def settled(span: Span, clause: Stretch, setting: Setting) -> Span:
    """The span with the senses that the first rule to apply leaves it. A rule that does not apply gives none."""
    if not _may_depend_on_its_place(span, setting):
        return span
    before = [word for word in reversed(clause.spans) if word.end <= span.start]
    whole = next((word for word in clause if word.start == span.start), span)
    place = Position(span, whole, before, [word for word in clause if word.start >= span.end], setting)
    for rule in RULES:
        if senses := rule(place):
            return replace(span, senses=senses)
    return span


def _may_depend_on_its_place(span: Span, setting: Setting) -> bool:
    if not span.roles.isdisjoint(UNSETTLED):
        return True
    text, usage = span.text.lower(), setting.usage
    first = text.partition(" ")[0]
    is_listed = text in (*usage.column_values, *usage.recent) or first in usage.personal_relatives
    is_shared = span.has(role.ATTRIBUTE) and (len(span.labels) > 1 or span.has(role.NOUN))
    is_a_total = span.has(role.NOUN) and any(each.function for each in span.senses)
    return is_listed or is_shared or is_a_total or first.endswith(usage.ongoing_endings)


def _growth(place: Position) -> tuple[Sense, ...]:
    """`Did orders fall in May?` does not ask whether there were any then."""
    word, before, phrases = place.word, Stretch(tuple(place.before[:1])), place.setting.grammar.operators["growth"]
    if word.has("growth") and before.only("a", role.NUMBER):
        return place.keeping("growth")
    if not (place.after and before.maybe(role.NOUN, role.ATTRIBUTE)):
        return ()
    first, whole = word.text.lower().partition(" ")[0], place.whole.text.lower()
    texts = {first, whole, f"{first} {place.after[0].text}"}
    is_asked = not texts.isdisjoint(phrases) and any(each.is_only("aux", "have") for each in place.before)
    is_timed = Stretch(tuple(place.after)).words == Stretch(tuple(place.after)).maybe(role.PERIOD)
    return (Sense("growth"),) if is_timed and (is_asked or whole in place.setting.usage.directions) else ()


def _operator(place: Position) -> tuple[Sense, ...]:
    """As in `the count of`, `under 500`, `minimum order` and `max orders`, the next word or the last tells."""
    word, before, after = place.word, Stretch(tuple(place.before[:1])), Stretch(tuple(place.after[:1]))
    if word.has("including") and (before.only("the") or (place.whole.end > word.end and place.whole.is_only("count"))):
        return word.without("including")
    is_a_verb = Stretch(tuple(place.before)).maybe("aux") or any(
        each.text.lower() in place.setting.grammar.subjects for each in place.before[:1]
    )
    if word.has("avg") and (before.only("the") or (after.maybe(*CONTENT) and not is_a_verb)):
        return place.keeping("avg")
    if word.has("except") and word.has("excepted") and not place.before:
        return place.keeping("except")
    if word.has(*COMPARATORS) and after.only(role.NUMBER, role.ATTRIBUTE, role.PERIOD) and after.maybe(role.NUMBER):
        return word.without(role.FILLER)
    if word.has(*COMPARATORS) and before.only("be") and Stretch(tuple(place.after[:2])).only(role.ATTRIBUTE):
        return word.without(role.FILLER)  # "is under the minimum"
    if word.is_only(*TRAILING) and after.only(role.NUMBER):
        return (Sense(role.UNKNOWN),)
    if word.has("smallest") and after.maybe(role.NOUN):
        return word.without(role.ATTRIBUTE)
    if word.has("most") and word.has("largest"):
        return word.without("largest" if after.plurals else "most")
    return ()


def _kind(place: Position) -> tuple[Sense, ...]:
    """`Students` and `a student` are things, though `student` may also describe one."""
    word, kinds = place.word, {(each.label, each.conditions) for each in place.keeping(role.NOUN)}
    modifies = any(each.has(role.NOUN, role.ADJECTIVE, role.ATTRIBUTE) for each in place.after[:1])
    is_a_thing = word.is_plural_noun or (Stretch(tuple(place.before[:1])).only("a") and not modifies)
    is_said_of_another = Stretch(tuple(place.before)).maybe("be", "or", "and", "not", "except", "comma")
    if not is_a_thing or is_said_of_another or place.setting.grammar.modifiers_follow:
        return ()
    kept = [each for each in word.senses if each.role != role.ADJECTIVE or (each.label, each.conditions) not in kinds]
    return tuple(kept) if len(kept) < len(word.senses) else ()


def _occurrences(place: Position) -> tuple[Sense, ...]:
    """`The most waits` are counted, though `wait` may also be how long one is."""
    if not any(word.has("most", "least", "count") for word in place.before[:1]):
        return ()
    kinds = {each.label for each in place.keeping(role.NOUN) if each.conditions and not each.function}
    is_a_value = any(each.label in kinds for each in place.keeping(role.ATTRIBUTE))
    return place.keeping(role.NOUN) if is_a_value else ()


def _usual_state(place: Position) -> tuple[Sense, ...]:
    """A noun may mean things in one state unless another is named: `takings`, but `lost takings`."""
    for usual, bare in permutations(place.keeping(role.NOUN), 2):
        if usual.label == bare.label and usual.conditions and not bare.conditions and bare.function:
            others = Stretch((*place.before, *place.after)).senses(role.ADJECTIVE, role.NOUN, role.VERB, role.ATTRIBUTE)
            is_stated = any(each.label == bare.label and _speaks_of_a_state(each, place) for each in others)
            return (bare if is_stated else usual,)
    return ()


def _speaks_of_a_state(sense: Sense, place: Position) -> bool:
    if isinstance(sense.value, Field) and sense.value.name in place.setting.usage.states:
        return True
    return bool(sense.conditions or sense.date) and not isinstance(sense.argument, Fits)


def _of_its_subject(place: Position) -> tuple[Sense, ...]:
    """In `orders for books that cost over 50`, it is the books that do, though orders have a cost too."""
    match place.before[:2]:
        case [link, noun] if link.has("relative") and not link.has("who") and place.word.is_only(role.ATTRIBUTE):
            subjects = {sense.label for sense in noun.senses if sense.role == role.NOUN}
            return tuple(sense for sense in place.word.senses if sense.label in subjects)
    return ()


def _concession(place: Position) -> tuple[Sense, ...]:
    """`List the loans, whether late or not` asks for no yes or no."""
    is_added = place.word.has("whether") and Stretch(tuple(place.before[:1])).only("comma")
    is_either_way = any(each.text.lower() in place.setting.usage.either_way for each in place.after)
    return (Sense(role.FILLER),) if is_added and is_either_way and Stretch(tuple(place.before)).plurals else ()


def _claim_of_all(place: Position) -> tuple[Sense, ...]:
    """`Ada all loans returned?` and `loans all returned?` ask for a yes or no. `All loans returned?` may not."""
    clause, grammar = Stretch((*reversed(place.before), *place.after)), place.setting.grammar
    said, after = clause.words, Stretch(tuple(place.after)).words
    if not (place.word.has("all") and after and after[-1].has(role.ADJECTIVE)) or after[-1].has(role.NOUN):
        return ()
    is_terse = all(word.has(role.NAME, role.NOUN, role.ADJECTIVE, "the", "owns", "they") for word in said)
    is_a_phrase = after[1:] and after[-1].end - after[-2].end > 1 and not after[-1].text.endswith(grammar.participles)
    is_asked = place.after[-1].text == "?" or (
        Stretch(tuple(place.before)).maybe(role.NAME) and _is_done(after[-1], place)
    )
    if is_a_phrase or not (is_terse and is_asked):
        return ()
    if not Stretch(tuple(place.before)).maybe(role.NAME, role.NOUN):
        return () if grammar.modifiers_follow else (Sense(role.UNKNOWN),)
    return (Sense("all", argument=role.OF_ALL),)


def _claim_of_settling(place: Position) -> tuple[Sense, ...]:
    """`Ada fines paid?` asks whether they all are."""
    if not _is_done(place.word, place) or [word.text for word in place.after] != ["?"]:
        return ()
    match [word for word in place.opening if not word.is_only("owns", "the")]:
        case [name, noun] if name.has(role.NAME) and noun.is_plural_noun:
            return tuple(replace(sense, argument=role.OF_ALL) for sense in place.keeping(role.ADJECTIVE))
    return ()


def _is_done(word: Span, place: Position) -> bool:
    return word.text.lower() in place.setting.usage.discharging


def _abbreviation(place: Position) -> tuple[Sense, ...]:
    """`No` denies nothing in `loan no. and date`."""
    is_short = place.word.text.lower() in place.setting.grammar.counting_abbreviations and place.word.has("not")
    named = Stretch(tuple(place.before[:1]))
    goes_on = any(not word.is_only("and", "comma", role.MARK, role.FILLER) for word in place.after[:1])
    is_a_number = is_short and named.maybe(role.NOUN, role.ATTRIBUTE) and not (named.plurals or goes_on)
    return (Sense(role.FILLER),) if is_a_number else ()


def _denial(place: Position) -> tuple[Sense, ...]:
    """In Italian, `mai` is never after a noun, and `né` is neither, then nor, though it is spelt as a pronoun."""
    word, before, after = place.word, Stretch(tuple(place.before)), Stretch(tuple(place.after))
    if word.has("not") and word.has("any"):
        is_never = any(each.has(role.NOUN, role.ADJECTIVE, "and") for each in place.before[:1]) and after
        return word.without("any" if is_never else "not")
    if not (word.has("or") and word.has("it") and Stretch(after.spans[:1]).maybe(*CONTENT)):
        return ()
    is_first = not before.maybe("not", "or") and after.maybe("or")
    return (Sense("not"),) if is_first else place.keeping("or") if before.maybe("not", "or") else ()


def _correlative(place: Position) -> tuple[Sense, ...]:
    """In Italian, `sia X sia Y` and `sia X che Y` are both X and Y."""
    if not (first := place.setting.usage.correlative):
        return ()
    word = place.word
    if word.text.lower() != first and not word.has("than"):
        return ()
    if sum(each.text.lower() == first for each in place.before) == 1:
        return (Sense("and"),)
    opens = word.text.lower() == first and any(each.text.lower() == first or each.has("than") for each in place.after)
    return (Sense("all", argument=role.BOTH),) if opens else ()


def _whole(place: Position) -> tuple[Sense, ...]:
    """`Among` in `the share of late shipments among exports`."""
    usage = place.setting.usage
    opens = place.word.has(role.FILLER) and place.word.text.lower() in (*usage.among, *usage.part_or_whole)
    has_part = opens and any(word.has("share") for word in place.before) and place.before[0].has(*CONTENT)
    return (Sense("among"),) if has_part else ()


def _request(place: Position) -> tuple[Sense, ...]:
    """`State the amount`, but `what state is it in`. `The list price` asks for no list."""
    if place.word.has(role.TEMPLATE) and not place.before and Stretch(tuple(place.after[:1])).only("the", role.NAME):
        return place.keeping(role.TEMPLATE)
    names_a_value = place.whole.is_only(role.ATTRIBUTE) or Stretch(tuple(place.after[:1])).only(role.ATTRIBUTE)
    if place.word.has("list") and names_a_value and Stretch(tuple(place.before[:1])).only("the"):
        return (Sense(role.UNKNOWN),)
    if place.word.has("list") and place.word.has(role.LIGHT) and not place.before:
        return place.keeping("list")
    if not (place.word.has("list") and place.word.has(*CONTENT)):
        return ()
    return place.word.without("list") if Stretch(tuple(place.before)) else place.keeping("list")


def _scaling(place: Position) -> tuple[Sense, ...]:
    """With nothing to compare it to, `500 boxes` is how many are to be made, and `5l` in `5l tins` names some."""
    compared = any(
        word.has(*COMPARATORS, *TRAILING, "between", "and") for word in [*place.before[:1], *place.after[:1]]
    )
    if compared or not place.word.has(role.NUMBER):
        return ()
    is_a_size = place.word.has(role.NAME) and any(word.has(role.NOUN) for word in place.after[:1])
    return place.keeping(role.NAME if is_a_size else role.ATTRIBUTE)


RULES = (
    *FILLER_RULES,
    _growth,
    unknown_modifier,
    _operator,
    _kind,
    _occurrences,
    _usual_state,
    _of_its_subject,
    _concession,
    _claim_of_all,
    _claim_of_settling,
    _abbreviation,
    _denial,
    _correlative,
    _whole,
    still_to_come,
    _request,
    still_to_do,
    *ASPECT_RULES,
    *VERB_RULES,
    _scaling,
    subordinate_when,
    relative_phrase,
    who_or_where,
    which_or_that,
)
