"""Holding the way in which a plan joins its conditions against the way in which the question does."""

from collections import defaultdict
from itertools import combinations

from agent.model.check.outline import KEY
from agent.model.check.phrases import SPLITTING, head_of
from agent.model.check.tally import Tally
from agent.model.question import Word
from agent.planner import senses as role
from agent.planner.items import FIGURES
from cypher.plan import Grouping, Related
from cypher.walk import spelled_out

# What follows these may be given beside the rows, without narrowing them.
ASKING = (*FIGURES, *SPLITTING, "they", "it", "which", "owns")


def check_joins(tally: Tally) -> None:
    _check_alternatives(tally)
    _check_one_thing_per_label(tally)
    _check_attachment(tally)
    _check_examples(tally)
    _check_choices(tally)
    _check_narrowing(tally)


def _check_alternatives(tally: Tally) -> None:
    """Just the words on either side of `or` are alternatives. Values of one property need no `or`."""
    question = tally.question
    narrowing = list(filter(tally.narrows, tally.support))
    either: set[Word] = set()
    for word in tally.open("or"):
        sides = (question.before(word), question.after(word))
        pair = [found for side in sides if (found := next((each for each in side if each in narrowing), None))]
        if len(pair) == 2 and (pair[0].is_rival_of(pair[1]) or all(_is_alternative(each, tally) for each in pair)):
            tally.placed.add(word)
            either.update(pair)
    for word in narrowing:
        has_rival = any(word.is_rival_of(other) and _is_alternative(other, tally) for other in narrowing)
        if _is_alternative(word, tally) and word not in either and not has_rival:
            tally.problems.append(f"“{word.text}” must always hold, so it cannot be joined with `or`.")


def _is_alternative(word: Word, tally: Tally) -> bool:
    return any(test.alternative for test in tally.support[word])


def _check_one_thing_per_label(tally: Tally) -> None:
    """`Overdue invoices over 500` are not some overdue invoices and some over 500; `both X and Y` are."""
    question = tally.question
    variants = defaultdict(set)
    for visit in tally.outline.visits:
        if visit.one_of_many:
            own = frozenset(each for each in spelled_out(visit.hop.where) if not isinstance(each, Related))
            variants[visit.hop.step.label].add(own)
    both = [word for word in question.words if word.means(role.BOTH)]
    for label, found in variants.items():
        words = [word for word, tests in tally.support.items() if any(test.subject.label == label for test in tests)]
        rivals = [pair for pair in combinations(words, 2) if pair[0].is_rival_of(pair[1])]
        if both and rivals and len(found) == 2:
            tally.placed.update(both)
        elif len(found) > 1 + any(word.negator for word in words if sum(w.has(role.NOUN) for w in words) > 1):
            tally.problems.append(f"Write the same conditions in every {label}(...): the question means the same ones.")
        elif rivals and not question.having("or") and not isinstance(tally.query, Grouping):
            tally.problems.append(f"It is not clear whether one {label} of each kind is needed, or of either.")
    tally.problems += [
        f"“{word.text}” needs one Label(...) condition for each of the two."
        for word in both
        if word not in tally.placed
    ]


def _check_attachment(tally: Tally) -> None:
    """A thing is reached from the nearest of those spoken of: `complaints about X` are not `orders of X`."""
    order: list[str] = []
    for word in tally.question.words:
        order += [test.subject.label for test in tally.support.get(word, [])[:1]]
    spoken, paths = list(dict.fromkeys(order)), tally.company.terms.paths
    for trail, hop, _, filters in tally.outline.visits:
        label = hop.step.label
        if label not in spoken or not filters:
            continue
        parent = next((each for each in reversed(trail) if each in spoken), trail[0])
        beyond = {visit.hop.step.label for visit in tally.outline.visits if label in visit.trail}
        earlier = spoken[: spoken.index(label)]
        routes = {each: paths.between(each, label) for each in dict.fromkeys([*reversed(earlier), parent])}
        costs = {each: route.cost for each, route in routes.items() if route and each not in beyond}
        if costs and (nearest := min(costs, key=costs.__getitem__)) != parent:
            tally.problems.append(f"{label} belongs to {nearest} here: write {nearest}({label}(...)).")


def _check_choices(tally: Tally) -> None:
    """Two lists of values for one property keep only what they share, which no word asked for."""
    if any(word.means(role.BOTH) for word in tally.question.words):
        return
    choices = [(test, choice) for choice in tally.outline.choices for test in list(choice)[:1] if not test.inverted]
    for (one, first), (other, second) in combinations(choices, 2):
        if (one.subject, one.lacking) == (other.subject, other.lacking) and first != second:
            tally.problems.append(f"Give the values of a property of {one.subject.label} once, with `in`.")


def _check_narrowing(tally: Tally) -> None:
    """`Customers with orders` are not all customers, each with its orders."""
    question, outline = tally.question, tally.outline
    if outline.names(outline.root):
        return
    heads = [head_of(clause, tally) for clause in range(len(question.layout.clauses))]
    asked = [each for word in question.having(*ASKING) for each in question.phrase(question.after(word))]
    shown = {sense.label for sense in tally.senses(filter(None, [*heads, *asked]))}
    for word, tests in tally.support.items():
        is_shown = word.has(role.ATTRIBUTE) or tests[0].subject.label in shown
        if not is_shown and not outline.narrowing.issuperset(tests):
            tally.problems.append(f"“{word.text}” narrows the answer, so it belongs in `where`.")


def _check_examples(tally: Tally) -> None:
    """In `customers near X`, X is not one of those asked for."""
    plurals = {sense.label for word in tally.question.words for sense in word.senses(role.NOUN) if sense.plural}
    keys = [test for test in tally.outline.tests if test.operator == KEY and not (test.inverted or test.lacking)]
    names = [word for word in tally.question.having(role.NAME) if set(tally.support.get(word, ())) & set(keys)]
    for word in names:
        label = tally.support[word][0].subject.label
        is_one = not any(sense.argument.several for sense in word.senses(role.NAME))
        if label in plurals and is_one and not any(word.is_rival_of(other) for other in names):
            tally.problems.append(f"The question asks about other records than “{word.text}” itself.")
