"""The whole check of a plan: every word that the local reader knows is in it, and it holds nothing else."""

from collections.abc import Collection
from itertools import combinations

from agent.model.check.filters import check_filters
from agent.model.check.groups import check_groups
from agent.model.check.joins import check_joins
from agent.model.check.kind import check_kind
from agent.model.check.leftovers import unplaced, unsupported
from agent.model.check.measures import check_constants, check_measures
from agent.model.check.outline import Outline
from agent.model.check.phrases import head_of
from agent.model.check.ranking import check_ranking
from agent.model.check.tally import Tally
from agent.model.question import Question, Word
from agent.planner import senses as role
from cypher.plan import Contrast, Grouping, Listing, Query, TemplateCall

CONTRASTING = ("compare", "more", "fewer", "than", "growth", "between")


def tallied(query: Listing | Grouping, question: Question, muted: Collection[Word] = ()) -> Tally:
    tally = Tally(query, question, muted)
    for check in (check_ranking, check_constants, check_filters, check_groups, check_measures, check_joins):
        check(tally)
    tally.problems += unsupported(tally)
    return tally


def checked(query: Query, question: Question) -> tuple[list[str], set[Word]]:
    """What is wrong, worded for the model to mend, and the words that the plan accounts for."""
    match query:
        case Contrast("share", part, whole):
            tallies = [_share(part, whole, question)]
        case Contrast(_, first, second):
            tallies = _difference(first, second, question)
        case TemplateCall():
            tallies = [_template(query, question)]
        case _:
            tallies = [tallied(query, question)]
            check_kind(tallies[0])
    problems = [problem for tally in tallies for problem in (*left_out(unplaced(tally)), *tally.problems)]
    return list(dict.fromkeys(problems)), set.intersection(*(tally.placed for tally in tallies))


def left_out(words: Collection[Word]) -> list[str]:
    return [f"The plan leaves out or misreads “{word.text}”." for word in words]


def check_figure(tally: Tally) -> None:
    """A figure that stands for the whole answer is of something that the question speaks of."""
    words = tally.question.telling
    named = {read.plain for read in tally.values(word for word in words if word.has(role.ATTRIBUTE))}
    for read in tally.outline.shown:
        if read.function == "count":
            fits = read in tally.counts(words)
        else:
            is_spoken = read.function in (None, "sum") or bool(tally.question.having("avg"))
            fits = is_spoken and read.plain in named | {each.plain for each in tally.sizes(words)}
        if not fits:
            tally.problems.append("The question does not speak of this figure.")


def _share(part: Listing, whole: Listing, question: Question) -> Tally:
    """In `what share of X are Y`, the whole is what stands before the verb."""
    markers = question.having("share")
    tally = tallied(part, question, markers)
    check_figure(tally)
    head = head_of(0, tally)
    if not markers or not head:
        tally.problems.append("The question asks for no share.")
        return tally
    if part.measures[0].function != "count" and not question.having(role.ATTRIBUTE):
        tally.problems.append("The share is of count().")
    held = Outline.of(whole, question.today).tests
    after = question.after(head)
    narrowing = list(filter(tally.narrows, question.words))
    verb = next((word for word in after if word.span.is_only("be", "have", "aux", "relative", role.LIGHT)), None)
    verb = markers[0] if markers[0] in after else verb  # "of those delivered, what share was late?"
    said = [word for word in (question.after(verb) if verb else after) if word in narrowing and not word.negator]
    said = said if verb else said[-1:]
    said += [word for word in after if word in narrowing and word.negator and word.negator.has("not")]
    if not said or any((word in said) == set(tally.support[word]).issubset(held) for word in narrowing):
        tally.problems.append("`where` says what the share is of, and `share` what is asked of those.")
    return tally


def _difference(first: Listing, second: Listing, question: Question) -> list[Tally]:
    pairs = [pair for pair in combinations(question.words, 2) if pair[0].is_rival_of(pair[1])]
    markers = question.having(*CONTRASTING)
    if len(pairs) != 1 or not markers or question.layout.yes_or_no or question.having("share"):
        tally = tallied(first, question)
        tally.problems.append("The question asks for no difference between two things.")
        return [tally]
    muted = [*markers, *question.having("or"), *(word for word in question.having("by") if not question.before(word))]
    tallies = [tallied(side, question, [other, *muted]) for side, other in zip((second, first), pairs[0], strict=True)]
    check_figure(tallies[0])
    return tallies


def _template(call: TemplateCall, question: Question) -> Tally:
    asking = [word for word in question.having(role.TEMPLATE) if word.means(call.template)]
    given = {value for _, value in call.arguments}
    words = [word for word in question.words if given & _constants(word)]
    tally = tallied(Listing(call.subject), question, [*asking, *words])
    if not asking or not call.subject.where:
        tally.problems.append(f"The question does not ask for {call.template} of something that it names.")
    if given - {value for word in words for value in _constants(word)}:
        tally.problems.append("An argument is not in the question.")
    return tally


def _constants(word: Word) -> set[object]:
    amounts = {sense.argument.amount for sense in word.senses(role.NUMBER)}
    days = {low for low, high, _ in (sense.argument for sense in word.senses(role.PERIOD)) if low == high}
    return {word.text, *amounts, *days}
