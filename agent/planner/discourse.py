"""What a question leaves for later ones to point at, and how well each such thing suits a pronoun."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from agent.planner import senses as role
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.items import PRONOUNS, Setting
from agent.planner.search import Choice
from agent.planner.senses import Fits, Sense, Span
from agent.planner.stretch import Stretch
from cypher.plan import (
    Among,
    Compare,
    Contrast,
    Field,
    Grouping,
    Listing,
    Named,
    OneOf,
    Overall,
    Query,
    Selection,
    TemplateCall,
)
from cypher.walk import parts

# Borrowed words are placed after those of the clause, and apart from each other.
FAR = 10_000
MOST_REFERENTS = 4
OLDER = 0.4
WRONG_PRONOUN = 0.9
MANY_FOR_ONE = 1.6


class Referent(NamedTuple):
    selection: Selection
    named: bool = False
    counted: bool = False

    @property
    def is_one_record(self) -> bool:
        return any(isinstance(each, Named) and len(each.keys) == 1 for each in self.selection.where)


@dataclass
class Turn:
    """A question's clauses as they were read, so that a follow-up can edit them."""

    clauses: list[tuple[Choice, ...]] = field(default_factory=list)
    referents: list[Referent] = field(default_factory=list)
    query: Query | None = None
    """What its last clause asked."""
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
        elif isinstance(part, Among) and part.selection.rank:
            yield Referent(part.selection)


def people_in(query: Query, setting: Setting) -> Iterator[Referent]:
    """After `who owns the largest deal?`, `they` is that owner, who is a value: all that have it stand for them."""
    if not isinstance(query, Listing) or not (query.selection.rank or Referent(query.selection).is_one_record):
        return
    rows = query.selection
    for person in setting.company.terms.implied.get("who", []):
        if person.label == rows.label and isinstance(person.value, Field) and person.value in query.columns:
            theirs = Compare(person.value, "=", Overall(rows, person.value))
            yield Referent(Selection(rows.label, (theirs,)), named=True)


def names_someone(word: Span) -> bool:
    """Whether it is a name, or a value of the data that reads as one, such as that of a record's owner."""
    found = (sense.argument.entities for sense in word.senses if isinstance(sense.argument, Fits))
    return word.is_only(role.NAME) or (
        word.is_only(role.NAME, role.ADJECTIVE) and any(_is_full_name(name) for each in found for _, name in each[:1])
    )


def _is_full_name(value: str) -> bool:
    return " " in value and value.istitle()


def borrow(spans: Sequence[Span], after: Sequence[Span]) -> list[Span]:
    start = max([FAR, *(span.end + 2 for span in after)])
    return [replace(span, start=start + 2 * n, end=start + 2 * n + 1, borrowed=True) for n, span in enumerate(spans)]


def referent_span(words: Stretch, referents: Sequence[Referent], setting: Setting) -> Span:
    """One span whose senses are the candidates, costed by how well each suits the pronoun and the noun."""
    labels, paths = setting.company.schema.labels, setting.company.terms.paths
    pronoun = next((name for name in PRONOUNS if words.maybe(name)), None)
    if pronoun == "those" and words.plurals and Stretch(tuple(words.words[-2:-1])).only("have"):
        pronoun = "they"  # "how many calls have we had with them"
    noun = next(iter(Stretch(tuple(words.only(role.NOUN, role.VERB, role.ADJECTIVE))).senses(role.NOUN)), None)
    has_person = any(each.named and not _is_record(each, setting) for each in referents)
    has_person |= labels[referents[0].selection.label].names == "proper"
    is_of_one = noun and not (noun.plural or words.maybe(*SUPERLATIVES))
    senses = []
    for age, referent in enumerate(referents[:MOST_REFERENTS]):
        selection, party = referent.selection, labels[referent.selection.label].names == "proper"
        one_record = (referent.named or referent.is_one_record) and _is_record(referent, setting)
        # "Their orders" after a person's orders were counted means the person's.
        passes_over = has_person and noun and (referent.counted or noun.label == selection.label)
        unsuited = {
            "it": party,
            "they": (one_record and age > 0 and not noun) or (passes_over and not (party or referent.named)),
            "those": referent.named,
        }
        route = paths.between(selection.label, noun.label or "") if noun and is_of_one else None
        cost = age * OLDER + WRONG_PRONOUN * bool(unsuited.get(pronoun or ""))
        cost += MANY_FOR_ONE * bool(route and party and any(step.many for step in route.steps))
        cost += WRONG_PRONOUN * (pronoun == "they" and one_record and age > 0 and not noun)
        is_owned = setting.has_a_possessive(words.words)
        cost += MANY_FOR_ONE * (pronoun == "it" and party and is_owned and not referent.named)  # "its status"
        is_doer = pronoun == "they" and not is_owned and noun and noun.plural and noun.label == selection.label
        cost += MANY_FOR_ONE * bool(is_doer and one_record)  # "the books that they publish"
        if pronoun == "it" and words.words[0].has("who") and not noun and not referent.named:
            cost += MANY_FOR_ONE * _has_many_parties(selection.label, setting)
        conditions = (Among(selection),) if selection.rank else selection.where
        senses.append(Sense(role.REFERENT, selection.label, conditions, cost=cost))
    return Span(0, 0, tuple(senses))


def _is_record(referent: Referent, setting: Setting) -> bool:
    is_key = isinstance(referent.selection.where[0], Named)
    return is_key and setting.company.schema.labels[referent.selection.label].names != "proper"


def _has_many_parties(label: str, setting: Setting) -> bool:
    """`Who is it for?` suits a loan, which has one reader, better than its book."""
    terms = setting.company.terms
    routes = [terms.paths.between(label, each.label) for each in terms.implied.get("who", [])]
    return all(any(step.many for step in route.steps) for route in routes if route)
