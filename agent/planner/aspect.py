"""Verbs for what is going on, still goes on or once did, which must not be read as whatever is on record."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.position import Position
from agent.planner.senses import Sense
from agent.planner.stretch import Stretch
from agent.planner.unrealised import is_on_record, without_the_record


def _former_habit(place: Position) -> tuple[Sense, ...]:
    """Those who `used to borrow` have stopped, which no plan says. The glue `used to make` a book has not."""
    usage, following = place.setting.usage, Stretch(tuple(place.after[1:2]))
    if not (place.after and f"{place.word.text} {place.after[0].text}".lower() in usage.former_habits):
        return ()
    is_a_tool = any(word.text.lower() in usage.making for word in following)
    is_a_habit = following.maybe(role.VERB, role.ADJECTIVE, role.LIGHT, "be", "have") and not is_a_tool
    return (Sense(role.UNKNOWN),) if is_a_habit else ()


def _still_done(place: Position) -> tuple[Sense, ...]:
    """One loan, long ago, does not show that we `still lend` to someone."""
    beside = [*place.before[:1], *place.after[:1]] if place.setting.grammar.modifiers_follow else place.before[:1]
    if not any(word.text.lower() in place.setting.usage.persisting for word in beside):
        return ()
    before = Stretch(tuple(place.before))
    if before.maybe("not") or _is_tied_down(place) or not (kept := _without_deeds(place)):
        return ()
    may_be_a_noun = place.setting.grammar.modifiers_follow or before.maybe("be", "any")  # "are there still loans"
    return kept if may_be_a_noun else replace(place.word, senses=(*kept, Sense(role.UNKNOWN))).without(role.NOUN)


def _being_done(place: Position) -> tuple[Sense, ...]:
    """The loans that `are being renewed` are not those that were, unlike those lost `after being renewed`."""
    match place.before[:2]:
        case [being, subject] if being.text.lower() in place.setting.usage.undergoing:
            is_finite = subject.has("be", "not", role.NOUN, role.NAME) or _says_now(subject.text, place)
            is_dated = Stretch(tuple(place.after)).maybe(role.PERIOD) and place.word.has(role.VERB)
            return without_the_record(place) if is_finite and place.word.has(*role.MODIFIERS) and not is_dated else ()
    return ()


def _going_on(place: Position) -> tuple[Sense, ...]:
    """What `we are binding` is unfinished, and `right now` it is in progress, if the company has such a state."""
    setting, before = place.setting, Stretch(tuple(place.before))
    if not place.word.text.lower().endswith(setting.usage.ongoing_endings) or _is_tied_down(place):
        return ()
    is_present = any(word.text.lower() not in setting.usage.past for word in before.only("be"))
    if not (is_present or place.word.end - place.word.start > 1):
        return ()
    is_now = any(_says_now(word.text, place) for word in (*place.before, *place.after))
    verbs = [each for each in place.keeping(role.VERB) if each.label and not each.date]
    for verb in (each for each in verbs if setting.state(each.label or "", setting.usage.in_progress)):
        state = setting.usage.in_progress if is_now else setting.usage.unfinished
        return (replace(verb, conditions=setting.state(verb.label or "", state)),)
    return _without_deeds(place) if is_now else ()


def _says_now(text: str, place: Position) -> bool:
    return text.lower() in (*place.setting.usage.now, *place.setting.usage.persisting)


def _is_tied_down(place: Position) -> bool:
    """A period or one record says which deeds are meant, whatever the tense."""
    clause, habits = Stretch((*place.before, *place.after)), place.setting.company.terms.habits
    labels = place.setting.company.schema.labels
    named = {sense.label or "" for sense in clause.senses(role.NAME)}
    periods = [word for word in clause.maybe(role.PERIOD) if not _says_now(word.text, place)]
    return bool(periods) or any(habits[label].date and not labels[label].names for label in named)


def _without_deeds(place: Position) -> tuple[Sense, ...]:
    """A verb for a state, such as `owe`, holds now."""
    senses = place.word.senses
    deeds = [each for each in place.keeping(role.VERB) if each.date or not each.conditions]
    if place.word.text.partition(" ")[0].endswith(place.setting.usage.ongoing_endings):
        deeds += [each for each in place.keeping(role.ATTRIBUTE) if each.conditions]  # "asking about"
    if not any(is_on_record(each, place) for each in deeds):
        return ()
    return tuple(each for each in senses if each not in deeds and each.role != role.LIGHT) or (Sense(role.UNKNOWN),)


ASPECT_RULES = (_former_habit, _being_done, _going_on, _still_done)
