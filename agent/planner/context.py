"""What a question borrows from the context around it."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import date
from itertools import pairwise, takewhile

from agent.planner import senses as role
from agent.planner.cues import RANKING
from agent.planner.discourse import names_someone
from agent.planner.items import PRONOUNS, SMALL, Setting
from agent.planner.pronouns import loose_pronoun
from agent.planner.senses import Sense, Span
from agent.planner.sentences import Layout
from agent.planner.stretch import BLANK, WH, Stretch

SUBJECT_ROLES = (role.NOUN, role.ATTRIBUTE, role.VERB, role.UNIT)
DESCRIBING = (role.ADJECTIVE, role.PERIOD, "latest", "earliest", "largest")
ARTICLES = ("the", "a", "they")
REACH_OF_NOT = 3


def from_context(layout: Layout, setting: Setting) -> list[Span]:
    """The spans of the context that the first clause needs."""
    spans = _subject(layout, setting)
    wanted = _wanted(layout) if _is_open(layout.clauses[0]) or _asks_for_no_value_of_it(layout) else []
    if any(word.text.lower() in setting.usage.speaker for word in layout.clauses[0]):
        wanted += _speaker(layout.context)
    return [*spans, *(span for span in wanted if span not in spans)]


def _speaker(context: Stretch) -> list[Span]:
    """After `I am Ada Byron` or `Ada Byron here`, `my loans` are hers."""
    said = [word for word in context.words if not word.has("be", "it")]
    return said if len(said) == 1 and names_someone(said[0]) else []


def _is_open(question: Stretch) -> bool:
    """`What do we have for that customer?` leaves it to the context to say what is wanted."""
    words = question.words
    picks = any(first.has("which") and second.has(role.NOUN) for first, second in pairwise(words))
    says_little = all(span.has(*SMALL, *PRONOUNS, "which", "list", role.NOUN, role.NAME) for span in words)
    return says_little and not (picks or question.plurals or question.maybe("who"))


def _asks_for_no_value_of_it(layout: Layout) -> bool:
    """`What does it come to?` is no value of the thing that was named, so it is what was wanted of that."""
    question, named = layout.clauses[0], {sense.label for sense in layout.context.senses(role.NAME)}
    said = [span for span in question.words if not span.has(*SMALL, "which")]
    return bool(named and question.maybe("it") and said) and all(
        span.is_only(role.ATTRIBUTE) and named.isdisjoint(_labels(span)) for span in said
    )


def _wanted(layout: Layout) -> list[Span]:
    """What the context wishes for, even if no plan can give it, and the values that it mentions of a named thing."""
    words = [span for span in layout.context.words if not span.has("the", "a", "it", "they")]
    wishes = Stretch(tuple(wish for verb, wish in pairwise(words) if verb.has("list", "asks")))
    named = {sense.label for sense in layout.context.senses(role.NAME)}
    values = [span for span in layout.context.only(role.ATTRIBUTE) if _labels(span) & named and span not in wishes]
    strange = wishes.unknown if named else []  # "I need a favour" is no wish about anything
    if named and not layout.clauses[0].has_content and (states := layout.context.only(role.ADJECTIVE)):
        strange = [replace(states[0], senses=(Sense(role.UNKNOWN),))]  # it asks about these, but not what
    return [*wishes.only(role.ATTRIBUTE, role.ABSENT), *strange, *values]


def _subject(layout: Layout, setting: Setting) -> list[Span]:
    question = layout.clauses[0]
    has_its_owner = question.plurals and not loose_pronoun(question, setting)
    pronouns = {name for name in PRONOUNS if question.maybe(name) and not (has_its_owner and name == "they")}
    context = layout.context + (layout.asker if pronouns else Stretch())
    if _is_told_in_full(context, question, pronouns):
        return _description(context)
    may_be_supposed = layout.yes_or_no and not context.only(role.NAME)
    if not may_be_supposed and (record := _record_told_of(context, question, setting)):
        return [*_names(context, question, setting, pointed_at=True), *record]
    if not context.only(role.NAME):
        if "they" in pronouns and len(people := list(filter(names_someone, context))) == 1 and not context.plurals:
            return people
        if period := _time_told_of(context, question, setting):
            return period
        if layout.yes_or_no and context.words and context.words[0].has("a"):
            return []  # "a customer reports..." is a case supposed, not a record
        picks_from_them = "those" in pronouns and not question.only(role.NOUN) and bool(context.plurals)
        if picks_from_them or ((pronouns or not question.has_content) and not _has_a_subject(question)):
            return _description(context)
        if described := _described(context, question):
            return described
    if "it" in pronouns and (thing := _thing_told_of(context, question)):
        return thing
    names = _names(context, question, setting, bool(pronouns))
    if "it" in pronouns and (quantities := list(_quantities(context))):
        return [*quantities, *names, *context.only(role.ATTRIBUTE)]  # "... 300 boxes of X. What would that come to?"
    if pronouns <= {"it"} and (owner := _owner(names, question)):
        return [owner]
    if not (pronouns or names) and question.words and question.words[-1].has("any"):
        # "I'm in Lucca. Which customers are there?"
        return [fact for fact in _facts(context, question, ["there"]) if fact.senses[0].argument is not None]
    if not pronouns and (not names or question.only(role.NAME)):
        return names
    facts = _facts(context, question, pronouns)
    past = [span for span in context.only(role.PERIOD) if _is_over(span, setting.today)]
    return [*names, *facts, *(past if facts or _asks_of_the_same_deed(context, question, setting) else [])]


def _is_told_in_full(context: Stretch, question: Stretch, pronouns: Collection[str]) -> bool:
    """Whether the question points at all that the context says of a thing, and not just at a name in it."""
    if _only_asks_which(question, context):
        return True
    if not pronouns or question.only(role.NAME):
        return False
    if _points_at_the_plural(context, question, pronouns):
        return True
    pointed_at = {label for word, noun in pairwise(question.words) if word.has("it") for label in _labels(noun)}
    those = {label for word, noun in pairwise(question.words) if word.is_only("those") for label in _labels(noun)}
    if any(those & _labels(noun) for noun in context.maybe(role.NOUN)) and context.maybe(role.ADJECTIVE):
        return those.isdisjoint(sense.label for sense in context.senses(role.NAME))  # "name those readers"
    is_unnamed = pointed_at and pointed_at.isdisjoint(sense.label for sense in context.senses(role.NAME))
    for deed, article, noun in zip(context.words, context.words[1:], context.words[2:], strict=False):
        is_its_object = deed.has(role.VERB, role.ATTRIBUTE) and article.has("a") and noun.has(role.NOUN)
        if is_its_object and (pointed_at & _labels(noun) or (is_unnamed and question.maybe(role.NOUN))):
            return not context.unknown  # "X complained about a loan. When is that loan due?"
    if context.only(role.NAME):
        return False
    is_ranked = (
        context.maybe(*RANKING)
        and context.maybe(role.NOUN)
        and not (context.unknown or context.maybe("be", "aux", "have"))
    )
    return bool(is_ranked or ("those" in pronouns and context.maybe("not") and context.maybe(role.VERB)))


def _points_at_the_plural(context: Stretch, question: Stretch, pronouns: Collection[str]) -> bool:
    """In `X has some late loans. Can you list them?`, they are those loans, and not X."""
    if not context.plurals or "it" in pronouns or any(word.has("have", "by") for word in question.words[-2:-1]):
        return False
    is_a_party = any(map(names_someone, context)) and question.has_content
    return not is_a_party and ("those" in pronouns or "they" in pronouns)


def _only_asks_which(question: Stretch, context: Stretch) -> bool:
    """After `Some readers have late loans`, `Which readers?` does not ask for all of them."""
    match question.words:
        case [opener, noun] if opener.is_only("which") and noun.is_plural_noun:
            return any(_labels(noun) & _labels(told) for told in context.maybe(role.NOUN))
    return False


def _time_told_of(context: Stretch, question: Stretch, setting: Setting) -> list[Span]:
    """`I was off yesterday. How many calls did we get?` and `The audit covers May. Which loans ended in it?`"""
    periods = context.only(role.PERIOD)
    if len(periods) != 1 or not question.plurals or question.maybe(role.PERIOD, role.NAME, "overall", "all"):
        return []
    is_past = any(word.text.lower() in setting.usage.past for word in question.maybe("aux", "be"))
    is_pointed_at = question.maybe("it") and loose_pronoun(question, setting)
    return periods if is_pointed_at or (is_past and _is_over(periods[0], setting.today)) else []


def _thing_told_of(context: Stretch, question: Stretch) -> list[Span]:
    """In `X complained about a book. How many of it do we have?`, it is that book, and not X."""
    told = Stretch(tuple(takewhile(lambda span: not span.is_only(role.MARK, "comma"), context)))
    nouns = [noun for article, noun in pairwise(told.words) if article.has("a", "it") and noun.has(role.NOUN)]
    if len(nouns) != 1 or question.only(role.NOUN, role.NAME) or told.maybe("not") or not told.only(role.NAME):
        return []
    deeds = [
        span
        for span in told.only(role.VERB, role.ADJECTIVE, role.ATTRIBUTE)
        if any(each.conditions for each in span.senses)
    ]
    return [span for span in told if span in (*nouns, *deeds, *told.only(role.NAME))] if deeds else []


def _quantities(context: Stretch) -> Iterator[Span]:
    """Those that multiply a value given per unit, in only that sense."""
    for span in context.maybe(role.NUMBER):
        if senses := tuple(sense for sense in span.senses if sense.role == role.ATTRIBUTE):
            yield replace(span, senses=senses)


def _described(context: Stretch, question: Stretch) -> list[Span]:
    """After `late loans`, `what is the total fee?` and `which one is largest?` have no other things to be about."""
    if any(not span.has(*WH) for span in question.maybe(role.NOUN, role.NAME)) or context.maybe("not", "except"):
        return []
    picks_one = len(question.words[0].text.split()) > 1 and question.words[0].is_only("which")
    values = [sense for sense in question.senses(role.ATTRIBUTE) if not sense.function]
    for place, noun in reversed(list(enumerate(context))):
        modifiers = list(takewhile(lambda each: each.has(role.ADJECTIVE), reversed(context.spans[:place])))
        if modifiers and noun.has(role.NOUN) and (picks_one or _labels(noun) & {each.label for each in values}):
            return [*reversed(modifiers), replace(noun, senses=tuple(s for s in noun.senses if s.role == role.NOUN))]
    return []


def _asks_of_the_same_deed(context: Stretch, question: Stretch, setting: Setting) -> bool:
    """`X ordered in April. What did they buy?` is about April."""
    told = list(_records(context.words, setting))
    if len(told) != 1 or len(context.only(role.PERIOD)) != 1 or context.maybe("not", "except"):
        return False
    deed = Stretch(tuple(told[0]))
    labels = {sense.label for sense in deed.senses(role.VERB)}
    is_same = any(sense.label in labels for sense in question.senses(role.VERB))
    is_past = any(word.text.lower() in setting.usage.past for word in question.maybe("aux"))
    is_plain = all(word.has(*WH, "aux", "they", role.VERB, role.NOUN, role.UNIT) for word in question.words)
    return bool(deed.only(role.PERIOD)) and is_same and is_past and is_plain


def _record_told_of(context: Stretch, question: Stretch, setting: Setting) -> list[Span]:
    """In `X asks about their last order. What is the status?`, it is the status of that order, and not of X."""
    labels = setting.company.schema.labels
    are_parties = all(labels[span.senses[0].label or ""].names == "proper" for span in context.only(role.NAME))
    if not are_parties or question.plurals or question.only(role.NAME) or question.maybe("they"):
        return []
    phrases = list(_records(context.words, setting))
    if len(phrases) != 1 or context.maybe("not", "except"):
        return []
    told = Stretch(tuple(phrases[0]))
    parties = [sense for sense in question.senses(role.NOUN) if labels[sense.label or ""].names == "proper"]
    if not (told.maybe(role.NOUN) or question.maybe("it")) or (parties and not question.maybe(*WH)):
        return []
    if asked := {sense.label for sense in question.senses(role.ATTRIBUTE)}:
        return phrases[0] if any(asked & _labels(span) for span in told) else []
    is_bare = len(question.words) == 2 and question.words[0].has("which")
    return phrases[0] if question.maybe("it") or is_bare or not question.has_content else []


def _records(words: list[Span], setting: Setting) -> Iterator[list[Span]]:
    """The phrases that tell of a dated record: `their last order`, or `complained in May`."""
    for place, word in enumerate(words):
        before = list(takewhile(lambda each: each.has(*DESCRIBING) and not each.has("a"), reversed(words[:place])))
        period = [each for each in words[place + 1 : place + 2] if each.is_only(role.PERIOD)]
        is_a_noun = word.has(role.NOUN) and any(each.has(*ARTICLES) for each in words[: place - len(before)][-1:])
        senses = [each for each in word.senses if each.role == (role.NOUN if is_a_noun else role.VERB)]
        dated = tuple(each for each in senses if setting.company.terms.habits[each.label or ""].date)
        is_any = not before and any(each.has("a") for each in words[:place][-1:])  # "I have a call with X"
        has_begun = period and (period[0].senses[0].argument.low or date.min) < setting.today
        if dated and (has_begun if period else is_a_noun and not is_any):
            yield [*reversed(before if is_a_noun else []), replace(word, senses=dated), *period]


def _has_a_subject(question: Stretch) -> bool:
    return any(not span.has("who") for span in question.maybe(*SUBJECT_ROLES))


def _owner(names: list[Span], question: Stretch) -> Span | None:
    """`What is the list price?` needs the product, not the customer who asked."""
    asked_of = {sense.label for sense in question.senses(role.ATTRIBUTE)}
    owners = [span for span in names if _labels(span) & asked_of]
    if not owners or question.only(role.NOUN) or owners[-1].senses[0].argument.several:
        return None
    return owners[-1]


def _is_over(period: Span, today: date) -> bool:
    last: date | None = period.senses[0].argument.high
    return last is not None and last < today


def _description(context: Stretch) -> list[Span]:
    """`Which are they?` asks for whatever the context described, so none of the description may be dropped."""
    places = [
        place for place, span in enumerate(context) if span.has(role.NOUN, role.NAME, role.ADJECTIVE, role.PERIOD)
    ]
    if not places:
        return []
    places = places[_start_of_the_object(context, places) :]
    earlier = reversed(context.spans[: places[0]])
    ranking = len(list(takewhile(lambda span: span.has(role.NUMBER, *RANKING) and not span.has(*BLANK), earlier)))
    modified = ranking or (places[0] > 0 and context.spans[places[0] - 1].is_only(role.UNKNOWN))
    end = next((p for p, span in enumerate(context) if p > places[-1] and span.is_only(role.MARK, "comma")), None)
    return [span for span in context.spans[places[0] - modified : end] if not span.is_only(role.MARK)]


def _start_of_the_object(context: Stretch, places: list[int]) -> int:
    """In `Support must follow up the late loans`, the description starts at `late`."""
    spans = context.spans
    for number, place in enumerate(places):
        if spans[place].is_plural_noun or any(map(names_someone, spans[: place + 1])):
            break
        following = places[number + 1 : number + 2]
        if following and any(span.is_only("the") for span in spans[place + 1 : following[0]]) and context.plurals:
            return number + 1
    return 0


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
        negated = any(earlier.has("not", "except") for earlier in context.spans[max(0, place - REACH_OF_NOT) : place])
        if not fact or negated or not all(sense.conditions for sense in fact.senses):
            continue
        subject = next((each for each in reversed(context.spans[:place]) if each.has(role.NAME, role.NOUN)), span)
        if subject.is_only(role.NAME) and spoken and _labels(subject) & _labels(fact) - spoken:
            continue  # "L-1 is late" says nothing of its fee
        relevant = tuple(sense for sense in fact.senses if sense.label in spoken)
        proper = fact.senses[0].argument is not None
        if relevant and (pronouns or not question.plurals):
            facts.append(replace(fact, senses=relevant))
        elif (proper and pronouns) or ("it" in pronouns and len(_labels(fact)) == 1 and not question.plurals):
            facts.append(fact)
    return facts


def _as(span: Span, roles: list[str]) -> Span | None:
    """The span with only these roles, if one of them is its likeliest."""
    senses = sorted(span.senses, key=lambda sense: sense.cost)
    senses = [sense for sense in senses if not (sense.secondary and sense.role == role.NAME)]
    if not senses or senses[0].role not in roles or span.has(role.FILLER, role.LIGHT, role.UNIT, "be", "who", "where"):
        return None
    return replace(span, senses=tuple(sense for sense in senses if sense.role in roles))


def _labels(span: Span) -> set[str | None]:
    return {sense.label for sense in span.senses}
