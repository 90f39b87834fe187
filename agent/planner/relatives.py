"""The rule for a relationship between two things of one kind: `who reports to X`, `X's manager`."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.comparisons import COMPARATORS
from agent.planner.item import Item, Ranking
from agent.planner.items import CONTENT, Items, MisfitError
from agent.planner.rules import read_single
from cypher.plan import Aggregate, Field, Hop, Listing, Not, Related, Selection, Step

IDLE = ("the", "a", "be", "aux", "relative", "by", "any", "all")


def bind_relatives(items: Items) -> None:
    """A clause has one thing for each label, so the other of the two becomes a condition on it, or a value of it."""
    for word in items.each(role.NOUN, role.VERB):
        if not (step := _step_of(word)):
            continue
        nouns = {noun.label for noun in items.of(role.NOUN) if not noun.is_wh_word}
        if word.role == role.VERB and nouns and word.label not in nouns and not any(i.is_wh_word for i in items.all):
            word.role, word.label, word.conditions = role.LIGHT, "", ()  # one may manage a project, too
        else:
            for who in (item for item in items.all if item.is_wh_word and item.role == role.NOUN):
                who.label = word.label  # whatever `who` usually asks for
            _bind(items, word, step)


def _step_of(word: Item) -> Step | None:
    match word.conditions:
        case [Related(Hop(step, ()))] if step.label == word.label:
            return step
    return None


def _bind(items: Items, word: Item, step: Step) -> None:
    back = items.setting.company.terms.paths.back(step)
    is_noun = word.role == role.NOUN
    later = _name(items.after(word, skipping=[*IDLE, "they"]), word) or _name_after_title(items, word)
    later = later or _described_one(items, word)
    earlier = _name(items.before(word, skipping=[*IDLE, "owns", "have", "not"]), word)
    if later and later.borrowed and not is_noun and items.follows(word, "they"):  # "who does he report to"
        later, earlier = None, later
    if is_noun and items.follows(word, "owns") and earlier:  # "X's manager"
        items.remove(items.before(word))
        _relate(items, word, step, earlier)
    elif is_noun and earlier and earlier.touches(word):  # "X manager"
        _relate(items, word, step, earlier)
    elif is_noun and (name := _had_as(items, word)):
        items.remove(items.before(name), *items.between(name, word))
        _relate(items, word, back, name)
    elif is_noun and (having := _having(items, word)):
        _bind_had(items, word, back, having, later)
    elif later and is_noun and word.touches(later):
        raise MisfitError(word, later)
    elif later:
        _relate(items, word, step, later)
    elif earlier and not is_noun and items.of("which", role.NOUN):  # "who does X report to"
        _relate(items, word, back, earlier)
    elif is_noun and (items.follows(word, "they", "it") or items.of("each")):
        word.role, word.conditions, word.value = role.ATTRIBUTE, (), Field(None, (Hop(back),))
    elif not is_noun and items.precedes(word, "any", "not") is items.all[-1]:  # "to anyone", "to nobody"
        word.role = role.ADJECTIVE
        if items.all[-1].role == "not":
            word.conditions = (Not(word.conditions),)
        items.remove(items.all[-1])
    elif not is_noun and (most := _most_of_its_kind(items, word)):
        items.remove(items.after(most))
        _bind_had(items, word, step, [most], None)
    elif not is_noun or any(item is not word and _is_another(item, word) for item in items.of(*CONTENT)):
        raise MisfitError(word)


def _most_of_its_kind(items: Items, verb: Item) -> Item | None:
    """`Most` in `who manages the most people`."""
    most = items.precedes(verb, "most", skipping=["the"])
    noun = most and items.precedes(most, role.NOUN)
    return most if noun is items.all[-1] and noun and noun.label == verb.label and not noun.conditions else None


def _had_as(items: Items, word: Item) -> Item | None:
    """`X` in `who has X as their manager`."""
    name = _name(items.before(word, skipping=["they", "the", "a"]), word)
    return name if name and items.follows(name, "have") else None


def _is_another(item: Item, word: Item) -> bool:
    """`The manager of the oldest employee` speaks of two, and only a named one can be told apart."""
    return item.label == word.label and item.role == role.NOUN and item.start > word.start


def _name(item: Item | None, word: Item) -> Item | None:
    return item if item and item.label == word.label and item.role in (role.NAME, role.REFERENT) else None


def _name_after_title(items: Items, word: Item) -> Item | None:
    title = items.precedes(word, role.NOUN, skipping=IDLE)
    name = _name(items.after(title, skipping=["have"]), word) if title and title.label == word.label else None
    if title and name and not title.conditions:
        items.remove(*items.between(title, name), title)
        return name
    return None


def _described_one(items: Items, word: Item) -> Item | None:
    """In `the manager of the clerk who took loan 7`, all after `of` is read apart, and stands as a name would."""
    noun = items.precedes(word, role.NOUN, skipping=["the"])
    if not noun or noun.label != word.label or noun.plural or word.touches(noun) or not items.follows(noun, "the"):
        return None
    phrase = [noun, *items.rightwards(noun)]
    if not any(item.is_one_thing for item in phrase) or any(item.role in ("and", "be", "comma") for item in phrase):
        return None
    match read_single(Items([replace(item) for item in phrase], items.setting)).queries:
        case [Listing(Selection(word.label, where, None), "show", (), ())]:
            noun.conditions = where
            items.remove(*phrase[1:])
            return noun
    return None


def _having(items: Items, word: Item) -> list[Item]:
    """The words from `has` or `without` up to the noun, if it is something that another has."""
    before: list[Item] = []
    for item in items.leftwards(word):
        if item.role not in ("have", "not", "most", "the", "a", "any", role.NUMBER, *COMPARATORS):
            break
        before.append(item)
    if not before and (whose := items.follows(word, "relative")) and items.precedes(word, "be"):
        return [whose]
    is_denied_of_it = bool(before) and items.follows(before[-1], "be")  # "is not a manager"
    return before if any(item.role in ("have", "not") for item in before) and not is_denied_of_it else []


def _bind_had(items: Items, word: Item, step: Step, having: list[Item], name: Item | None) -> None:
    """`Has no manager`, `whose manager is X`, `has the most reports`, `has more than 3 reports`."""
    roles = {item.role for item in having}
    if name:
        _relate(items, word, step, name)
    elif roles & {"most", role.NUMBER}:
        word.role, word.conditions, word.value = role.ATTRIBUTE, (), Aggregate("count", None, (Hop(step),))
        if "most" in roles and role.NUMBER not in roles and not items.of(role.NUMBER):
            word.role, word.ranking = role.ADJECTIVE, Ranking(None, word.value, True, 1)
            items.remove(*(item for item in having if item.role == "most"))
    else:
        word.role, word.conditions = role.ADJECTIVE, (Related(Hop(step)),)


def _relate(items: Items, word: Item, step: Step, other: Item) -> None:
    if other.fits_several:
        raise MisfitError(other)
    word.conditions = (Related(Hop(step, other.conditions)),)
    items.remove(other, *items.of("they") if other.borrowed else ())
    others = [item for item in items.about(word.label, role.NOUN, role.NAME) if item is not word]
    word.role = role.ADJECTIVE if others else role.NOUN
