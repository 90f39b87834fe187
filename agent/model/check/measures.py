"""Holding the figures of a plan against those that its question asks for."""

from agent.model.check.outline import Reading, rank_of
from agent.model.check.phrases import RANKING, function_of, object_of
from agent.model.check.ranking import is_ratio
from agent.model.check.tally import Tally
from agent.model.question import Word
from agent.planner import senses as role
from agent.planner.items import FIGURES
from cypher.plan import Arithmetic, Constant, Field, Listing
from cypher.walk import parts


def check_measures(tally: Tally) -> None:
    """Each word for a figure has that figure, of the right value."""
    question, outline = tally.question, tally.outline
    reads = [*outline.shown, *(test.subject for test in outline.tests)]
    for word in tally.open("count", "times", "sum", "avg", "amount", "when"):
        subject = object_of(word, tally)
        if any(_measures(word, subject, read, tally) for read in reads):
            tally.placed.add(word)
    functions = ("count", "sum") if question.having("count", "times") else ("sum",)
    if rank_of(tally.query) or any(read.function in functions or question.having("avg") for read in reads):
        tally.placed.update(question.having("overall"))
    for word in tally.open(role.UNIT):
        units = {sense.argument for sense in word.senses(role.UNIT)}
        if any(tally.kind(read).unit in units or read.plain in tally.values([word]) for read in reads):
            tally.placed.add(word)
    _check_functions(tally, reads)


def _check_functions(tally: Tally, reads: list[Reading]) -> None:
    """A word that means a total has one, and no figure is given that no word asks for."""
    question, outline = tally.question, tally.outline
    is_of_rows = question.layout.whole.plurals or question.layout.yes_or_no or question.having("who", "count", "when")
    is_sized = question.having("amount", role.ATTRIBUTE) or not is_of_rows
    for word in question.having(role.ATTRIBUTE, *((role.VERB, role.NOUN) if is_sized else ())):
        totals = [read for read in tally.values([word]) if read.function]
        is_bare = totals and word in tally.support and not question.having("avg", *RANKING)
        if is_bare and len(totals) == len(tally.values([word])) and not set(totals) & set(reads):
            tally.problems.append(f"“{word.text}” is a {totals[0].function}.")
    averages = {function_of(word) for word in question.having("avg")}
    spoken = {None, "count", "sum", *averages, *(read.function for read in tally.values(question.words))}
    spoken |= {"min", "max"} if question.having(*RANKING) else set()
    tally.problems += [f"The question asks for no {it.function}." for it in outline.shown if it.function not in spoken]
    is_summed = any(read.function for read in tally.values(question.words))
    is_asked = bool(
        tally.is_part or is_summed or question.having(*FIGURES, "times", "share", "overall", "compare", role.UNIT)
    )
    if rank := rank_of(tally.query):
        is_asked = is_asked and rank.count != 1 and not rank.last_only
    if isinstance(tally.query, Listing) and tally.query.intent == "figures" and not is_asked:
        tally.problems.append("The question asks for records, not for a figure.")


def _measures(word: Word, subject: list[Word], read: Reading, tally: Tally) -> bool:
    is_shown, everything = read in tally.outline.shown, tally.question.telling
    if word.has("when"):
        return is_shown and read.plain in tally.dates(everything)
    units = [each for each in tally.question.after(word)[:1] if each.has(role.UNIT)]
    if word.has("amount") or (word.has("count") and units):
        meant = {each.plain for each in tally.sizes(everything)}
        is_one = rank_of(tally.query) or tally.outline.names(read.label)
        is_of_many = not is_one and any(each.span.is_plural_noun or each.has(role.ADJECTIVE) for each in everything)
        return is_shown and read.plain in meant and bool(read.function or not is_of_many)
    if word.has("count", "times"):
        is_distinct = read.function == "count" and read.plain in tally.values(subject)
        is_stated = is_shown and read in tally.values(subject) and tally.is_number(read)
        return (
            read in tally.counts(w for w in subject if not w.span.is_only(role.ATTRIBUTE)) or is_distinct or is_stated
        )
    return read.function == function_of(word) and read.plain in {each.plain for each in tally.sizes(subject)}


def check_constants(tally: Tally) -> None:
    """A value that is given or ranked by is computed only as the question, or one of its terms, says."""
    meant = {read.plain for read in tally.values(tally.question.words) | tally.sizes(tally.question.words)}
    for read in tally.outline.shown:
        if read.value is None or isinstance(read.value, Field):
            continue
        if read.plain in meant:
            tally.placed.update(w for w in tally.open(role.NUMBER) if read.plain in tally.values([w]))
        elif any(isinstance(part, Constant) for part, _ in parts(read.value)) or not (
            isinstance(read.value, Arithmetic) and read.value.operator == "/" and is_ratio(read, tally)
        ):
            tally.problems.append("Show only properties and terms that the question speaks of, with no arithmetic.")
