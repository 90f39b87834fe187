"""Whether a word is a verb, and which of its senses as one is meant, as far as its place tells."""

from dataclasses import replace
from itertools import permutations

from agent.planner import senses as role
from agent.planner.fillers import DETERMINERS
from agent.planner.position import Position
from agent.planner.senses import Sense
from agent.planner.stretch import Stretch
from cypher.kinds import kind_of
from cypher.plan import OneOf
from cypher.walk import spelled_out

RANKS = ("largest", "most")
OWNERS = ("they", "it")


def _passive(place: Position) -> tuple[Sense, ...]:
    """`Ordered by students` sorts nothing."""
    following = Stretch(tuple(place.after[:1]))
    is_a_doer = following.only(role.NAME, role.ADJECTIVE) or following.plurals
    return (Sense(role.UNKNOWN),) if is_a_doer and place.word.text.lower() in place.setting.usage.also_passive else ()


def _done_by(place: Position) -> tuple[Sense, ...]:
    """`Lent by X` is a deed, and not the state of another thing."""
    deeds = {sense.label for sense in place.keeping(role.VERB)}
    link, doer = Stretch(tuple(place.after[:1])), Stretch(tuple(place.after[1:2]))
    if not (deeds and place.word.has(role.ADJECTIVE) and link.only("by") and doer.maybe(role.NAME, role.ADJECTIVE)):
        return ()
    return tuple(sense for sense in place.word.senses if sense.role != role.ADJECTIVE or sense.label in deeds)


def _money_or_units(place: Position) -> tuple[Sense, ...]:
    """`How much did X sell` asks for money. In any other question, such a verb is of units."""
    schema, verbs = place.setting.company.schema, [each for each in place.keeping(role.VERB) if each.value]
    money = [each for each in verbs if each.value and kind_of(each.value, each.label or "", schema).type == "money"]
    units = [each for each in verbs if each not in money and any(each.label == other.label for other in money)]
    if not units:
        return ()
    opening = place.opening
    is_money = opening[1:] and opening[0].has("amount") and opening[1].is_only("aux", "have")
    return tuple(sense for sense in place.word.senses if sense not in (units if is_money else money))


def _done_by_us(place: Position) -> tuple[Sense, ...]:
    """What `we sell` is not what another party does for us."""
    usage, terms = place.setting.usage, place.setting.company.terms
    is_ours = any(word.text.lower() in usage.before_common_words for word in place.before[:1])
    if not (is_ours and place.word.text.lower() in usage.providing):
        return ()
    parties = {each.label for each in terms.implied.get("who", []) if not terms.habits[each.label].date}
    kept = tuple(each for each in place.word.senses if each.role != role.VERB or each.label not in parties)
    rest = replace(place, word=replace(place.word, senses=kept))
    return (_money_or_units(rest) or _on_the_lines(rest) or kept) if len(kept) < len(place.word.senses) else ()


def _party_to_a_sale(place: Position) -> tuple[Sense, ...]:
    """`Who buys` and `who do we sell to` ask for none of those that we buy from."""
    usage = place.setting.usage
    if not place.word.has("who") or place.before:
        return ()
    first, second, third, *_ = *" ".join(word.text.lower() for word in place.after).split(), "", "", ""
    if not (first in usage.acquiring or (second in usage.before_common_words and third in usage.providing)):
        return ()
    return tuple(each for each in place.keeping(role.NOUN) if _takes_part(place, each.label or ""))


def _destination(place: Position) -> tuple[Sense, ...]:
    """What is `sold to Japan` is not what comes from there: the place is that of a party to the deed."""
    usage = place.setting.usage
    match [word.text.lower() for word in place.before[:2]]:
        case [link, verb] if link in usage.infinitives and verb in usage.providing:
            values = [each for each in place.keeping(role.ADJECTIVE) if each.argument]
            far = [each for each in values if not _takes_part(place, each.label or "")]
            kept = tuple(each for each in place.word.senses if each not in far)
            return (kept or (Sense(role.UNKNOWN),)) if far else ()
    return ()


def _takes_part(place: Position, label: str) -> bool:
    """Whether such things are dated records, or linked directly to one."""
    terms = place.setting.company.terms
    routes = (terms.paths.between(label, other) for other, habits in terms.habits.items() if habits.date)
    return bool(terms.habits[label].date) or any(route and len(route.steps) == 1 for route in routes)


def _modal(place: Position) -> tuple[Sense, ...]:
    """`When should L-1 be back` asks for no rule."""
    is_dated = Stretch(tuple(place.before[:1])).only("when") and Stretch(tuple(place.after[:1])).only(role.NAME)
    is_unmet = Stretch(tuple(place.after)).only("have")  # "when should it have come" does not ask when it did
    return (Sense("aux"),) if is_dated and place.word.is_only("document") and not is_unmet else ()


def _in_the_past(place: Position) -> tuple[Sense, ...]:
    """`When did it arrive` does not ask when it is expected, if the word can also say that it has."""
    opening, schema = place.opening, place.setting.company.schema
    is_past = opening[1:] and opening[1].has("aux") and opening[1].text.lower() in place.setting.usage.past
    if not (is_past and opening[0].has("when")):
        return ()
    dated = [sense for sense in place.word.senses if sense.date]
    ahead = [sense for sense in dated if sense.date and kind_of(sense.date, sense.label or "", schema).ahead]
    done = {sense.label for sense in dated if sense not in ahead}
    dropped = [sense for sense in ahead if sense.label in done]
    return tuple(sense for sense in place.word.senses if sense not in dropped) if dropped else ()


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
    if before and before.has("who") and any(word.has(*OWNERS) for word in place.after[:1]):
        return place.word.without(role.NOUN)  # "who supplies their glue"
    after_subject = before and before.text.lower() in place.setting.grammar.before_verbs
    return place.word.without(role.VERB) if _opens_a_phrase(place) and not after_subject else ()


def _opens_a_phrase(place: Position) -> bool:
    """Whether the word before is one that a noun follows: `the`, `average`, `the first`, or `2025` before a plural."""
    if not place.before:
        return True
    before = place.before[0]
    return (
        before.is_only(*DETERMINERS, "regardless", "owns", "they", *RANKS, role.ADJECTIVE)
        or (place.word.is_plural_noun and (before.is_only(role.NUMBER) or before.has(role.PERIOD)))
        or (before.has("avg") and before.text.lower() not in place.setting.usage.on_average)
        or (before.has("earliest", "latest") and any(word.is_only("the") for word in place.before[1:2]))
    )


def _on_the_lines(place: Position) -> tuple[Sense, ...]:
    """`What did X order` asks what was on the orders, if the verb can be said of their lines."""
    labels, clause = place.setting.company.schema.labels, Stretch((*reversed(place.before), *place.after))
    lines = [each for each in place.keeping(role.VERB) if each.value and labels[each.label or ""].link]
    opening = place.opening
    if not (lines and opening[1:] and opening[0].has("which") and opening[1].is_only("aux", "have")):
        return ()
    if clause.maybe(role.UNIT, "sum", "overall", "avg", role.ATTRIBUTE):
        return ()
    wholes = {label for label, habits in place.setting.company.terms.habits.items() if habits.date}
    return tuple(each for each in place.keeping(role.VERB) if each in lines or each.label not in wholes)


VERB_RULES = (
    _passive,
    _done_by,
    _done_by_us,
    _party_to_a_sale,
    _destination,
    _money_or_units,
    _modal,
    _in_the_past,
    _state_reached,
    _on_the_lines,
    _noun,
)
