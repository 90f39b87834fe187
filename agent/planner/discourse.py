"""How a clause leans on those before it: by pointing at what they spoke of, or by editing them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from agent.planner import senses as role
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.item import Item
from agent.planner.items import PRONOUNS, Setting
from agent.planner.search import Choice
from agent.planner.senses import Fits, Sense, Span
from agent.planner.stretch import FINITE, RESTRICTING, WH, Stretch
from agent.planner.tokens import PLAIN
from cypher.plan import Aggregate, Among, Contrast, Grouping, Listing, Named, OneOf, Query, Selection, TemplateCall
from cypher.walk import parts, rewrite

# Borrowed words are placed after those of the clause, and apart from each other.
FAR = 10_000
MOST_REFERENTS = 4
OLDER = 0.4
WRONG_PRONOUN = 0.9
MANY_FOR_ONE = 1.6
SUBJECTS = (role.ATTRIBUTE, role.NOUN, role.VERB)
# In an edit, a word replaces any earlier one of its group.
INTERCHANGEABLE = (
    {role.NUMBER},
    {role.ORDINAL},
    {"largest", "smallest", role.SUPERLATIVE},
    {"most", "least"},
    {"latest", "earliest"},
    {"sum", "avg"},
)


class Referent(NamedTuple):
    selection: Selection
    named: bool = False
    counted: bool = False


@dataclass
class Turn:
    """A question's clauses as they were read, so that a follow-up can edit them."""

    clauses: list[tuple[Choice, ...]] = field(default_factory=list)
    referents: list[Referent] = field(default_factory=list)
    lost: bool = False
    """The question had no plan, so nothing can lean on it."""


def referents_of(query: Query) -> Iterator[Referent]:
    """What a later `it` or `they` may mean, likeliest first."""
    match query:
        case Listing(selection, intent):
            yield Referent(selection, counted=intent in ("figures", "any"))
        case Grouping(selection, rank=None):
            yield Referent(selection, counted=True)
        case TemplateCall(_, subject):
            yield Referent(subject)
    for part, label in parts(query.first if isinstance(query, Contrast) else query):
        if isinstance(part, Named) or (isinstance(part, OneOf) and _is_full_name(str(part.options[0]))):
            yield Referent(Selection(label, (part,)), named=True)


def _is_full_name(value: str) -> bool:
    return " " in value and value.istitle()


def borrow(spans: Sequence[Span], after: Sequence[Span]) -> list[Span]:
    start = max([FAR, *(span.end + 2 for span in after)])
    return [replace(span, start=start + 2 * n, end=start + 2 * n + 1, borrowed=True) for n, span in enumerate(spans)]


def referent_span(words: Stretch, referents: Sequence[Referent], setting: Setting) -> Span:
    """One span whose senses are the candidates, costed by how well each suits the pronoun and the noun."""
    labels, paths = setting.company.schema.labels, setting.company.terms.paths
    pronoun = next((name for name in PRONOUNS if words.maybe(name)), None)
    noun = next(iter(Stretch(tuple(words.only(role.NOUN, role.VERB, role.ADJECTIVE))).senses(role.NOUN)), None)
    has_person = any(each.named and not _is_record(each, setting) for each in referents)
    senses = []
    for age, referent in enumerate(referents[:MOST_REFERENTS]):
        selection, party = referent.selection, labels[referent.selection.label].names == "proper"
        one_record = referent.named and _is_record(referent, setting)
        # "Their orders" after a person's orders were counted means the person's.
        passes_over = has_person and noun and (referent.counted or noun.label == selection.label)
        unsuited = {
            "it": party,
            "they": (one_record and age > 0 and not noun) or (passes_over and not (party or referent.named)),
            "those": referent.named,
        }
        route = paths.between(selection.label, noun.label or "") if noun and not noun.plural else None
        cost = age * OLDER + WRONG_PRONOUN * bool(unsuited.get(pronoun or ""))
        cost += MANY_FOR_ONE * bool(route and party and any(step.many for step in route.steps))
        conditions = (Among(selection),) if selection.rank else selection.where
        senses.append(Sense(role.REFERENT, selection.label, conditions, cost=cost))
    return Span(0, 0, tuple(senses))


def _is_record(referent: Referent, setting: Setting) -> bool:
    is_key = isinstance(referent.selection.where[0], Named)
    return is_key and setting.company.schema.labels[referent.selection.label].names != "proper"


def asks_for_a_place(words: Stretch) -> bool:
    """`And who is second?`"""
    small = (role.ORDINAL, "who", "which", "be", "the", "again", "owns", "it")
    return bool(words.maybe(role.ORDINAL)) and all(span.has(*small) for span in words.words)


def is_edit(words: Stretch) -> bool:
    """`And in May?` and `only the open ones` ask nothing of their own."""
    if asks_for_a_place(words):
        return True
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
    if words.spans[0].has("and") or (first.has("again", "by", "each", *RESTRICTING) and not first.has("count")):
        return False
    breaks = words.maybe("by", "each", "comma") + [span for span in words.maybe("split") if span is not first]
    if breaks and any(span.end <= breaks[0].start for span in words.maybe(*SUBJECTS)):
        return True
    told = words.maybe(*SUBJECTS, role.ADJECTIVE, role.NAME)
    return (
        len(told) > 1
        and bool(words.only(role.NAME) or words.plurals)
        and not words.maybe("excepted", "included", "split", "not")
    )


def edited(choices: Sequence[Choice], spans: Sequence[Span], words: Stretch, setting: Setting) -> list[Span]:
    """The earlier clause, less whatever the edit gives a new value for, followed by the edit."""
    old = [Item.of(span, sense) for span, sense in choices]
    kept = [
        replace(span, senses=(_revalued(sense, words),))
        for (span, sense), is_replaced in zip(choices, _replaced(old, words), strict=True)
        if not is_replaced
    ]
    if asks_for_a_place(words):
        spans = words.maybe(role.ORDINAL)
    if words.words[0].has("including"):  # here "count cancelled orders" asks for no count
        spans = [replace(span, senses=span.without("count", "have")) for span in spans]
    if words.words[0].has("only"):  # after the earlier verb, it would seem to mean "and no others"
        opening = words.words[0]
        spans = [replace(span, senses=(Sense(role.FILLER),)) if span.end <= opening.end else span for span in spans]
    shift = max([0, *(span.end for span in kept if not span.borrowed)]) + 1 - spans[0].start
    moved = []
    for span in spans:
        senses = tuple(_like_the_earlier(sense, old, setting) for sense in span.senses)
        moved.append(replace(span, senses=senses, start=span.start + shift, end=span.end + shift))
    return sorted([*kept, *moved], key=lambda span: span.start)


def _revalued(sense: Sense, edit: Stretch) -> Sense:
    """After `how many of those...`, `the same for X` replaces the value by which those were chosen."""
    if sense.role != role.REFERENT or not (edit.maybe("again") or edit.spans[0].has("and")):
        return sense
    if edit.only("except", "excepted", "including", "included", "not"):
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


def _replaced(old: Sequence[Item], edit: Stretch) -> list[bool]:
    """For each earlier item, whether the edit takes its place."""
    if asks_for_a_place(edit):
        return [item.role == role.ORDINAL for item in old]
    narrows = edit.only("except", "excepted", "including", "included", "not")
    new = [Item.of(span, sense) for span in edit for sense in span.senses]
    slots = {item.slot for item in new if item.slot and not narrows}
    roles = {"again"}.union(*(group for group in INTERCHANGEABLE if any(item.role in group for item in new)))
    if edit.maybe(*SUPERLATIVES):
        roles.add(role.ORDINAL)  # "and the largest?" no longer asks for the second
    if edit.maybe("again") or edit.spans[0].has("and"):
        if edit.only(role.ATTRIBUTE) and not edit.only("by", "each", "split"):
            roles.add(role.ATTRIBUTE)
        # "What about Verona?" after a question about Milan or about one customer replaces that too.
        if slots and not slots & {item.slot for item in old} and edit.only(role.NAME):
            slots |= {item.slot for item in old if item.slot and item.role == role.NAME}
    return [item.slot in slots or item.role in roles for item in old]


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


def joined(queries: Sequence[Query]) -> tuple[Query, ...]:
    """A query that only asks more about the rows of an earlier one becomes part of it."""
    result: list[Query] = []
    for query in queries:
        for place, earlier in enumerate(result):
            if isinstance(query, Listing) and earlier == Listing(Selection(query.selection.label)) and _narrows(query):
                result[place] = query  # "who do I reorder from? Suppliers of what is low."
                break
            if isinstance(earlier, Listing) and isinstance(query, Listing) and _asks_more(earlier, query):
                measures = () if earlier.selection.rank or earlier.verdict else query.measures
                result[place] = replace(
                    earlier,
                    columns=tuple(dict.fromkeys(earlier.columns + query.columns)),
                    measures=tuple(dict.fromkeys(earlier.measures + measures)),
                )
                break
        else:
            result.append(query)
    return tuple(result)


def says_no_more(queries: Sequence[Query], others: Sequence[Query]) -> bool:
    """Whether the others already give everything that these would."""
    match queries, others:
        case [Grouping() as one], [Grouping() as other] if replace(one, measures=other.measures) == other:
            return set(one.measures) - {Aggregate("count")} <= set(other.measures)
    return joined([*others, *queries]) == tuple(others) or all(query in others for query in queries)


def _narrows(listing: Listing) -> bool:
    return listing.intent == "show" and bool(listing.selection.where)


def _asks_more(earlier: Listing, later: Listing) -> bool:
    same_rows = (earlier.selection, Selection(earlier.selection.label, (Among(earlier.selection),)))
    return later.selection in same_rows and not later.verdict and later.intent != "any"
