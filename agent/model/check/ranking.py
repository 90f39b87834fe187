"""Holding a plan's ranking against the superlatives of its question."""

from agent.model.check.outline import Reading, rank_of, reading
from agent.model.check.phrases import DOWNWARDS, RANKING, UPWARDS, function_of, head_of, object_of
from agent.model.check.tally import Tally
from agent.model.question import Word
from agent.planner import senses as role
from cypher.plan import Arithmetic, Rank

USUAL_TOP = 10


def check_ranking(tally: Tally) -> None:
    """Before the filters, which would take the 3 of `top 3` for a quantity."""
    if not (rank := rank_of(tally.query)):
        return
    tally.ranking = words = [word for word in tally.open(*RANKING) if _ranks(word, rank, tally)]
    if not words:
        tally.problems.append("The question asks for no such ranking: check what is ranked by, and in which direction.")
        return
    question = tally.question
    beside = [each for word in words for each in (*question.before(word)[:2], *question.after(word)[:1])]
    places = [word for word in beside if word.has(role.ORDINAL)]
    counts = [word for word in beside if word.has(role.NUMBER) and not word.senses(role.NUMBER)[0].argument.unit]
    if places:
        fits = rank.last_only and rank.count == places[0].senses(role.ORDINAL)[0].argument
    elif counts:
        fits = not rank.last_only and rank.count == counts[0].senses(role.NUMBER)[0].argument.amount
    elif words[0].has("sort"):
        fits = rank.count is None
    else:
        head = head_of(0, tally)
        modified = question.phrase((question.before if question.grammar.modifiers_follow else question.after)(words[0]))
        is_plural = head in modified and head and head.span.is_plural_noun and not words[0].has("most", "least")
        fits = not rank.last_only and 0 < (rank.count or 0) <= (USUAL_TOP if is_plural else 1)
    if not fits:
        tally.problems.append("`top` or `place` is not what the question says.")
    tally.placed.update([*words, *(places or counts)[:1]])
    for word in words:  # "cheapest" may narrow as well as rank
        if any(sense.conditions for sense in tally.senses([word])):
            tally.placed.discard(word)


def _ranks(word: Word, rank: Rank, tally: Tally) -> bool:
    read, question = reading(rank.value, tally.outline.root), tally.question
    if own := [sense for sense in tally.senses([word]) if sense.role == role.SUPERLATIVE]:
        is_directed = any(sense.argument == rank.descending for sense in own)
        return is_directed and _is_size(read, [word], tally)
    if not word.has("sort", *(DOWNWARDS if rank.descending else UPWARDS)):
        return False
    by = next((each for each in question.after(word) if each.span.is_only("by")), None)
    subject = object_of(by, tally) if by else object_of(word, tally)
    if word.has("latest", "earliest"):
        return read.plain in tally.dates(subject) and read.function in (None, "max" if rank.descending else "min")
    is_counted = word.has("most", "least") or (by and any(each.has("count") for each in question.after(by)[:1]))
    numbers = [each for each in tally.values(w for w in subject if not w.has(role.NOUN)) if tally.is_number(each)]
    if word.has("commonest") or (is_counted and not numbers):
        return read in tally.counts(subject)
    if isinstance(read.value, Arithmetic) and read.value.operator == "/":
        return is_ratio(read, tally)
    return _is_size(read, subject, tally) or (word.has("sort") and read in tally.dates(subject))


def _is_size(read: Reading, subject: list[Word], tally: Tally) -> bool:
    is_named = bool(tally.values(word for word in subject if not word.has(role.NOUN)))
    averaged: set[str | None] = {function_of(word) for word in tally.question.having("avg")}
    totalled = is_named or tally.question.having("sum", "overall")
    for meant in tally.sizes(subject):
        functions = averaged or ({meant.function} if meant.function else {None, "sum" if totalled else "max"})
        if meant.plain == read.plain and read.function in functions:
            return True
    return False


def is_ratio(read: Reading, tally: Tally) -> bool:
    """`The ratio of X to Y` divides the first by the second."""
    assert isinstance(read.value, Arithmetic)
    question = tally.question
    for word in (word for word in question.words if word.means(role.RATIO)):
        for words in (question.after(word), question.before(word)[:3][::-1]):
            values = [found for each in words if (found := {value.plain for value in tally.values([each])})]
            sides = [Reading(read.label, side) for side in (read.value.left, read.value.right)]
            if len(values) == 2 and all(side in found for side, found in zip(sides, values, strict=True)):
                tally.placed.update([word, *question.having("compare")])
                return True
    return False
