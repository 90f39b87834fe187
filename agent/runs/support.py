"""Planning what to look up for a request for support: whose it is, and what is open for them."""

from agent.planner.discourse import Turn
from agent.planner.lattice import Lattice
from agent.planner.names import PART_OF_NAME
from agent.planner.outcomes import Decline, Outcome, Plan
from agent.planner.planner import Planned
from agent.planner.senses import NAME, Sense, Span
from agent.planner.tokens import starts_sentence
from companies.support import Support
from companies.texts import title_in
from cypher.plan import Condition, Listing, Named, Selection, along, reaches

MOST_RECORDS = 5


def plan_support(lattice: Lattice, support: Support) -> Planned:
    return Planned(_outcome(lattice, support), lattice.code, {}, Turn())


def _outcome(lattice: Lattice, support: Support) -> Outcome:
    """The subject is the one that is clearly named or else that of the first record named. It is never guessed."""
    names = _names(lattice)
    records = {
        sense.argument.entities[0][0]: sense for _, sense in names if _is_key(sense) and sense.label in support.through
    }
    keys = list(records)[:MOST_RECORDS]
    listings = [Listing(Selection(str(records[key].label), records[key].conditions)) for key in keys]
    subjects = [
        (span, sense) for span, sense in names if sense.label == support.subject and _is_meant(lattice, span, sense)
    ]
    sure = [sense.conditions[0] for span, sense in subjects if _is_sure(lattice, span, sense)]
    subject: Condition
    if len({each.keys for each in sure if isinstance(each, Named)}) == 1:
        subject = sure[0]
    elif listings:
        first = listings[0].selection
        subject = reaches(along(support.through[first.label], first.where))
    elif subjects:
        candidates = dict.fromkeys(each for _, sense in subjects for each in sense.argument.entities)
        return Decline("several", (subjects[0][0].text,), support.subject, tuple(candidates))
    else:
        return Decline("vague", label=support.subject)
    titles = [*("" for _ in listings), *(title_in(lattice.code, section.title) for section in support.sections)]
    return Plan((*listings, *(section.about(subject) for section in support.sections)), titles=tuple(titles))


def _names(lattice: Lattice) -> list[tuple[Span, Sense]]:
    """Those that are no part of a longer one."""
    named = [span for span in lattice.spans if span.has(NAME)]
    return [
        (span, sense)
        for span in named
        if not any(other is not span and other.start <= span.start and span.end <= other.end for other in named)
        for sense in span.senses
        if sense.role == NAME
    ]


def _is_key(sense: Sense) -> bool:
    return all(key == name for key, name in sense.argument.entities)


def _is_meant(lattice: Lattice, span: Span, sense: Sense) -> bool:
    """In free text, one word of a name is likelier a plain word, unless it has a capital."""
    return (
        _is_key(sense) or span.end - span.start > 1 or lattice.tokens[span.start].capital or sense.cost < PART_OF_NAME
    )


def _is_sure(lattice: Lattice, span: Span, sense: Sense) -> bool:
    """One entity, spelt right, and not the half of a name that we do not know."""
    if _is_key(sense):
        return True
    tokens = lattice.tokens
    beside = [place for place in (span.start - 1, span.end) if 0 <= place < len(tokens)]
    goes_on = any(
        tokens[place].kind == "word"
        and tokens[place].capital
        and tokens[place].text not in lattice.known
        and not (place == span.end and starts_sentence(tokens, place))
        for place in beside
    )
    is_one_word_of_more = span.end - span.start == 1 and sense.cost >= PART_OF_NAME
    is_respelt = any(written in span.text for written in lattice.corrections)
    return not (sense.argument.several or goes_on or is_one_word_of_more or is_respelt)
