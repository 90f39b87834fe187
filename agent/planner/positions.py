"""Words whose place tells their sense, before any search: `who` asks at the start, and not after a noun."""

from dataclasses import replace
from itertools import permutations

from agent.planner import senses as role
from agent.planner.comparisons import COMPARATORS, TRAILING
from agent.planner.item import WH_WORDS
from agent.planner.items import CONTENT, FIGURES, Setting
from agent.planner.position import Position
from agent.planner.question_words import follows_a_noun, subordinate_when, which_or_that, who_or_where
from agent.planner.senses import Sense, Span
from agent.planner.stretch import FINITE, Stretch
from cypher.plan import OneOf
from cypher.walk import spelled_out

DETERMINERS = ("count", "which", "list", "the", "a", "any", "all", "each")
RANKS = ("largest", "most")
UNSETTLED = frozenset(
    {role.FILLER, role.LIGHT, role.VERB, role.NUMBER, *WH_WORDS, "list", "when", "which", "relative", "growth"}
    | {"including", "included", "excepted", "and", "or", "not", "most", "least", "smallest", *TRAILING}
)


def settled(span: Span, clause: Stretch, setting: Setting) -> Span:
    """The span with the senses that the first rule to apply leaves it. A rule that does not apply gives none."""
    if span.roles.isdisjoint(UNSETTLED):
        return span
    before = [word for word in reversed(clause.spans) if word.end <= span.start]
    whole = next((word for word in clause if word.start == span.start), span)
    place = Position(span, whole, before, [word for word in clause if word.start >= span.end], setting)
    for rule in RULES:
        if senses := rule(place):
            return replace(span, senses=senses)
    return span


def _exact(place: Position) -> tuple[Sense, ...]:
    """`One` is idle in "the open one", but not in "only one order"."""
    if place.word.text.lower() in place.setting.usage.just_one and Stretch(tuple(place.before[:1])).only("a"):
        return (Sense(role.UNKNOWN),) if any(word.has(role.NOUN) for word in place.after[:1]) else ()
    is_counting = any(word.has("only", *COMPARATORS) for word in place.before[:2]) and place.word.has(role.FILLER)
    return place.keeping(role.NUMBER) if is_counting and any(word.has(role.NOUN) for word in place.after[:2]) else ()


def _unknown_modifier(place: Position) -> tuple[Sense, ...]:
    """`Urgent` is idle in "list the orders, urgent", but not in "how many urgent orders"."""
    word, grammar = place.word, place.setting.grammar
    if grammar.modifiers_follow or word.end - word.start > 1 or not word.is_only(role.FILLER, role.LIGHT):
        return ()
    if word.text.lower() in (*grammar.idle_modifiers, *grammar.prepositions) or word.text.endswith(
        grammar.adverb_endings
    ):
        return ()
    before = next((other for other in place.before if not other.is_only(role.ADJECTIVE)), None)
    after = next((other for other in place.after if not other.is_only(role.ADJECTIVE)), None)
    modifies = (not before or before.has(*DETERMINERS)) and after and after.has(role.NOUN)
    return (Sense(role.UNKNOWN),) if modifies else ()


def _unfinished(place: Position) -> tuple[Sense, ...]:
    """`At the end` is idle, but not in "at the end of May". Nor is `out of` in "out of stock"."""
    goes_on = any(word.has(role.PERIOD, role.ADJECTIVE) for word in place.after[:1])
    word, usage = place.word.text.lower(), place.setting.usage
    noun = next((each for each in place.after[:1] if each.has(role.NOUN)), None)
    makes_a_state = noun and word in (usage.before_plurals if noun.is_plural_noun else usage.before_singulars)
    is_last = not Stretch(tuple(place.after)) or place.after[0].text.lower() in usage.after_particles
    ends_a_predicate = is_last and any(each.is_only("be") for each in place.before[:1])
    makes_a_state = makes_a_state or (ends_a_predicate and word in usage.particles and place.word.is_only(role.FILLER))
    if not (makes_a_state or (goes_on and word in usage.closing_fillers)):
        return ()
    return place.keeping(*CONTENT) or (Sense(role.UNKNOWN),)


def _either_way(place: Position) -> tuple[Sense, ...]:
    """`Or not` is idle in "is it late or not", but takes both in "how many loans, late or not"."""
    before = Stretch(tuple(place.before))
    if place.word.text.lower() not in place.setting.usage.either_way or not before:
        return ()
    is_judged = before.words[-1].has("be", "aux", "have", "whether") or not (before.plurals or before.maybe(*FIGURES))
    return (Sense("included"),) if before.spans[0].has(role.ADJECTIVE) and not is_judged else ()


def _taken_in(place: Position) -> tuple[Sense, ...]:
    """`Also` is idle, but not in `Late ones also.`"""
    before = Stretch(tuple(place.before))
    is_last = place.word.text.lower() in place.setting.usage.taking_in and not Stretch(tuple(place.after))
    is_terse = before.maybe(role.ADJECTIVE) and not before.maybe(*FINITE)
    return (Sense("included"),) if is_last and is_terse else ()


def _left_out(place: Position) -> tuple[Sense, ...]:
    """`Out` in `..., late loans out`."""
    word, before = place.word, Stretch(tuple(place.before[:1]))
    is_last = all(each.is_only("comma", role.MARK) for each in place.after[:1])
    if word.text.lower() not in place.setting.usage.leaving_out or not (is_last and before.maybe(role.NOUN, "those")):
        return ()
    return (Sense("excepted" if any(each.is_only("comma") for each in place.before[:4]) else role.UNKNOWN),)


def _asked_for(place: Position) -> tuple[Sense, ...]:
    """`Position` is idle in "the stock position", but not in "what position does X hold"."""
    before, after = Stretch(tuple(place.before[:1])), Stretch(tuple(place.after[:1]))
    is_picked = place.word.has(role.FILLER) and before.only("which") and after.only("aux")
    is_a_noun = place.word.text.lower() in place.setting.usage.idle_nouns
    return (place.keeping(*CONTENT) or (Sense(role.UNKNOWN),)) if is_picked and is_a_noun else ()


def _part_of_a_phrase(place: Position) -> tuple[Sense, ...]:
    """If `apart from X`, `number of orders` or `who shipped` has no reading, its first word alone gives a wrong one."""
    word, whole = place.word, place.whole
    rest = Stretch(tuple(each for each in place.after if each.start >= whole.end)[:1])
    is_bound = whole.end > word.end and (
        (word.has("excepted") and whole.is_only("except"))
        or (word.has("most", "least", role.FILLER) and whole.has(*COMPARATORS) and rest.maybe(role.NUMBER))
        or (word.has(role.FILLER) and whole.has("count") and rest.plurals)
        or (word.has("included", role.FILLER) and whole.is_only("and"))
        or (word.has(role.FILLER) and _unfinished(replace(place, word=whole, after=list(rest))))
        or (word.has("who") and whole.is_only(role.NOUN) and not follows_a_noun(place))
    )
    return (Sense(role.UNKNOWN),) if is_bound else ()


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
    if word.has("including") and before.only("the"):
        return word.without("including")
    if word.has("avg") and before.only("the"):
        return place.keeping("avg")
    if word.has("except") and word.has("excepted") and not place.before:
        return place.keeping("except")
    if word.has(*COMPARATORS) and after.only(role.NUMBER, role.ATTRIBUTE, role.PERIOD) and after.maybe(role.NUMBER):
        return word.without(role.FILLER)
    if word.is_only(*TRAILING) and after.only(role.NUMBER):
        return (Sense(role.UNKNOWN),)
    if word.has("smallest") and after.maybe(role.NOUN):
        return word.without(role.ATTRIBUTE)
    if word.has("most") and word.has("largest"):
        return word.without("largest" if after.plurals else "most")
    return ()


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


def _state_reached(place: Position) -> tuple[Sense, ...]:
    """Where a word has a narrow and a wide sense, the past takes the wide: what is delivered `has been shipped`."""
    states = place.keeping(role.ADJECTIVE)
    for narrow, wide in permutations(states, 2):
        match narrow.label == wide.label, *spelled_out(narrow.conditions), *spelled_out(wide.conditions):
            case True, OneOf(value, few), OneOf(other, more) if value == other and {*few} < {*more} and wide.secondary:
                said = {word.text.lower() for word in [*place.before, *place.after[:1]]}
                opens = any(word.is_only("have") for word in place.before[-1:])
                is_named = any(word.has(role.NOUN) for word in place.after[:1]) or any(
                    word.has(role.ATTRIBUTE) and not word.has(role.NOUN) for word in place.before[:2]
                )
                if is_named or (said.isdisjoint(place.setting.usage.past) and not opens):
                    return tuple(sense for sense in place.word.senses if sense is not wide)
                widened = replace(narrow, conditions=wide.conditions)
                return tuple(widened if sense is narrow else sense for sense in place.word.senses if sense is not wide)
    return ()


def _request(place: Position) -> tuple[Sense, ...]:
    """`State the amount`, but `what state is it in`. `The list price` asks for no list."""
    names_a_value = place.whole.is_only(role.ATTRIBUTE) or Stretch(tuple(place.after[:1])).only(role.ATTRIBUTE)
    if place.word.has("list") and names_a_value and Stretch(tuple(place.before[:1])).only("the"):
        return (Sense(role.UNKNOWN),)
    if place.word.has("list") and place.word.has(role.LIGHT) and not place.before:
        return place.keeping("list")
    if not (place.word.has("list") and place.word.has(*CONTENT)):
        return ()
    return place.word.without("list") if Stretch(tuple(place.before)) else place.keeping("list")


def _noun(place: Position) -> tuple[Sense, ...]:
    """`Orders` is a verb only after its subject."""
    is_a_total = any(sense.role == role.ATTRIBUTE and sense.function for sense in place.word.senses)
    if not ((place.word.has(role.NOUN) or is_a_total) and place.word.has(role.VERB)):
        return ()
    before = place.before[0] if place.before else None
    is_compared = any(word.has("more", "fewer", ">", "<") for word in place.after[:1])
    if is_compared and not place.word.is_plural_noun and any(word.is_only("aux") for word in place.before):
        return place.word.without(role.NOUN)  # "did shops order more"
    follows_subject = before and before.has(role.NOUN) and any(word.has("which") for word in place.before[1:2])
    if follows_subject and any(word.is_only("the", "most", "least") for word in place.after[:1]):
        return place.word.without(role.NOUN)  # "which supplier supplies the most"
    opens_phrase = not before or before.is_only(*DETERMINERS, "regardless", "owns", "they", *RANKS, role.ADJECTIVE)
    opens_phrase |= bool(before and before.is_only(role.NUMBER) and place.word.is_plural_noun)
    after_subject = before and before.text.lower() in place.setting.grammar.before_verbs
    return place.word.without(role.VERB) if opens_phrase and not after_subject else ()


def _on_the_lines(place: Position) -> tuple[Sense, ...]:
    """`What did X order` asks what was on the orders, if the verb can be said of their lines."""
    labels, clause = place.setting.company.schema.labels, Stretch((*reversed(place.before), *place.after))
    lines = [each for each in place.keeping(role.VERB) if each.value and labels[each.label or ""].link]
    opening = Stretch(tuple(reversed(place.before))).words
    if not (lines and opening[1:] and opening[0].has("which") and opening[1].is_only("aux", "have")):
        return ()
    if clause.maybe(role.UNIT, "sum", "overall", "avg", role.ATTRIBUTE):
        return ()
    wholes = {label for label, habits in place.setting.company.terms.habits.items() if habits.date}
    return tuple(each for each in place.keeping(role.VERB) if each in lines or each.label not in wholes)


def _scaling(place: Position) -> tuple[Sense, ...]:
    """With nothing to compare it to, `500 boxes` is how many are to be made."""
    compared = any(
        word.has(*COMPARATORS, *TRAILING, "between", "and") for word in [*place.before[:1], *place.after[:1]]
    )
    return place.keeping(role.ATTRIBUTE) if place.word.has(role.NUMBER) and not compared else ()


RULES = (
    _exact,
    _unfinished,
    _either_way,
    _taken_in,
    _left_out,
    _asked_for,
    _part_of_a_phrase,
    _growth,
    _unknown_modifier,
    _operator,
    _abbreviation,
    _denial,
    _correlative,
    _whole,
    _state_reached,
    _request,
    _on_the_lines,
    _noun,
    _scaling,
    subordinate_when,
    who_or_where,
    which_or_that,
)
