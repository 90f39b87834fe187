"""Holding what a plan ranks, groups and gives against what the question asks for."""

from agent.model.check.outline import KEY, Reading, rank_of, reading
from agent.model.check.tally import Tally
from agent.model.question import Word
from agent.planner import senses as role
from agent.planner.items import FIGURES
from cypher.plan import Arithmetic, Bucket, Grouping, Listing, Rank, Value
from graphdb.schema import NUMERIC

DOWNWARDS = ("largest", "most", "latest", "commonest")
UPWARDS = ("smallest", "least", "earliest")
RANKING = (*DOWNWARDS, *UPWARDS, role.SUPERLATIVE, "sort")
SPLITTING = ("each", "by", "split")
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
    numbers = [each for each in tally.values(w for w in subject if not w.has(role.NOUN)) if is_number(each, tally)]
    if word.has("commonest") or (is_counted and not numbers):
        return read in tally.counts(subject)
    if isinstance(read.value, Arithmetic) and read.value.operator == "/":
        return is_ratio(read, tally)
    return _is_size(read, subject, tally) or (word.has("sort") and read in tally.dates(subject))


def is_number(read: Reading, tally: Tally) -> bool:
    return tally.kind(read).type in NUMERIC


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


def object_of(word: Word, tally: Tally) -> list[Word]:
    """What an operator bears on: the phrase after it or else the nearest before it, less names and numbers."""
    question = tally.question
    skipped = (*RANKING, *FIGURES, "overall", role.NUMBER, role.ORDINAL)
    after = [each for each in question.after(word) if not each.span.is_only(*skipped, role.FILLER)]
    before = [each for each in question.before(word) if each.is_telling and not each.span.is_only(*skipped)]
    phrases = [before[:1], question.phrase(after)]
    for phrase in phrases if question.grammar.modifiers_follow and word.has(*RANKING) else phrases[::-1]:
        if things := [each for each in phrase if not each.span.is_only(role.NAME, role.PERIOD)]:
            units = [each for each in things if each.has(role.UNIT) and tally.values([each])]
            return (
                units or [each for each in things if each.span.is_only(role.ATTRIBUTE, role.VERB)][-1:] or things[-1:]
            )
    return [each for each in question.words if each.is_telling]


def check_groups(tally: Tally) -> None:
    question, query, rank = tally.question, tally.query, rank_of(tally.query)
    keys = {*(query.keys if isinstance(query, Grouping) else ()), *([rank.within] if rank and rank.within else [])}
    wanted: set[Value] = set()
    for word in question.having(*SPLITTING, role.BUCKET):
        following = question.after(word)
        phrase = [word] if word.has(role.BUCKET) else question.phrase(following)[-1:] or following[:1]
        if len(following) > 2 and following[0] in phrase and following[1].has("and"):
            phrase.append(following[2])
        found = {key for key in keys if any(_is_key(key, each, tally) for each in phrase)}
        is_ranked_across = rank and rank.count and rank.within not in found and word.has("each")
        if found and not is_ranked_across:
            wanted |= found
            tally.placed.update([word, *(each for each in phrase if each.has(role.BUCKET))])
        elif not word.has(role.BUCKET) and _splits_nothing(word, phrase, tally):
            tally.placed.add(word)
    if rank and rank.within and rank.within not in wanted:
        tally.problems.append("The question asks for one ranking, so leave out rank_within.")
    head = head_of(0, tally)
    if isinstance(query, Grouping) and head and (rank or query.having or _asks_for_kinds(head, tally)):
        wanted |= {key for key in keys if _is_key(key, head, tally)}
    if keys - wanted:
        tally.problems.append("The question does not ask for these groups.")


def _asks_for_kinds(head: Word, tally: Tally) -> bool:
    """`Which cities have...` asks for each city once, not for the records that have one."""
    is_category = any(tally.kind(read).type == "category" for read in tally.values([head]))
    return is_category and not head.has(role.NOUN) and any(w.has("which") for w in tally.question.before(head)[:1])


def _is_key(key: Value, word: Word, tally: Tally) -> bool:
    read = reading(key, tally.outline.root)
    if isinstance(key, Bucket):
        return word.means(key.period) and read in tally.dates([w for w in tally.question.words if w.is_telling])
    named = {Reading(sense.label or "") for sense in tally.senses([word]) if sense.role == role.NOUN}
    return read in named | tally.values([word])


def _splits_nothing(word: Word, phrase: list[Word], tally: Tally) -> bool:
    """`Ranked by value`, `made by X` and `every order` call for no groups."""
    rank, query = rank_of(tally.query), tally.query
    roots = any(sense.role == role.NOUN and sense.label == tally.outline.root for sense in tally.senses(phrase))
    if word.has("each"):
        is_listed = isinstance(query, Listing) and (query.intent == "show" or word.has("regardless"))
        return roots and is_listed and not (rank and rank.count)
    if not word.has("by"):
        return False
    numbers = [read for read in tally.values(phrase) if is_number(read, tally)]
    return bool(numbers) or any(each.has("count", "sum", "avg") or each.slots for each in phrase)


def function_of(word: Word) -> str:
    return "median" if word.means(role.MEDIAN) else "avg" if word.has("avg") else "sum"


def head_of(clause: int, tally: Tally) -> Word | None:
    """What a clause asks for: `customers` in `which active customers have orders`."""
    question = tally.question
    words = [word for word in question.words if word.clause == clause]
    for place, word in enumerate(words):
        if word.has("who", "where") and not any(each.has(role.NOUN) for each in words[place + 1 : place + 5]):
            return word
        if word.has(role.NOUN, role.ATTRIBUTE) and word.is_telling and not word.optional:
            if any(each.has("each", "except", "regardless") and not each.has("all") for each in words[:place][-1:]):
                continue
            run = [word] if question.grammar.modifiers_follow else question.phrase(words[place:])
            things = [each for each in run if each.has(role.NOUN, role.ATTRIBUTE)]
            return next((each for each in things if each.span.is_plural_noun), things[-1])
    return None


def check_kind(tally: Tally) -> None:
    """The result is of the kind that the question's first words ask for."""
    question, query, outline = tally.question, tally.query, tally.outline
    is_verdict = isinstance(query, Listing) and query.intent in ("any", "the")
    if is_verdict != question.layout.yes_or_no and (is_verdict or question.grammar.asks_by_inversion):
        tally.problems.append("Give `whether` if the answer is yes or no, and only then.")
    is_one = bool(rank_of(query)) or any(t.operator == KEY and t.subject.label == outline.root for t in outline.tests)
    if isinstance(query, Listing) and query.verdict and not is_one:
        tally.problems.append("To ask whether any record exists, put every condition in `where`, and give whether: [].")
    if is_verdict:
        return
    for clause in range(len(question.layout.clauses)):
        head = head_of(clause, tally)
        asks = clause == 0 or any(w.clause == clause for w in question.having("which", "list", "who", "where"))
        if head and asks and not _gives(head, is_one, tally):
            tally.problems.append(f"The answer must give “{head.text}”: check `find` and `show`.")


def _gives(head: Word, is_one: bool, tally: Tally) -> bool:
    query, outline = tally.query, tally.outline
    if any(word.has(*FIGURES, "times", "when", "share", role.BUCKET) for word in (head, *tally.question.before(head))):
        return True
    if _asks_for_kinds(head, tally) and isinstance(query, Listing) and not is_one:
        return False
    shown = {read.plain for read in outline.shown}
    if {read.plain for read in tally.values([head])} & shown and not head.has(role.NOUN):
        return True
    if head.has("who", "where") and tally.values([head]) & shown:
        return True
    labels = {sense.label or "" for sense in tally.senses([head]) if sense.role == role.NOUN}
    if isinstance(query, Grouping):
        is_split = bool(tally.question.having(*SPLITTING)) and outline.root in labels and not query.rank
        return is_split or any(reading(key, outline.root) in map(Reading, labels) for key in query.keys)
    if query.intent != "show":
        is_counted = all(measure.function == "count" for measure in query.measures)
        return outline.root in labels and bool(tally.question.having(*(("count", "times") if is_counted else FIGURES)))
    return outline.root in labels or (is_one and any(Reading(label) in shown for label in labels))
