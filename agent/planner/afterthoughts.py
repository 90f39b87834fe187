"""A later clause may speak of the things through which the earlier rows were found.

In `which products are on O-1, and how many boxes?` those are the order's lines, and the stock is not asked for.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from agent.language import Grammar
from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.edits import is_edit
from agent.planner.items import PRONOUNS, Setting
from agent.planner.search import Choice, Parse, as_chosen
from agent.planner.senses import Sense, Span
from agent.planner.stretch import FINITE, Stretch
from cypher.plan import Aggregate, Among, Grouping, Hop, Listing, Named, Query, Rank, Related, Selection
from cypher.walk import parts

ASKING = ("count", "amount", "which", "be", "the", "each", "it", "overall")


def value_on_the_way(words: Stretch, earlier: Query, setting: Setting) -> Span | None:
    """The word for the value, in only the senses of the things that the earlier rows were found through."""
    match earlier, [word for word in words.words if not word.has(*ASKING) or word.has(role.UNIT)]:
        case Listing(Selection(label, _, None) as rows, "show" | "figures", ()), said if not said[1:]:
            passed = {each for _, each in parts(rows) if each}
        case _:
            return None
    if not (value := next(iter(said or words.only("amount")), None)) or passed == {label}:
        return None
    if value.is_only("amount", "sum") and not setting.company.terms.habits[label].date:
        kept = _sizes(passed, setting)
    else:
        kept = _values(value, passed)
    is_plainly_ours = any(sense.label == label for sense in kept) and not _is_a_quantity(value, setting)
    return replace(value, senses=tuple(kept)) if kept and not is_plainly_ours else None


def _values(word: Span, labels: Collection[str]) -> list[Sense]:
    """A total such as `revenue` is whole by itself."""
    senses = [each for each in word.senses if each.label in labels]
    return [each for each in senses if each.role == role.UNIT or (each.role == role.ATTRIBUTE and not each.function)]


def _sizes(labels: set[str], setting: Setting) -> list[Sense]:
    """What `how much` asks of the records, unless it is their lines that were passed."""
    if any(setting.company.schema.labels[label].link for label in labels):
        return []
    habits = {label: setting.company.terms.habits[label] for label in sorted(labels)}
    return [
        Sense(role.ATTRIBUTE, label, value=each.measure) for label, each in habits.items() if each.date and each.measure
    ]


def _is_a_quantity(value: Span, setting: Setting) -> bool:
    return value.has(role.UNIT) or value.text.lower() in setting.usage.quantities


def date_of_the_deed(clause: Sequence[Choice], earlier: Query, words: Stretch, grammar: Grammar) -> Span | None:
    """After `who delivered it`, `and when?` asks for the date of delivery. A state such as `blocked` has none."""
    if words.has_content or not isinstance(earlier, Listing) or not (earlier.intent == "show" or earlier.verdict):
        return None
    deeds = [sense for _, sense in clause if sense.role in (role.VERB, role.ADJECTIVE) and sense.date]
    states = [
        span for span, sense in clause if sense.role == role.ADJECTIVE and span.text.endswith(grammar.participles)
    ]
    if not ((deeds or states) and words.maybe("when")):
        return None
    sense = Sense(role.ATTRIBUTE, deeds[0].label, value=deeds[0].date) if deeds else Sense(role.UNKNOWN)
    return replace(words.maybe("when")[0], senses=(sense,))


def goes_on_from(earlier: Query, words: Stretch, setting: Setting) -> bool:
    """As a question of its own, `show the amounts` or `which products?` has no subject but the last answer's."""
    if not isinstance(earlier, Listing | Grouping) or not (earlier.selection.where or leaders_of(earlier)):
        return False
    rows = earlier.selection
    said = [word for word in words.words if not word.has("list", "sum", "who", *ASKING) or word.has(role.UNIT)]
    if not said or words.only(role.NAME, role.PERIOD) or words.maybe("all", "overall", "again", *SUPERLATIVES):
        return False
    first, *rest = said
    if first.is_only("avg") and len(rest) == 1:  # "the average wait" does not say of what, unlike "order value"
        is_bare = " " not in rest[0].text and not rest[0].has(role.NOUN)
        is_many = not (rows.rank or any(isinstance(each, Named) for each in rows.where))
        return is_bare and is_many and bool(_values(rest[0], {rows.label}))
    if first.has(role.NOUN) and all(word.has(role.ATTRIBUTE) and not word.has(role.NOUN) for word in rest):
        return _picks_related(earlier, words, first, setting)
    if rest:
        return False
    if first.has(role.VERB) and words.words[0].has("who"):  # "who complained?"
        return bool(leaders_of(earlier)) and not _ranked_by(earlier).isdisjoint(each.label for each in first.senses)
    if said == words.words:
        return bool(_values(first, {rows.label})) and not first.has(role.UNIT) and not is_edit(words)
    is_of_a_group = isinstance(earlier, Grouping) and earlier.rank and first.has(role.ATTRIBUTE) and words.maybe("the")
    return bool(is_of_a_group or first.has(role.UNIT) or _values(first, {label for _, label in parts(rows)}))


def _picks_related(earlier: Listing | Grouping, words: Stretch, noun: Span, setting: Setting) -> bool:
    """`Which products?` may be far from the earlier rows, but `the orders` are next to them, or what they count."""
    label, labels = earlier.selection.label, {each.label or "" for each in noun.senses if not each.conditions}
    is_definite = any(word.text.lower() == setting.grammar.operators["the"][0] for word in words.words)
    is_picked = words.words[0].has("which", "who") and (is_definite or len(words.words) == 2)
    is_picked = is_picked or (words.words == [noun] and not noun.is_plural_noun)  # "customer?"
    if label in labels:
        was_shown = isinstance(earlier, Listing) and earlier.intent not in ("any", "figures")
        return (is_definite or is_picked) and not was_shown
    routes = filter(None, (setting.company.terms.paths.between(label, each) for each in labels))
    return any(is_picked or (is_definite and not route.steps[1:]) for route in routes)


def leaders_of(query: Query) -> Rank | None:
    """The ranking that picks its rows or groups, if one does."""
    rank = query.rank if isinstance(query, Grouping) else query.selection.rank if isinstance(query, Listing) else None
    return rank if rank and rank.count else None


def _ranked_by(query: Query) -> set[str | None]:
    label = query.selection.label if isinstance(query, Listing | Grouping) else ""
    return {each for _, each in parts(leaders_of(query), label)}


def about_the_same(later: Parse, earlier: Query, words: Stretch, setting: Setting) -> list[Reading]:
    """After `who has overdue invoices`, `show the amounts` is of those invoices. With `they`, it may be of all."""
    readings, totals = later.readings, [sense.function for _, sense in later.choices if sense.role == role.ATTRIBUTE]
    is_whole = words.maybe("all", "overall") or any(totals)
    if not isinstance(earlier, Listing) or is_whole or (words.maybe("they") and words.maybe(*SUPERLATIVES)):
        return readings
    narrowed = [
        replace(reading, queries=tuple(_narrowed(query, earlier.selection, setting) for query in reading.queries))
        for reading in readings
    ]
    candidates = [*narrowed, *readings] if words.maybe("they") else narrowed
    return list({reading.queries: reading for reading in candidates}.values())


def _narrowed(query: Query, rows: Selection, setting: Setting) -> Query:
    if not isinstance(query, Listing | Grouping):
        return query
    own = query.selection
    links = [each for each in rows.where if isinstance(each, Related) and each.hop.step.label == own.label]
    if len(links) != 1 or not links[0].hop.step.many:
        return query
    hop, others = links[0].hop, tuple(each for each in rows.where if each not in links)
    owners, others = ((Among(rows),),) * 2 if rows.rank else (rows.where, others)
    route = setting.company.terms.paths.between(own.label, rows.label)
    if not route or route.steps[1:] or not set(own.where) <= {*hop.where, Related(Hop(route.steps[0], owners))}:
        return query  # it has conditions of its own
    where = (*hop.where, Related(Hop(route.steps[0], others))) if others else hop.where
    return replace(query, selection=replace(own, where=where))


def hangs_on_the_last(words: Stretch, setting: Setting) -> bool:
    """`From how many customers?` and `how many customers are involved?` say nothing by themselves."""
    spoken = [span for span in words if not span.is_only("and", "comma", role.MARK)]
    opens = spoken[0].is_only(role.FILLER) and spoken[0].text.lower() in setting.grammar.prepositions
    is_elliptic = opens and not words.maybe(*FINITE, role.PERIOD, "overall")
    return is_elliptic or spoken[-1].text.lower() in setting.usage.relational


def shared_period(earlier: Sequence[Choice], words: Stretch, setting: Setting) -> list[Span]:
    """In `how many orders came in May, and how many calls?`, the calls are those of May too."""
    periods = [span for span in as_chosen(earlier) if span.has(role.PERIOD)]
    if len(periods) != 1 or words.maybe(role.PERIOD, "all", "overall", "any", *PRONOUNS) or words.only(role.ADJECTIVE):
        return []
    is_past = all(verb.text.lower() in setting.usage.past for verb in words.maybe("be", "aux")[:1])
    nouns = Stretch(tuple(words.plurals[:1])).senses(role.NOUN) or [
        each for each in words.senses(role.ATTRIBUTE) if each.function
    ]
    return periods if is_past and nouns and setting.company.terms.habits[nouns[0].label or ""].date else []


def has_lost_its_leader(later: Reading, earlier: Query, words: Stretch) -> bool:
    """After `which product has the most complaints`, `who complained?` is not about all complaints."""
    if not (rank := leaders_of(earlier)) or words.maybe("all", "overall", *SUPERLATIVES) or words.only(role.NAME):
        return False
    found = list(parts(later.queries))
    if not isinstance(rank.value, Aggregate) or any(isinstance(part, Among) for part, _ in found):
        return False
    has_a_subject = any(word.has(role.NOUN) for word in words.words[:2]) and not words.maybe("it", "they")
    return not (has_a_subject and _ranked_by(earlier).isdisjoint(label for _, label in found))
