"""What a clause takes from around it: referents from earlier clauses, names from context, and follow-up edits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from agent.planner import senses as role
from agent.planner.heads import ASKS
from agent.planner.items import PRONOUNS, Item, Setting
from agent.planner.search import Choice
from agent.planner.senses import Span
from cypher.plan import Among, Contrast, Grouping, Listing, Named, Query, Selection, TemplateCall
from cypher.walk import parts

# Borrowed words are placed after those of the clause, and apart from each other.
FAR = 10_000
MOST_REFERENTS = 4
OLDER = 0.4
WRONG_PRONOUN = 0.9
MANY_FOR_ONE = 1.2


class Referent(NamedTuple):
    selection: Selection
    named: bool
    counted: bool


@dataclass
class Turn:
    """A question's clauses as they were read, so that a follow-up can edit them."""

    clauses: list[tuple[Choice, ...]] = field(default_factory=list)
    referents: list[Referent] = field(default_factory=list)


def referents_of(query: Query) -> Iterator[Referent]:
    """What a later `it` or `they` may mean, likeliest first."""
    if isinstance(query, Listing | Grouping):
        if isinstance(query, Listing) or not query.rank:
            yield Referent(query.selection, False, isinstance(query, Grouping) or query.intent in ("figures", "any"))
    elif isinstance(query, TemplateCall):
        yield Referent(query.subject, False, False)
    for part, label in parts(query.first if isinstance(query, Contrast) else query):
        if isinstance(part, Named):
            yield Referent(Selection(label, (part,)), True, False)


def borrow(spans: Sequence[Span], after: Sequence[Span]) -> list[Span]:
    start = max([FAR, *(span.end + 2 for span in after)])
    return [replace(span, start=start + 2 * n, end=start + 2 * n + 1, borrowed=True) for n, span in enumerate(spans)]


def referent_span(words: Sequence[Span], referents: Sequence[Referent], setting: Setting) -> Span:
    """One span whose senses are the candidates. Their costs are far enough apart that grammar decides, not a tie."""
    labels, paths = setting.company.schema.labels, setting.company.terms.paths
    pronoun = next(
        (name for span in words for name in PRONOUNS if span.is_only(name, "relative") and span.has(name)), None
    )
    nouns = [
        sense
        for span in words
        if span.is_only(role.NOUN, role.VERB)
        for sense in span.senses
        if sense.role == role.NOUN
    ]
    senses = []
    for age, (selection, named, counted) in enumerate(referents[:MOST_REFERENTS]):
        party = labels[selection.label].names == "proper"
        cost = age * OLDER
        if pronoun == "it":
            cost += WRONG_PRONOUN * party
        elif pronoun == "they" and nouns and nouns[0].label != selection.label:
            cost += (
                WRONG_PRONOUN
                * (counted or not party)
                * any(labels[r.selection.label].names == "proper" for r in referents)
            )
        elif pronoun == "those":
            cost += WRONG_PRONOUN * named
        route = paths.between(selection.label, nouns[0].label or "") if nouns and not nouns[0].plural else None
        cost += MANY_FOR_ONE * bool(route and any(step.many for step in route.steps))
        conditions = (Among(selection),) if selection.rank else selection.where
        senses.append(role.Sense(role.REFERENT, selection.label, conditions, cost=cost))
    return Span(0, 0, tuple(senses), "")


def from_context(context: Sequence[Sequence[Span]], words: Sequence[Span], setting: Setting) -> list[Span]:
    """The spans of the context that the question leans on."""
    labels = setting.company.schema.labels
    pronoun = any(span.has(*PRONOUNS) and not span.has(role.FILLER) for span in words)
    heads = [span for span in words if span.has(role.NOUN, role.ATTRIBUTE, role.VERB, role.ADJECTIVE, role.UNIT)]
    spoken = {sense.label for span in heads for sense in span.senses}
    has_name = any(span.is_only(role.NAME) for span in words)
    said = [span for sentence in context for span in sentence]
    if pronoun and not any(span.has(role.NOUN, role.ATTRIBUTE, role.VERB, role.UNIT) for span in words):
        # "Which are they?" asks for whatever the context described.
        content = [index for index, span in enumerate(said) if span.has(role.NOUN, role.NAME, role.ADJECTIVE)]
        return (
            list(
                said[
                    max(content[0] - 1, 0) if said[content[0] - 1].is_only(role.UNKNOWN) else content[0] : content[-1]
                    + 1
                ]
            )
            if content
            else []
        )
    names = [_only(span, role.NAME) for span in said if _mostly(span, role.NAME)]
    values = [_only(span, role.ADJECTIVE) for span in said if _mostly(span, role.ADJECTIVE)]
    proper = [span for span in values if span.senses[0].argument] + [
        span
        for span in names
        if not span.senses[0].argument.several or labels[span.senses[0].label or ""].names == "proper"
    ]
    asked = {sense.label for span in words if span.has(role.ATTRIBUTE) for sense in span.senses}
    if (
        (owners := [span for span in names if {s.label for s in span.senses} & asked])
        and not has_name
        and spoken & asked
        and not any(span.is_only(role.NOUN) for span in words)
    ):
        return owners[-1:] if not owners[-1].senses[0].argument.several else owners
    if pronoun or (not has_name and any(span.is_only("the") for span in words[:4]) and proper):
        negated = any(span.is_only("not", "except") for span in said)
        periods = [
            span
            for span in said
            if span.is_only(role.PERIOD)
            and span.senses[0].argument.high
            and span.senses[0].argument.high < setting.today
        ]
        facts = [
            span
            for span in values
            if span not in proper
            and not negated
            and len({s.label for s in span.senses}) == 1
            or span not in proper
            and not negated
            and {s.label for s in span.senses} & spoken
        ]
        return [*dict.fromkeys([*proper, *names]), *facts, *(periods if facts else [])]
    listed = {
        sense.label for span in words if span.is_only(role.NOUN, role.VERB) for sense in span.senses if sense.plural
    }
    return (
        []
        if has_name
        else [span for span in proper if span.senses[0].role == role.NAME and span.senses[0].label not in listed]
    )


def _mostly(span: Span, wanted: str) -> bool:
    return min(span.senses, key=lambda sense: sense.cost).role == wanted and not span.has(role.FILLER, role.UNIT, "be")


def _only(span: Span, wanted: str) -> Span:
    return replace(span, senses=tuple(sorted((s for s in span.senses if s.role == wanted), key=lambda s: s.cost)))


def is_edit(words: Sequence[Span]) -> bool:
    """`And in May?` and `only GDO` ask nothing of their own."""
    if words and any(
        span.has("again", "only", "except", "excepted") and not span.has(role.FILLER) for span in words[:3]
    ):
        return not any(span.is_only("count", "amount", "which", "who", "when") for span in words)
    asks = any(
        span.has(*ASKS, "who", "where", "when", "be", "aux", "have", "they", "it", "any")
        and not span.has("only", role.FILLER)
        for span in words
    )
    return not asks and not any(span.is_only(role.ATTRIBUTE, role.NOUN, role.VERB) for span in words)


def edited(choices: Sequence[Choice], spans: Sequence[Span], words: Sequence[Span]) -> list[Span]:
    """The earlier clause, less whatever the edit gives a new value for, followed by the edit."""
    narrows = any(span.is_only("except", "excepted", "including", "included", "not") for span in words)
    new = [Item.of(span, sense) for span in words for sense in span.senses]
    slots = set() if narrows else {item.slot for item in new if item.slot}
    swaps = {item.role for item in new if item.role in (role.NUMBER, "largest", "smallest", "avg", "sum")}
    swaps |= (
        {"largest", "smallest"}
        if swaps & {"largest", "smallest"}
        else {"avg", "sum"}
        if swaps & {"avg", "sum"}
        else set()
    )
    if any(span.is_only(role.ATTRIBUTE) for span in words):
        swaps |= {role.ATTRIBUTE}
    regroups = any(span.is_only("by", "each", "split") for span in words)
    kept = []
    for span, sense in choices:
        item = Item.of(span, sense)
        if item.slot not in slots and (item.role not in swaps or regroups) and item.role != "again":
            kept.append(replace(span, senses=(sense,)))
    shift = max([0, *(span.end for span in kept if not span.borrowed)]) + 1 - min(span.start for span in spans)
    moved = [replace(span, start=span.start + shift, end=span.end + shift) for span in spans]
    return sorted([*kept, *moved], key=lambda span: span.start)


def merged(earlier: Query, later: Query) -> Query | None:
    """One query, if the later only asks more about the earlier's rows."""
    if not isinstance(later, Listing) or later.verdict or later.intent == "any":
        return None
    if isinstance(earlier, Listing):
        same = later.selection in (earlier.selection, Selection(earlier.selection.label, (Among(earlier.selection),)))
        if same:
            measures = () if earlier.selection.rank or earlier.verdict else later.measures
            return replace(
                earlier,
                intent="figures" if measures and earlier.intent == "show" and not earlier.columns else earlier.intent,
                columns=tuple(dict.fromkeys(earlier.columns + later.columns)),
                measures=tuple(dict.fromkeys(earlier.measures + measures)),
            )
    return None
