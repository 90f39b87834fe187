"""How a clause leans on those before it: by pointing at what they spoke of, or by editing them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from agent.planner import senses as role
from agent.planner.items import PRONOUNS, Item, Setting
from agent.planner.search import Choice
from agent.planner.senses import Fits, Sense, Span
from agent.planner.stretch import FINITE, RESTRICTING, WH, Stretch
from agent.planner.tokens import PLAIN
from cypher.plan import Aggregate, Among, Contrast, Grouping, Listing, Named, OneOf, Query, Selection, TemplateCall
from cypher.walk import parts

# Borrowed words are placed after those of the clause, and apart from each other.
FAR = 10_000
MOST_REFERENTS = 4
OLDER = 0.4
WRONG_PRONOUN = 0.9
MANY_FOR_ONE = 1.6
# In an edit, a word replaces any earlier one of its group.
INTERCHANGEABLE = (
    {role.NUMBER},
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
        is_person = isinstance(part, OneOf) and " " in str(part.options[0]) and str(part.options[0]).istitle()
        if isinstance(part, Named | OneOf) and (isinstance(part, Named) or is_person):
            yield Referent(Selection(label, (part,)), named=True)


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
        unsuited = {
            "it": party,
            "they": (one_record and age > 0 and not noun)
            or has_person
            and noun
            and not (party or referent.named)
            and (referent.counted or noun.label == selection.label),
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


def is_edit(words: Stretch) -> bool:
    """`And in May?` and `only GDO` ask nothing of their own."""
    opening = Stretch(tuple(words.words[:2]))
    if (
        opening.maybe("again", *RESTRICTING, "split")
        or words.maybe("excepted")
        or (words.maybe("included") and words.maybe(role.ADJECTIVE))
    ):
        return not words.only(*WH) and not (words.maybe("they") and words.maybe(role.NOUN, role.ATTRIBUTE))
    if [span for span in words.maybe(*WH, *FINITE, "list", "they", "it") if not span.has("only")]:
        return False
    return bool(opening.only("by", "each")) or not words.only(role.ATTRIBUTE, role.NOUN, role.VERB)


def edited(choices: Sequence[Choice], spans: Sequence[Span], words: Stretch, setting: Setting) -> list[Span]:
    """The earlier clause, less whatever the edit gives a new value for, followed by the edit."""
    narrows = words.only("except", "excepted", "including", "included", "not")
    new = [Item.of(span, sense) for span in words for sense in span.senses]
    slots = {item.slot for item in new if item.slot and not narrows}
    roles = {name for group in INTERCHANGEABLE if group & {item.role for item in new} for name in group}
    old = [Item.of(span, sense) for span, sense in choices]
    if words.maybe("again") or words.spans[0].has("and"):
        if words.only(role.ATTRIBUTE) and not words.only("by", "each", "split"):
            roles.add(role.ATTRIBUTE)
        # "What about Verona?" after a question about Milan or about one customer replaces that too.
        if slots and not slots & {item.slot for item in old} and words.only(role.NAME):
            slots |= {item.slot for item in old if item.slot and item.role == role.NAME}
    kept = [
        replace(span, senses=(sense,))
        for (span, sense), item in zip(choices, old, strict=True)
        if item.slot not in slots and item.role not in {*roles, "again"}
    ]
    if words.words[0].has("including"):  # here "count cancelled orders" asks for no count
        spans = [
            replace(span, senses=tuple(s for s in span.senses if s.role != "count") or span.senses) for span in spans
        ]
    shift = max([0, *(span.end for span in kept if not span.borrowed)]) + 1 - spans[0].start
    moved = [
        replace(_like_the_earlier(span, old, setting), start=span.start + shift, end=span.end + shift) for span in spans
    ]
    return sorted([*kept, *moved], key=lambda span: span.start)


def _like_the_earlier(span: Span, earlier: Sequence[Item], setting: Setting) -> Span:
    """After `rigatoni 500g`, `the 1kg` is rigatoni 1kg, and `penne` is penne 500g."""
    labels = setting.company.schema.labels

    def parts_of(key: str, name: str) -> set[str]:
        return {*PLAIN.words(name), *PLAIN.words(key)}

    def narrowed(sense: Sense) -> Sense:
        names = [item for item in earlier if item.is_one_thing and item.label == sense.label]
        if (
            sense.role != role.NAME
            or not sense.argument.several
            or not names
            or labels[names[0].label].names == "proper"
        ):
            return sense
        said = {part for item in names for entity in item.argument.entities for part in parts_of(*entity)}
        ranked = sorted((len(parts_of(*entity) ^ said), entity) for entity in sense.argument.entities)
        if len(ranked) < 2 or ranked[0][0] == ranked[1][0]:
            return sense
        return replace(sense, conditions=(Named(ranked[0][1][:1]),), argument=Fits((ranked[0][1],)))

    return replace(span, senses=tuple(map(narrowed, span.senses)))


def joined(queries: Sequence[Query]) -> tuple[Query, ...]:
    """A query that only asks more about the rows of an earlier one becomes part of it."""
    result: list[Query] = []
    for query in queries:
        for place, earlier in enumerate(result):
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


def _asks_more(earlier: Listing, later: Listing) -> bool:
    same_rows = (earlier.selection, Selection(earlier.selection.label, (Among(earlier.selection),)))
    return later.selection in same_rows and not later.verdict and later.intent != "any"
