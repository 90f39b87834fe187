"""Places in which a word that is usually idle means something, and so must not be dropped."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.columns import HUMPED
from agent.planner.comparisons import COMPARATORS
from agent.planner.items import CONTENT, FIGURES
from agent.planner.position import Position
from agent.planner.question_words import follows_a_noun
from agent.planner.senses import Sense, Span
from agent.planner.stretch import FINITE, Stretch
from cypher.kinds import kind_of
from graphdb.schema import NUMERIC

DETERMINERS = ("count", "which", "list", "the", "a", "any", "all", "each")


def _exact(place: Position) -> tuple[Sense, ...]:
    """`One` is idle in "the open one", but not in "only one order"."""
    if place.word.text.lower() in place.setting.usage.just_one and Stretch(tuple(place.before[:1])).only("a"):
        return (Sense(role.UNKNOWN),) if any(word.has(role.NOUN) for word in place.after[:1]) else ()
    is_counting = any(word.has("only", *COMPARATORS) for word in place.before[:2]) and place.word.has(role.FILLER)
    return place.keeping(role.NUMBER) if is_counting and any(word.has(role.NOUN) for word in place.after[:2]) else ()


def unknown_modifier(place: Position) -> tuple[Sense, ...]:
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
    verbs = [each for each in place.before if each.text.lower() not in usage.before_common_words]  # "are we ok on"
    ends_a_predicate = is_last and any(each.is_only("be") for each in verbs[:1])
    moves = is_last and word in usage.movements and any(each.is_only(role.LIGHT) for each in place.before[:1])
    makes_a_state = (
        makes_a_state or moves or (ends_a_predicate and word in usage.particles and place.word.is_only(role.FILLER))
    )
    if not (makes_a_state or (goes_on and word in usage.closing_fillers)):
        return ()
    return place.keeping(*CONTENT) or (Sense(role.UNKNOWN),)


def _recent(place: Position) -> tuple[Sense, ...]:
    """`New` adds nothing in "new loans this week", if loans are dated by when they began."""
    if place.word.text.lower() not in place.setting.usage.recent or not Stretch(tuple(place.after)).maybe(role.PERIOD):
        return ()
    company, nouns = place.setting.company, Stretch(tuple(place.after[:1])).senses(role.NOUN)
    dates = [(company.terms.habits[each.label].date, each.label) for each in nouns if each.label]
    has_begun = dates and all(date and not kind_of(date, label, company.schema).ahead for date, label in dates)
    return (Sense(role.FILLER),) if has_begun else ()


def _manner(place: Position) -> tuple[Sense, ...]:
    """`Well` and `again` are idle, but not in "is it selling well" or "did they borrow it again"."""
    word, usage, before = place.word.text.lower(), place.setting.usage, Stretch(tuple(place.before))
    is_repeated = word in usage.repeating and before.only(role.VERB) and place.opening[0].is_only("aux", "have")
    is_judged = word in usage.manners and Stretch(before.spans[:1]).maybe(role.VERB)
    return (Sense(role.UNKNOWN),) if is_repeated or is_judged else ()


def _range(place: Position) -> tuple[Sense, ...]:
    """`To` is idle, but not in `40 to 50`."""
    ends = Stretch((*place.before[:1], *place.after[:1]))
    is_a_link = place.word.is_only(role.FILLER) and place.word.text.lower() in place.setting.grammar.time["to"]
    return (Sense("to"),) if is_a_link and ends.maybe(role.NUMBER)[1:] else ()


def _scope(place: Position) -> tuple[Sense, ...]:
    """A filler that follows what it takes in or leaves out."""
    word, usage = place.word.text.lower(), place.setting.usage
    table = ((usage.either_way, _takes_both), (usage.taking_in, _takes_in), (usage.leaving_out, _leaves_out))
    roles = (role_of(Stretch(tuple(place.before)), place.after) for words, role_of in table if word in words)
    return tuple(map(Sense, filter(None, roles)))


def _takes_both(before: Stretch, _after: list[Span]) -> str | None:
    """`Or not` is idle in "is it late or not", but takes both in "how many loans, late or not"."""
    is_judged = not before or before.words[-1].has("be", "aux", "have", "whether")
    is_of_many = before.plurals or before.maybe(*FIGURES)
    return "included" if is_of_many and not is_judged and before.spans[0].has(role.ADJECTIVE) else None


def _takes_in(before: Stretch, after: list[Span]) -> str | None:
    """`Also` is idle, but not in `Late ones also.`"""
    is_terse = before.maybe(role.ADJECTIVE) and not before.maybe(*FINITE)
    return "included" if is_terse and not Stretch(tuple(after)) else None


def _leaves_out(before: Stretch, after: list[Span]) -> str | None:
    """`Out` in `..., late loans out`."""
    is_last = all(each.is_only("comma", role.MARK) for each in after[:1])
    if not (is_last and Stretch(before.spans[:1]).maybe(role.NOUN, "those")):
        return None
    return "excepted" if any(each.is_only("comma") for each in before.spans[:4]) else role.UNKNOWN


def _sequel(place: Position) -> tuple[Sense, ...]:
    """`Then` is idle, but not in "who borrowed and then complained"."""
    if place.word.text.lower() not in place.setting.usage.sequels:
        return ()
    words = Stretch((*place.before, *place.after))
    deeds = [word for word in words.maybe(role.VERB) if not word.is_plural_noun]
    is_joined = any(word.has("and") and any(deed.end <= word.start for deed in deeds) for word in place.before)
    return (Sense(role.UNKNOWN),) if is_joined and deeds[1:] else ()


def _asked_for(place: Position) -> tuple[Sense, ...]:
    """`Position` is idle in "the stock position", but not in "what position does X hold"."""
    before, after = Stretch(tuple(place.before[:1])), Stretch(tuple(place.after[:1]))
    is_picked = place.word.has(role.FILLER) and before.only("which") and after.only("aux")
    is_a_noun = place.word.text.lower() in place.setting.usage.idle_nouns
    return (place.keeping(*CONTENT) or (Sense(role.UNKNOWN),)) if is_picked and is_a_noun else ()


def _of_a_column(place: Position) -> tuple[Sense, ...]:
    """`Value` is idle in "the `unitPrice` value" and "the city values", but not in "the order value"."""
    if not place.before or place.word.text.lower() not in place.setting.usage.column_values:
        return ()
    column, schema = place.before[0], place.setting.company.schema
    senses = Stretch((column,)).senses(role.ATTRIBUTE)
    is_text = bool(senses) and all(
        each.value and kind_of(each.value, each.label or "", schema).type not in NUMERIC for each in senses
    )
    return (Sense(role.FILLER),) if HUMPED.fullmatch(column.text) or is_text else ()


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


FILLER_RULES = (
    _exact,
    _unfinished,
    _recent,
    _manner,
    _range,
    _scope,
    _sequel,
    _asked_for,
    _of_a_column,
    _part_of_a_phrase,
)
