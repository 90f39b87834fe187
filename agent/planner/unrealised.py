"""Words for what is needed, awaited or still to come, which must not be read as what is on record."""

from agent.planner import senses as role
from agent.planner.position import Position
from agent.planner.senses import Fits, Sense
from agent.planner.stretch import Stretch
from cypher.kinds import kind_of
from cypher.plan import Field, OneOf


def still_to_do(place: Position) -> tuple[Sense, ...]:
    """The loans that `need to be renewed` or `will be late` are not those that were."""
    word = place.word
    if not (word.has(role.VERB, role.ADJECTIVE) and _is_unrealised(place)):
        return ()
    kept = without_the_record(place)
    before, deeds = Stretch(tuple(place.before)), {each.label for each in place.keeping(role.VERB) if each not in kept}
    is_measured = before.maybe(role.UNIT) and all(each.role == role.VERB for each in kept)
    is_their_deed = any(noun.label in deeds for noun in Stretch(tuple(before.only(role.NOUN))).senses(role.NOUN))
    # Its other senses are not meant in "how many boxes can we sell" or "which loans should we make".
    return (Sense(role.UNKNOWN),) if kept and (is_measured or (is_their_deed and not _may_lie_ahead(kept))) else kept


def _may_lie_ahead(senses: tuple[Sense, ...]) -> bool:
    return any(each.date or each.role == role.ADJECTIVE for each in senses)


def without_the_record(place: Position) -> tuple[Sense, ...]:
    """The word's other senses, if it has any for what is on record."""
    kept = tuple(sense for sense in place.word.senses if not is_on_record(sense, place))
    return (kept or (Sense(role.UNKNOWN),)) if len(kept) < len(place.word.senses) else ()


def still_to_come(place: Position) -> tuple[Sense, ...]:
    """Those who are `waiting for a loan` are not those who have one, unlike those waiting for a certain loan."""
    if place.word.text.lower() not in place.setting.usage.awaiting:
        return ()
    has_a_subject = any(word.has(role.NOUN, "be", "relative") for word in place.before[:1])
    match [word for word in Stretch(tuple(place.after)).words if not word.has("a", "by", "they")]:
        case [noun] if has_a_subject and any(_is_dated(each, place) for each in Stretch((noun,)).senses(role.NOUN)):
            return (Sense(role.UNKNOWN),)
    return ()


def _is_unrealised(place: Position) -> bool:
    usage = place.setting.usage
    if any(each.has("not") and each.text.lower().endswith(usage.infinitives) for each in place.before[:2]):
        return False  # "yet to be renewed" has its own denial
    said = "".join(f" {each.text.lower()}" for each in reversed(place.before[:3]))
    is_needed = place.word.text.lower().endswith(usage.undone_endings) and said.rpartition(" ")[2] in usage.needs
    opening = [each.text.lower() for each in place.opening[:1]]
    is_possible = Stretch(tuple(place.before[:1])).only("be") and set(opening) & {*place.setting.grammar.possibility}
    return bool(is_needed or is_possible) or said.endswith(tuple(f" {phrase}" for phrase in usage.unrealised))


def is_on_record(sense: Sense, place: Position) -> bool:
    """A date that lies ahead is not, nor is a decision that the company takes case by case."""
    company = place.setting.company
    if sense.role == role.ADJECTIVE:
        decided = {Field(each.header.explains) for each in company.templates.values()}
        is_a_decision = any(isinstance(each, OneOf) and each.value in decided for each in sense.conditions)
        return not (is_a_decision or isinstance(sense.argument, Fits))
    is_ahead = sense.date and kind_of(sense.date, sense.label or "", company.schema).ahead
    return _is_dated(sense, place) and not is_ahead


def _is_dated(sense: Sense, place: Position) -> bool:
    return bool(sense.label and place.setting.company.terms.habits[sense.label].date)
